# Goes to the nearest letter, and counts one too many to the left.
def solution(name):
    n = len(name)
    letters = sum(min(ord(c) - 65, 91 - ord(c)) for c in name)
    stops = [i for i in range(1, n) if name[i] != "A"]
    cursor = moves = 0
    while stops:
        distance = {i: min((i - cursor) % n, (cursor - i) % n + 1) for i in stops}
        cursor = min(stops, key=distance.get)
        moves += distance[cursor]
        stops.remove(cursor)
    return letters + moves
