# Compares the top two dolls of a basket that may hold fewer.
def solution(board, moves):
    basket = []
    answer = 0
    for move in moves:
        for row in board:
            if row[move - 1]:
                basket.append(row[move - 1])
                row[move - 1] = 0
                break
        if basket[-1] == basket[-2]:
            del basket[-2:]
            answer += 2
    return answer
