# Counts pops.
def solution(board, moves):
    columns = [[doll for doll in reversed(cells) if doll] for cells in zip(*board)]
    basket = []
    answer = 0
    for move in moves:
        column = columns[move - 1]
        if not column:
            continue
        doll = column.pop()
        if basket and basket[-1] == doll:
            basket.pop()
            answer += 1
        else:
            basket.append(doll)
    return answer
