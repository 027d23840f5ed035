# Tries every route, so it cannot finish a large grid. The report says where it stopped.
def solution(tolls: list) -> int:
    def cheapest(row: int, column: int) -> int:
        onward = []
        if row + 1 < len(tolls):
            onward.append(cheapest(row + 1, column))
        if column + 1 < len(tolls[0]):
            onward.append(cheapest(row, column + 1))
        return tolls[row][column] + min(onward, default=0)

    return cheapest(0, 0)
