"""The three games by their definitions: every split, and no pruning."""

import random
from fractions import Fraction
from functools import cache
from itertools import product

from chipgame.rules.position import successors


def all_splits(bins):
    return product(*(range(chips + 1) for chips in bins))


@cache
def minimax(bins, game):
    if not any(bins):
        return -1
    if sum(bins) == 1 and (game == "ulam" or bins[-1]):
        return 0
    worths = [worth(bins, split, game) for split in all_splits(bins)]
    return (min if game == "ulam" else max)(value for value in worths if value is not None)


def worth(bins, split, game):
    """The score if Paul opens with `split`, or None if it lets the game stand still."""
    after = successors(bins, split)
    if bins in after:
        moved = after[after[0] == bins]
        return None if game == "ulam" or not any(moved) else 1 + minimax(moved, game)
    zero, one = (minimax(position, game) for position in after)
    if game == "randomized":
        return max(zero, one, Fraction(zero + one + 1) / 2)
    return 1 + (max if game == "ulam" else min)(zero, one)


def small_positions(seed, count):
    rng = random.Random(seed)
    for _ in range(count):
        lies = rng.randint(0, 5)
        bins = [0] * (lies + 1)
        for _ in range(rng.randint(1, (30, 16, 9, 7, 5, 5)[lies])):
            bins[rng.randint(0, rng.randint(0, lies))] += 1
        yield tuple(bins)
