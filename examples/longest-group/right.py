def solution(brackets: str) -> int:
    longest = length = depth = 0
    for bracket in brackets:
        length += 1
        depth += 1 if bracket == "(" else -1
        if depth == 0:
            longest, length = max(longest, length), 0
    return longest
