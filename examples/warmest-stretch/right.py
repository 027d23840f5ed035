def solution(temperatures: list, k: int) -> float:
    best = total = sum(temperatures[:k])
    for leaving, entering in zip(temperatures, temperatures[k:]):
        total += entering - leaving
        best = max(best, total)
    return best / k
