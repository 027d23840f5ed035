# Takes ^ for a power.
import re


def solution(dartResult):
    points = []
    for score, zone, prize in re.findall(r"(\d+)([SDT])([*#]?)", dartResult):
        points.append(int(score) ^ ("SDT".index(zone) + 1))
        if prize == "*":
            points[-2:] = [2 * p for p in points[-2:]]
        elif prize == "#":
            points[-1] *= -1
    return sum(points)
