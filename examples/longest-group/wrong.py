# Takes the deepest group for the longest.
def solution(brackets: str) -> int:
    deepest = depth = 0
    for bracket in brackets:
        depth += 1 if bracket == "(" else -1
        deepest = max(deepest, depth)
    return 2 * deepest
