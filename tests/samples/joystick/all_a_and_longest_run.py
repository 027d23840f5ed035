# Two faults: -1 for a name of As, and only the longest run.
def solution(name):
    n = len(name)
    letters = sum(min(ord(c) - 65, 91 - ord(c)) for c in name)
    if set(name) == {"A"}:
        return -1
    stops = [i for i in range(1, n) if name[i] != "A"]
    gaps = [(right, n - after) for right, after in zip([0] + stops, stops + [n])]
    right, left = min(gaps, key=sum)
    return letters + min(gaps[0][1], gaps[-1][0], right + left + min(right, left))
