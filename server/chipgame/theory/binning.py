"""The Binning algorithm: the value of the randomized game when experts can be cut in half."""

from collections.abc import Sequence
from fractions import Fraction

from chipgame.rules.position import Bins
from chipgame.theory.binomial import covering_bound
from chipgame.theory.tails import spare_counts, tails

HALF = Fraction(1, 2)


def halve(mass: Sequence[Fraction | int]) -> tuple[Fraction, ...]:
    """h(s) = (s + s⁺)/2."""
    return tuple(HALF * (stays + arrives) for stays, arrives in zip(mass, (0, *mass), strict=False))


def base_loss(mass: Sequence[Fraction | int]) -> Fraction:
    """Σ s_i·(k − i + ½) − ½."""
    return sum((amount * (spare + HALF) for spare, amount in enumerate(reversed(mass))), -HALF)


def binning_bound(bins: Bins) -> Fraction:
    """L(s) = n/2 + BaseLoss(hⁿ(s)), in closed form: |hⁿ(s)| is W_n(s)/2ⁿ, so n is the covering bound."""
    n, counts = covering_bound(bins), spare_counts(bins)
    # A chip's part of BaseLoss, by Σ_{i≤d} (n − 2i)·C(n,i) = (n − d)·C(n,d).
    total = sum(counts[d] * ((2 * d + 1 - n) * tail + (n - d) * term) for d, term, tail in tails(n, counts))
    return Fraction(((n - 1) << n) + total, 2 << n)
