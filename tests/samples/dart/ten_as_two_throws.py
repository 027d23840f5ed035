# Records the 1 of a 10 as a throw of its own.
import re


def solution(dartResult):
    points = []
    for score, zone, prize in re.findall(r"(\d+)([SDT])([*#]?)", dartResult):
        points.extend(int(digit) for digit in score[:-1])
        points.append(int(score[-1]) ** ("SDT".index(zone) + 1))
        if prize == "*":
            points[-2:] = [2 * p for p in points[-2:]]
        elif prize == "#":
            points[-1] *= -1
    return sum(points)
