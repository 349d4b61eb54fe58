"""A brute force that shares no code with the product: every split, and no short cut but counting."""

from functools import cache
from itertools import product
from math import comb


def splits(bins):
    return product(*(range(held + 1) for held in bins))


def successors(bins, split):
    rest = [held - ones for held, ones in zip(bins, split, strict=True)]
    return tuple(
        tuple(kept + arrived for kept, arrived in zip(stay, (0, *move), strict=False))
        for stay, move in ((rest, split), (split, rest))
    )


@cache
def _futures(rounds, spare):
    return sum(comb(rounds, wrong) for wrong in range(spare + 1))


class SmallGame:
    def __init__(self, name):
        self._packs = name == "ulam"
        self.achieves = cache(self._achieves)

    def better(self, rounds):
        return rounds - 1 if self._packs else rounds + 1

    def _achieves(self, bins, rounds):
        """Whether Paul can finish within so many questions, or force so many mistakes."""
        if self._packs and sum(bins) <= 1:
            return True
        if rounds == 0:
            return not self._packs and any(bins)
        # Each of the 2^rounds lists of answers leaves at most one chip in ulam, and at least one in prediction.
        ways = sum(held * _futures(rounds, spare) for spare, held in enumerate(reversed(bins)))
        if ways > 2**rounds if self._packs else ways < 2**rounds:
            return False
        evenest = sorted(splits(bins), key=lambda split: self._tilt(bins, split, rounds - 1))
        return any(
            all(self.achieves(future, rounds - 1) for future in successors(bins, split)) for split in evenest
        )

    @staticmethod
    def _tilt(bins, split, rounds):
        pairs = enumerate(zip(reversed(bins), reversed(split), strict=True))
        return abs(sum((held - 2 * ones) * comb(rounds, spare) for spare, (held, ones) in pairs))
