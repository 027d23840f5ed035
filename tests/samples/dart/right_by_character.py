# Right: keeps only the last two throws apart from the total.
def solution(dartResult):
    total = before = last = 0
    digits = ""
    for c in dartResult:
        if c.isdigit():
            digits += c
        elif c in "SDT":
            total += before
            before, last = last, int(digits) ** ("SDT".index(c) + 1)
            digits = ""
        elif c == "*":
            before, last = 2 * before, 2 * last
        else:
            last = -last
    return total + before + last
