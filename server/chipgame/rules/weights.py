"""Binomial weights: with q rounds to go, a chip weighs as much as it has futures."""

from functools import lru_cache
from operator import mul

from chipgame.common.numbers import MAX_LIES
from chipgame.rules.position import Bins


def chip_weights(q: int, lies: int) -> Bins:
    """C(q, ≤k−i) for each bin B_i. Every weight is 0 when q is negative."""
    # Tables have k in the thousands, and their rows are too large to keep.
    return _kept_weights(q, lies) if lies <= MAX_LIES else _weights(q, lies)


def _weights(q: int, lies: int) -> Bins:
    term = total = int(q >= 0)
    tails = [total]
    for taken in range(lies):
        term = term * (q - taken) // (taken + 1)
        total += term
        tails.append(total)
    return tuple(reversed(tails))


_kept_weights = lru_cache(maxsize=8192)(_weights)


def weight(bins: Bins, q: int) -> int:
    """W_q(I)."""
    return sum(map(mul, bins, chip_weights(q, len(bins) - 1)))
