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
    """The value of a position. A round that leaves it as it was adds nothing that the next could not."""
    if sum(bins) == 1 and (game == "ulam" or bins[-1]):
        return 0
    scores = [worth(bins, split, game) for split in all_splits(bins) if bins not in successors(bins, split)]
    if game == "ulam":
        return min(scores)
    all_advance = successors(bins, bins)[0]
    return max([*scores, 1 + minimax(all_advance, game)] if any(all_advance) else scores)


def worth(bins, split, game):
    """The score if Paul opens with `split`, and both play their best from there.

    In the two prediction games an empty side only marks time, so that split is worth the position's value.
    """
    futures = {
        outcome: minimax(after, game) for outcome, after in enumerate(successors(bins, split)) if any(after)
    }
    if game == "ulam":
        return 1 + max(futures.values())
    predictions = [0, 1]
    if game == "randomized" and len(futures) == 2:
        # Her loss is the larger of two lines in p, so it is least at an end or where they cross.
        crossing = Fraction(1 + futures[1] - futures[0], 2)
        predictions += [crossing] if 0 < crossing < 1 else []
    return min(max(abs(p - outcome) + later for outcome, later in futures.items()) for p in predictions)


def forced(bins, split, game):
    """What Paul is sure of in `prediction` if he makes Carol wrong in this very round, whatever she says.

    None if she has a prediction that cannot be wrong. In the other games, the split's worth if it makes progress.
    """
    after = successors(bins, split)
    if game == "prediction":
        return 1 + min(minimax(each, game) for each in after) if all(map(any, after)) else None
    if bins not in after:
        return worth(bins, split, game)
    all_advance = successors(bins, bins)[0]
    return 1 + minimax(all_advance, game) if game == "randomized" and any(all_advance) else None


def small_positions(seed, count):
    rng = random.Random(seed)
    for _ in range(count):
        lies = rng.randint(0, 5)
        bins = [0] * (lies + 1)
        for _ in range(rng.randint(1, (30, 16, 9, 7, 5, 5)[lies])):
            bins[rng.randint(0, rng.randint(0, lies))] += 1
        yield tuple(bins)


@cache
def least_waste(bins, q):
    """O: the fewest chips beyond the first that q rounds leave, summed over the endings."""
    if not q:
        return max(sum(bins) - 1, 0)
    return min(
        sum(least_waste(after, q - 1) for after in successors(bins, split)) for split in all_splits(bins)
    )


@cache
def regret(bins, rounds):
    """H, with Carol's best probability found by `worth`'s reasoning, and no chip left out."""
    if not rounds:
        return -next(at for at, chips in enumerate(bins) if chips)
    pairs = (successors((*bins, 0), (*split, 0)) for split in all_splits(bins))
    futures = ([regret(after, rounds - 1) for after in pair] for pair in pairs)
    return max(max(zero, one, Fraction(zero + one + 1, 2)) for zero, one in futures)
