# Two faults: never presses down, and goes to the nearest letter.
def solution(name):
    n = len(name)
    letters = sum(ord(c) - 65 for c in name)
    stops = [i for i in range(1, n) if name[i] != "A"]
    cursor = moves = 0
    while stops:
        distance = {i: min((i - cursor) % n, (cursor - i) % n) for i in stops}
        cursor = min(stops, key=distance.get)
        moves += distance[cursor]
        stops.remove(cursor)
    return letters + moves
