"""The weight bounds, and the vote that BW, BW′, EBW and the version space algorithm share."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import lru_cache
from math import gcd, isqrt
from typing import NamedTuple

from chipgame.rules.game import Variant
from chipgame.rules.position import Bins, successors
from chipgame.rules.weights import weight
from chipgame.theory.tails import is_long, long_weight, tails


def first_q(holds: Callable[[int], bool], least: int = 0) -> int:
    """The least q ≥ `least` at which `holds`, which once true stays true."""
    step = 1
    while not holds(least + step - 1):
        least += step
        step *= 2
    return bisect_left(range(least + step), True, lo=least, hi=least + step - 1, key=holds)


def covering_bound(bins: Bins) -> int:
    """The largest q with W_q ≥ 2^q: Paul forces no more mistakes than this. From a start it is BW's m."""
    return _long_covering(bins) if is_long(bins) else _kept_covering(bins)


def _covering(bins: Bins) -> int:
    return first_q(lambda q: long_weight(bins, q) < 1 << q, sum(bins).bit_length()) - 1


_kept_covering = lru_cache(maxsize=1024)(_covering)


def _long_covering(bins: Bins) -> int:
    """From a start with two chips or more, m is a little past 2k, so step there by Pascal's rule."""
    if bins[0] < 2 or any(bins[1:]):
        return len(bins) - 1 if bins[0] == sum(bins) == 1 else _covering(bins)
    q = 2 * len(bins) - 1
    lies, term, tail = next(tails(q, [len(bins) - 1]))
    while bins[0] * tail >= 1 << q:
        term, tail, q = term * (q + 1) // (q + 1 - lies), 2 * tail - term, q + 1
    return q - 1


def packing_bound(bins: Bins) -> int:
    """The least q with W_q ≤ 2^q: Paul needs at least this many questions."""
    if sum(bins) <= 1:
        return 0
    # With two chips or more, W_q / 2^q falls strictly as it passes 1.
    q = covering_bound(bins)
    return q if weight(bins, q) == 1 << q else q + 1


def weight_bound(bins: Bins, variant: Variant) -> int:
    """The best that the weights let Paul hope for."""
    return packing_bound(bins) if variant == "ulam" else covering_bound(bins)


def successor_weights(bins: Bins, split: Bins, q: int) -> tuple[int, int]:
    """(W_q(I⁰), W_q(I¹))."""
    zero, one = successors(bins, split)
    return weight(zero, q), weight(one, q)


def heavier(votes: tuple[int, int]) -> int:
    """The side with more weight. Ties go to 0."""
    return int(votes[1] > votes[0])


def bw_bound(chips: int, lies: int) -> int:
    """Theorem 1's m."""
    return covering_bound((chips,) + (0,) * lies)


class Residue(NamedTuple):
    """After round i the lighter side weighs at most `most` (V_i), which is `residue` mod `modulus` (A_i)."""

    modulus: int
    residue: int
    most: int


def ebw_residues(chips: int, lies: int) -> list[Residue]:
    """EBW's step 1*, corrected, for i = 0..k. A modulus of 0 means no congruence."""
    return [step for step, _ in _residues(chips, lies, bw_bound(chips, lies))]


def _residues(chips: int, lies: int, m: int) -> Iterator[tuple[Residue, int]]:
    """Each step, with C(m−i, k−i+1): no later modulus is larger."""
    _, term, tail = next(tails(m, [lies]))
    step, cap = Residue(0, 0, chips * tail), term * (m - lies) // (lies + 1)
    yield step, cap
    for q in range(m - 1, m - 1 - lies, -1):
        term = term * (q + 1 - lies) // (q + 1)
        tail = (tail + term) // 2
        cap = cap * (lies + 2 - m + q) // (q + 1)
        # By Pascal's rule, gcd(C(m−i,k), …, C(m−i,k−i+1)) = gcd(C(m−1,k), …, C(m−i,k)).
        modulus, half = gcd(step.modulus, term), step.most // 2
        residue = chips * tail % modulus if modulus else 0
        step = Residue(modulus, residue, half - (half - residue) % modulus if modulus else half)
        yield step, cap


def ebw_bound(chips: int, lies: int) -> int:
    """EBW's m*: one less than m where the first k splits cannot all be even enough."""
    m = bw_bound(chips, lies)
    # Paul can always force 2k + ⌊log N⌋, or k with one chip.
    if m < 2 * lies + chips.bit_length():
        return m
    for i, (step, cap) in enumerate(_residues(chips, lies, m)):
        slack = step.most - (1 << (m - i))
        if slack < 0:
            return m - 1
        # Step i + j rounds away at most its modulus, which counts 2^j-fold against today's slack.
        # Moduli never grow, and 2^j times a later cap is at most cap·exp(−j(j−1)/2m).
        near = isqrt(3 * m * max((lies * cap).bit_length() - slack.bit_length() + 2, 0) // 2) + 2
        if step.modulus and slack >= step.modulus << (near + 2):
            break
    return m
