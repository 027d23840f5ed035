# Right, because dolls rest on the floor or on each other.
def solution(board, moves):
    columns = [list(cells[cells.count(0) :][::-1]) for cells in zip(*board)]
    basket = []
    answer = 0
    for move in moves:
        column = columns[move - 1]
        if not column:
            continue
        doll = column.pop()
        if basket and basket[-1] == doll:
            basket.pop()
            answer += 2
        else:
            basket.append(doll)
    return answer
