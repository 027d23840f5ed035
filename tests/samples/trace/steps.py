def add(left, right):
    return left + right


def solution(n):
    total = 0
    grid = [[0, 0], [0, 0]]
    for i in range(1, n + 1):
        total = add(total, i)
    grid[1][0] = 7
    print("합", total)
    if n % 10 == 7:
        total += grid[n][0]
    return total
