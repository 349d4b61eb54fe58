"""Positions as the solver sees them: entry j counts the chips with at least j lies to spare.

In this form dominance is entrywise, W_q is Σ S_j·C(q,j), and the successors A and B of a split are
exactly the pairs with A_j + B_j = S_j + S_{j+1} and both from S_{j+1} to S_j.
"""

from functools import cache
from itertools import accumulate
from math import comb
from operator import mul, sub

from chipgame.common.numbers import MAX_LIES
from chipgame.rules.position import Bins

Sums = tuple[int, ...]


def sums_of(bins: Bins) -> Sums:
    return trimmed(tuple(accumulate(bins))[::-1])


def bins_of(sums: Sums) -> Bins:
    return split_for(sums, sums)


def trimmed(sums: Sums) -> Sums:
    """Without the empty leading bins."""
    return sums if not sums or sums[-1] else sums[: sums.index(0)]


def advanced(sums: Sums) -> Sums:
    return (*sums[1:], 0)


def core_of(sums: Sums) -> Sums:
    """The position without its pennies."""
    return sums[1:2] + sums[1:]


def other_side(sums: Sums, side: Sums) -> Sums:
    """The successor that goes with `side`, which must not be trimmed."""
    return trimmed(tuple([all_ + up - one for all_, up, one in zip(sums, advanced(sums), side, strict=True)]))


@cache
def binomials(q: int) -> Sums:
    return tuple(comb(q, spare) for spare in range(MAX_LIES + 1))


def weigh(sums: Sums, q: int) -> int:
    return sum(map(mul, sums, binomials(q)))


def pack(sums: Sums, width: int) -> int:
    """One integer with a field for each entry, so that one operation acts on the whole position."""
    packed = 0
    for count in reversed(sums):
        packed = packed << width | count
    return packed


def unpack(packed: int, width: int) -> Sums:
    field = (1 << width) - 1
    return tuple([packed >> shift & field for shift in range(0, packed.bit_length(), width)])


@cache
def ones(width: int, fields: int) -> int:
    return pack((1,) * fields, width)


def split_for(sums: Sums, side: Sums, size: int = 0) -> Bins:
    """The split, as at least `size` counts, whose outcome 1 leads to `side`."""
    return (0,) * (size - len(side)) + tuple(map(sub, side, advanced(sums)))[::-1]
