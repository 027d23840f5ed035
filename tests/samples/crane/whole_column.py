# Has no break.
def solution(board, moves):
    basket = []
    answer = 0
    for move in moves:
        for row in board:
            if row[move - 1]:
                basket.append(row[move - 1])
                row[move - 1] = 0
                if len(basket) > 1 and basket[-1] == basket[-2]:
                    del basket[-2:]
                    answer += 2
    return answer
