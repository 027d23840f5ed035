def solution(dartResult):
    points = []
    digits = ""
    for c in dartResult:
        if c.isdigit():
            digits += c
        elif c in "SDT":
            points.append(int(digits) ** " SDT".index(c))
            digits = ""
        elif c == "*":
            points[-1] *= 2
            if len(points) > 1:
                points[-2] *= 2
        else:
            points[-1] *= -1
    return sum(points)
