"""Binning's probability for many rounds at once: theory's exact fraction, correctly rounded.

L = (n − 1)/2 + Σ G(spare), where G(d) is the mean of max(d + ½ − X, 0) for X the heads in n coin flips.
Doubles settle most roundings, 40-digit decimals settle the close ones, and exact fractions settle ties.
"""

from decimal import Context, Decimal, localcontext
from fractions import Fraction
from math import isqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chipgame.learning.online.advice import Counts, Floats
from chipgame.learning.online.weighted_votes import ROUNDOFF, bins_of
from chipgame.theory.binning import binning_bound, hedge

_DIGITS = 40


def grid(lies: int) -> int:
    """Probabilities are whole multiples of 1/grid. The exact ones have denominators near 4^k."""
    return 2**30 if lies <= 1000 else 2**20


def _losses(spare: Counts, n: Counts, one: Any, roundoff: Any) -> tuple[NDArray[Any], NDArray[Any]]:
    """Each row's L less its leader's spare, in the number type of `one`, and a bound on the error."""
    flips, places = np.unique(n, return_inverse=True)
    # By Hoeffding's inequality, under e^-50 of the mass lies this far below the middle.
    width = min(5 * isqrt(int(flips[-1])) + 6, int(flips[-1]) // 2 + 1)
    heads = (flips // 2)[:, None] - np.arange(width)
    terms = np.full((len(flips), width + 1), one)
    terms[:, 1:] = (np.maximum(heads, 0) * terms[:, 1:]) / (flips[:, None] - heads + 1)
    terms[:, -1] = 0 * one
    tails = np.cumsum(np.cumprod(terms, axis=1)[:, ::-1], axis=1)
    whole = 2 * tails[:, -1] - (flips + 1) % 2
    table = np.cumsum(tails, axis=1) - tails / 2
    # G(d) = d + ½ − n/2 + G(n − 1 − d) takes the leader's whole part out, and cancels (n − 1)/2.
    leader = np.arange(len(spare)), spare.argmax(axis=1)
    folded = spare.copy()
    folded[leader] = n - 1 - spare[leader]
    past = np.maximum(2 * folded[leader] + 1 - n, 0)
    folded[leader] = np.minimum(folded[leader], spare[leader])
    columns = np.maximum(folded - (n // 2 - width)[:, None], 0)
    small = table[places[:, None], columns].sum(axis=1) / whole[places]
    losses = small + past.astype(terms.dtype) * one / 2
    # Every sum has positive terms. Products, tails and their sums cost 2, 1 and 2 roundoffs a step,
    # and the divisor as much again.
    lost = one * (spare.shape[1] * (int(flips[-1]) + 1)) / 10**20
    return losses, (small * (12 * width + spare.shape[1] + 16) + 4 * losses + 4) * roundoff + lost


def _rounded(spare: Counts, n: Counts, steps: int, one: Any, roundoff: Any) -> tuple[Floats, Counts]:
    """The predictions for rows of (I⁰, I¹), and the rows whose rounding is in doubt."""
    losses, errors = _losses(spare.reshape(-1, spare.shape[2]), n.ravel(), one, roundoff)
    leaders = spare.max(axis=2)
    share = (losses[1::2] - losses[::2] + (leaders[:, 1] - leaders[:, 0] + 1)) / 2
    doubt = errors[1::2] + errors[::2]
    low, high = (
        (np.clip(edge, 0 * one, one) * steps + one / 2) // 1 for edge in (share - doubt, share + doubt)
    )
    return low.astype(float) / steps, np.flatnonzero(low != high)


def hedges(spare: Counts, n: Counts, steps: int) -> Floats:
    """The prediction for each round, from its two successors (rounds × 2 × experts) and their bounds `n`."""
    # An outcome that would leave no expert cannot happen.
    predictions = (n[:, 1] >= 0).astype(float)
    rows = np.flatnonzero(n.min(axis=1) >= 0)
    if len(rows):
        predictions[rows], close = _rounded(spare[rows], n[rows], steps, 1.0, ROUNDOFF)
        for row in rows[close]:
            predictions[row] = _close_hedge(spare[row], n[row], steps)
    return predictions


def _close_hedge(spare: Counts, n: Counts, steps: int) -> float:
    with localcontext(Context(prec=_DIGITS)):
        found, close = _rounded(spare[None], n[None], steps, Decimal(1), Decimal(10) ** (1 - _DIGITS))
    if not len(close):
        return float(found[0])
    exact = hedge(binning_bound(bins_of(spare[0])), binning_bound(bins_of(spare[1])))
    return (exact * steps + Fraction(1, 2)) // 1 / steps
