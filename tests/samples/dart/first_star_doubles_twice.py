# Index -1 is the first throw itself.
import re


def solution(dartResult):
    points = []
    for score, zone, prize in re.findall(r"(\d+)([SDT])([*#]?)", dartResult):
        points.append(int(score) ** ("SDT".index(zone) + 1))
        if prize == "*":
            i = len(points) - 1
            points[i] *= 2
            points[i - 1] *= 2
        elif prize == "#":
            points[-1] *= -1
    return sum(points)
