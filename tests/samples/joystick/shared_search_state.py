# A search whose branches share one list, so the second finds the work done.
def walk(n, cursor, stops):
    if not stops:
        return 0
    first, last = stops[0], stops[-1]
    stops.remove(first)
    right = (first - cursor) % n + walk(n, first, stops)
    left = (cursor - last) % n + walk(n, last, stops)
    return min(right, left)


def solution(name):
    stops = [i for i, c in enumerate(name) if i and c != "A"]
    return walk(len(name), 0, stops) + sum(min(ord(c) - 65, 91 - ord(c)) for c in name)
