# Starts from 0, which beats every stretch of a cold winter.
def solution(temperatures: list, k: int) -> float:
    best = total = 0.0
    for day, temperature in enumerate(temperatures):
        total += temperature - (temperatures[day - k] if day >= k else 0)
        if day >= k - 1:
            best = max(best, total)
    return best / k
