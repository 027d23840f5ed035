# Right: tries both directions at every letter, and keeps a global.
seen = {}


def walk(n, cursor, stops):
    if not stops:
        return 0
    if (n, cursor, stops) not in seen:
        right = (stops[0] - cursor) % n + walk(n, stops[0], stops[1:])
        left = (cursor - stops[-1]) % n + walk(n, stops[-1], stops[:-1])
        seen[n, cursor, stops] = min(right, left)
    return seen[n, cursor, stops]


def solution(name):
    stops = tuple(i for i, c in enumerate(name) if i and c != "A")
    return walk(len(name), 0, stops) + sum(min(ord(c) - 65, 91 - ord(c)) for c in name)
