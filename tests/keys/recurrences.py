"""The values of `horizon` and `hedge` straight from their recurrences, with nothing from chipgame."""

from fractions import Fraction
from functools import cache
from itertools import product
from math import comb
from operator import add


def subsets(bins):
    return product(*(range(count + 1) for count in bins))


def moved(bins, movers):
    """The position once `movers` have advanced, with one more bin."""
    return tuple(
        held - left + came for held, left, came in zip((*bins, 0), (*movers, 0), (0, *movers), strict=True)
    )


def sides(bins, split):
    """(I⁰, I¹) in `horizon`."""
    return moved(bins, split), moved(bins, [held - ones for held, ones in zip(bins, split, strict=True)])


def regret(bins, rounds):
    return Fraction(_scaled_regret(bins, rounds), 2**rounds)


@cache
def _scaled_regret(bins, rounds):
    """2^t·H, which is whole."""
    if not bins[0]:
        return _scaled_regret(bins[1:], rounds) - 2**rounds
    if not rounds:
        return 0
    if not bins[-1]:
        return _scaled_regret(bins[:-1], rounds)
    # I¹ of a split is I⁰ of its complement, which comes as far from the end of the list.
    later = [_scaled_regret(moved(bins, split), rounds - 1) for split in subsets(bins)]
    return max(map(add, later, reversed(later))) + 2 ** (rounds - 1)


def binning_regret(bins, rounds):
    """Φ, as the least of its linear functions."""

    def short_of(level):
        return Fraction(sum(comb(rounds, made) * (level - made) for made in range(level)), 2**rounds)

    return min(
        Fraction(rounds, 2) - m + sum(count * short_of(m - index) for index, count in enumerate(bins))
        for m in range(rounds + len(bins) + 1)
    )


@cache
def hedge_value(bins):
    """G, which is −1 with no chip."""
    if not any(bins):
        return Fraction(-1)
    total = 1
    for index, count in enumerate(bins):
        if count:
            total += count * hedge_value(moved(bins, [at == index for at in range(len(bins))])[:-1])
    return total / sum(bins)


def picks(bins, stake):
    """Every pick that Paul may make in `hedge`, with what it wins and the position after it."""
    for losers in subsets(bins):
        if any(losers) and any(after := moved(bins, losers)[:-1]):
            parts = zip(stake, losers, bins, strict=True)
            yield losers, sum(Fraction(share) * lose / held for share, lose, held in parts if lose), after
