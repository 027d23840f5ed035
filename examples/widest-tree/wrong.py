# Assumes that the longest way passes through town 1.
def solution(n: int, roads: list) -> int:
    neighbours = {town: [] for town in range(1, n + 1)}
    for one, other in roads:
        neighbours[one].append(other)
        neighbours[other].append(one)

    heights = []
    for branch in neighbours[1]:
        ways = [(branch, 1, 1)]
        for town, previous, length in ways:
            ways += [(on, town, length + 1) for on in neighbours[town] if on != previous]
        heights.append(ways[-1][2])
    return sum(sorted(heights)[-2:])
