# Takes dolls from the right of a row.
def solution(board, moves):
    columns = [[doll for doll in cells if doll] for cells in board]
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
