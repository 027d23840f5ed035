# Stops at the last letter to change.
def solution(name):
    n = len(name)
    letters = sum(min(ord(c) - 65, 91 - ord(c)) for c in name)
    stops = [i for i in range(1, n) if name[i] != "A"]
    return letters + max(stops, default=0)
