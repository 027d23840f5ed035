def solution(n: int, roads: list) -> int:
    neighbours = {town: [] for town in range(1, n + 1)}
    for one, other in roads:
        neighbours[one].append(other)
        neighbours[other].append(one)

    def farthest(start: int) -> int:
        ways = [(start, 0, 0)]
        for town, previous, length in ways:
            ways += [(on, town, length + 1) for on in neighbours[town] if on != previous]
        return ways[-1][2]

    return max(farthest(town) for town in neighbours)
