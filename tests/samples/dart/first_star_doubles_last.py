# Index -1 is the third throw.
import re


def solution(dartResult):
    throws = re.findall(r"(\d+)([SDT])([*#]?)", dartResult)
    points = [int(score) ** ("SDT".index(zone) + 1) for score, zone, _ in throws]
    for i, (_, _, prize) in enumerate(throws):
        if prize == "*":
            points[i] *= 2
            points[i - 1] *= 2
        elif prize == "#":
            points[i] *= -1
    return sum(points)
