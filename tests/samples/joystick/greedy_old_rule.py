# Goes to the nearest letter, and never wraps to the right.
def solution(name):
    n = len(name)
    letters = sum(min(ord(c) - 65, 91 - ord(c)) for c in name)
    stops = [i for i in range(1, n) if name[i] != "A"]
    cursor = moves = 0
    while stops:
        distance = {i: min(abs(i - cursor), (cursor - i) % n) for i in stops}
        cursor = min(stops, key=distance.get)
        moves += distance[cursor]
        stops.remove(cursor)
    return letters + moves
