# Always steps onto the cheaper neighbour.
def solution(tolls: list) -> int:
    row = column = 0
    paid = tolls[0][0]
    while (row, column) != (len(tolls) - 1, len(tolls[0]) - 1):
        steps = [(row + 1, column), (row, column + 1)]
        steps = [(r, c) for r, c in steps if r < len(tolls) and c < len(tolls[0])]
        row, column = min(steps, key=lambda step: tolls[step[0]][step[1]])
        paid += tolls[row][column]
    return paid
