import random


def solution(seed: int, size: int) -> list:
    rng = random.Random(seed)
    towns = rng.sample(range(1, size + 1), size)
    # Joining each town to a recent one gives a long tree, and to any earlier one a bushy tree.
    recent = rng.choice([1, 3, size])
    roads = [[towns[rng.randrange(max(0, new - recent), new)], towns[new]] for new in range(1, size)]
    rng.shuffle(roads)
    return [size, roads]
