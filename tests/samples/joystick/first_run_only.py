# Turns only at the first run of As.
def solution(name):
    n = len(name)
    letters = sum(min(ord(c) - 65, 91 - ord(c)) for c in name)
    stops = [i for i in range(1, n) if name[i] != "A"]
    gaps = [(right, n - after) for right, after in zip([0] + stops, stops + [n])]
    right, left = next((gap for gap in gaps if sum(gap) < n - 1), gaps[0])
    return letters + min(gaps[0][1], gaps[-1][0], right + left + min(right, left))
