# Takes ^ for a power in D and T.
import re


def solution(dartResult):
    points = []
    for score, zone, prize in re.findall(r"(\d+)([SDT])([*#]?)", dartResult):
        points.append({"S": int(score), "D": int(score) ^ 2, "T": int(score) ^ 3}[zone])
        if prize == "*":
            points[-2:] = [2 * p for p in points[-2:]]
        elif prize == "#":
            points[-1] *= -1
    return sum(points)
