"""The solver's front door."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from itertools import product
from time import monotonic

from chipgame.rules.game import is_final, parse_variant
from chipgame.rules.numbers import Score
from chipgame.rules.position import Bins, parse_bins, successors
from chipgame.solver.search import Baseline
from chipgame.solver.solution import Solution
from chipgame.theory.binning import binning_bound
from chipgame.theory.binomial import covering_bound, packing_bound


def forget() -> None:
    """Clear what this process remembers between calls."""
    _loss.cache_clear()


def _even(bins: Bins) -> Bins:
    split, odd = [], 1
    for chips in bins:
        split.append((chips + odd) // 2)
        odd ^= chips & 1
    return tuple(split)


_deadline = [0.0]


@lru_cache(maxsize=200_000)
def _loss(bins: Bins) -> tuple[Fraction, Bins]:
    if sum(bins) == 1:
        return Fraction(len(bins) - 1 - bins.index(1)), bins
    if sum(bins) > 400 or monotonic() > _deadline[0]:
        raise TimeoutError
    best = Fraction(0), bins
    for split in (_even(bins), *product(*(range(chips + 1) for chips in bins))):
        if monotonic() > _deadline[0]:
            raise TimeoutError
        if any(split) and split != bins:
            zero, one = successors(bins, split)
            loss = (_loss(zero)[0] + _loss(one)[0] + 1) / 2
            if loss > best[0]:
                best = loss, split
    return best


def solve(
    bins: object,
    game: str = "ulam",
    seconds: float = 1.0,
    progress: Callable[[Score, Score], None] | None = None,
) -> Solution:
    """The value of a position and a best split, or honest bounds if `seconds` run out."""
    position, variant = parse_bins(bins), parse_variant(game)
    if is_final(position, variant):
        zero = Fraction(0) if variant == "randomized" else 0
        return Solution(position, variant, zero, zero, None, "weight")
    even = _even(position)
    if variant == "randomized":
        _deadline[0] = monotonic() + seconds
        try:
            loss, split = _loss(position)
        except TimeoutError:
            least = Fraction(sum(position).bit_length() - 1, 2)
            return Solution(position, variant, least, binning_bound(position), even, "weight")
        return Solution(position, variant, loss, loss, split, "search")
    ulam = variant == "ulam"
    bound = packing_bound(position) if ulam else covering_bound(position)
    search = Baseline(variant, seconds)
    try:
        q = search.value(position)
        from math import comb

        steps = [comb(q - 1, spare) for spare in reversed(range(len(position)))]
        for split in search.splits(position, steps, 0, search.slack(position, q)):
            if sum(position) > 1 and (not any(split) or split == position):
                continue
            if all(search.decide(after, q - 1) for after in successors(position, split)):
                return Solution(position, variant, q, q, split, "weight" if q == bound else "search")
    except TimeoutError:
        pass
    if ulam:
        most = (2 * len(position) - 1) * sum(position).bit_length() + 1
        return Solution(position, variant, bound, most, even, "weight")
    return Solution(position, variant, sum(position).bit_length() - 1, bound, even, "weight")
