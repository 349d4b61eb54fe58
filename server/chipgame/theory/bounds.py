"""Every bound of the papers, side by side, for a start with N chips and k lies."""

from dataclasses import asdict, dataclass
from fractions import Fraction
from math import log
from typing import Any

from chipgame.rules.position import start
from chipgame.rules.weights import chip_weights
from chipgame.theory.binning import binning_bound
from chipgame.theory.binomial import bw_bound, ebw_bound, packing_bound
from chipgame.theory.exponential import tuned_beta, wm_bound


@dataclass(frozen=True)
class Bounds:
    """`bw`, `ebw` and `wm` (at `beta`) cap Carol's mistakes, and Paul can force `low`.

    `binning` caps her loss in `randomized`. In `ulam` Paul needs at least `packing` questions.
    """

    chips: int
    lies: int
    bw: int
    ebw: int
    wm: float
    beta: float
    low: int
    binning: Fraction
    packing: int

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {"chips": str(self.chips), "binning": str(self.binning)}


def covering_length(chips: int, lies: int) -> int:
    """low(N, k) of Lemma 8: N balls of radius k can cover the cube of this dimension."""

    def too_long(q: int) -> bool:
        ball = chip_weights(q, lies)[0]
        return (1 << q) * Fraction(1 + log(ball)) > chips * ball

    return next(q for q in range(bw_bound(chips, lies), -1, -1) if not too_long(q))


def lower_bound(chips: int, lies: int) -> int:
    """Low(N, k) of Theorem 5, with log N rounded down. One chip forces exactly k."""
    if chips == 1:
        return lies
    return max(covering_length(chips, lies), 2 * lies + chips.bit_length() - 1)


def bounds(chips: int | str, lies: int | str) -> Bounds:
    """The papers' bounds for N = `chips` and k = `lies`."""
    bins = start(chips, lies)
    n, k = bins[0], len(bins) - 1
    beta = tuned_beta(n, k)
    return Bounds(
        chips=n,
        lies=k,
        bw=bw_bound(n, k),
        ebw=ebw_bound(n, k),
        wm=wm_bound(n, k, beta),
        beta=float(beta),
        low=lower_bound(n, k),
        binning=binning_bound(bins),
        packing=packing_bound(bins),
    )
