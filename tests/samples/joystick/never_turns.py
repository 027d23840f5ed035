# Goes straight right or straight left.
def solution(name):
    n = len(name)
    letters = sum(min(ord(c) - 65, 91 - ord(c)) for c in name)
    stops = [i for i in range(1, n) if name[i] != "A"]
    return letters + (min(stops[-1], n - stops[0]) if stops else 0)
