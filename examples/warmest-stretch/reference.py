def solution(temperatures: list, k: int) -> float:
    starts = range(len(temperatures) - k + 1)
    return max(sum(temperatures[start : start + k]) / k for start in starts)
