# Walks greedily twice, once for each tie-break.
def walk(n, stops):
    cursor = moves = 0
    while stops:
        distance = {i: min((i - cursor) % n, (cursor - i) % n) for i in stops}
        cursor = min(stops, key=distance.get)
        moves += distance[cursor]
        stops.remove(cursor)
    return moves


def solution(name):
    stops = [i for i, c in enumerate(name) if c != "A"]
    moves = min(walk(len(name), stops[:]), walk(len(name), stops[::-1]))
    return moves + sum(min(ord(c) - 65, 91 - ord(c)) for c in name)
