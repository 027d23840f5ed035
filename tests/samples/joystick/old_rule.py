# Right under the rule from before 2022.
def solution(name):
    n = len(name)
    letters = sum(min(ord(c) - 65, 91 - ord(c)) for c in name)
    stops = [i for i in range(1, n) if name[i] != "A"]
    gaps = [(right, n - after) for right, after in zip([0] + stops, stops + [n])]
    return letters + min(2 * right + left if left else right for right, left in gaps)
