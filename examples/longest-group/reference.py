def solution(brackets: str) -> int:
    cuts = [end for end in range(len(brackets) + 1) if 2 * brackets[:end].count("(") == end]
    return max(end - start for start, end in zip(cuts, cuts[1:]))
