"""The covering bound of many positions at once: theory's answer, by a floating-point screen.

With T(d) = C(q,≤d)/2^q, the test W_q ≥ 2^q is Σ T(spare) ≥ 1. Moving the leader across gives
Σ_others T(spare) ≥ T(q − leader − 1), which stays well conditioned however far ahead the leader is.
"""

from bisect import bisect_left
from math import isqrt, log

import numpy as np
from numpy.typing import NDArray

from chipgame.learning.online.advice import Counts, Floats
from chipgame.learning.online.weighted_votes import ROUNDOFF, bins_of
from chipgame.theory.binomial import first_q
from chipgame.theory.tails import long_weight


class _Tails:
    """Tails for q in `low`..`high`, on one scale, near where these positions need them."""

    def __init__(self, low: int, high: int, leaders: Counts, others: Counts) -> None:
        second, rows = int(others.max(axis=1).min()), high - low
        # Any width is safe, as the part left out is counted in the doubt.
        steepness = log((low - second + 1) / max(second, 1e-9))
        self._first = max(0, second - 2 - rows - min(5 * isqrt(high), int(50 / steepness)))
        self._low = low
        last = max(high - int(leaders.min()) - 1, int(others.max()))
        spares = np.arange(self._first + 1.0, last + 1)
        logs = np.zeros(len(spares) + 1)
        with np.errstate(divide="ignore"):
            np.cumsum(np.log(np.maximum(low + 1 - spares, 0) / spares), out=logs[1:])
        span = np.abs(logs).max(where=logs > -np.inf, initial=0)
        terms = np.exp(logs - logs.max())
        self._tails: Floats = np.zeros((rows + 1, len(terms) + 1))
        np.cumsum(terms, out=self._tails[0, 1:])
        # By Pascal's rule each further row averages the last, which never magnifies an error.
        for right, left, row in zip(
            self._tails[:-1, 1:], self._tails[:-1, :-1], self._tails[1:, 1:], strict=True
        ):
            np.add(right, left, out=row)
            row *= 0.5
        # A step is at most twice the span, so its quotient, log and sum cost under 20·(span + 1) roundoffs.
        self._relative = ROUNDOFF * (24 * (len(terms) + 1) * (span + 1) + 2 * (others.shape[1] + rows))
        # Terms grow toward the middle, so each one left out is below the first one kept.
        self._missing = (2 * self._first * terms[0] + 1e-290) * (others.shape[1] + 1)

    def covers(
        self, q: Counts, leaders: Counts, others: Counts
    ) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """Whether each row has W_q ≥ 2^q, and whether that is certain."""
        rows, shift = q - self._low, 1 - self._first
        have = self._tails[rows[:, None], np.maximum(others + shift, 0)].sum(axis=1)
        need = self._tails[rows, np.maximum(q - leaders - 1 + shift, 0)]
        return have >= need, np.abs(have - need) > (have + need) * self._relative + self._missing


def _split(spare: Counts) -> tuple[Counts, Counts, Counts]:
    """Each row's leader, the others, and the q that the best two can cover alone."""
    others = np.maximum(spare, -1)
    where = np.arange(len(spare)), others.argmax(axis=1)
    leaders = others[where]
    others[where] = -1
    return leaders, others, leaders + others.max(axis=1) + 1


def covering_one(spare: Counts, ceiling: int | None = None) -> int:
    """The covering bound of one position, or −1 if every expert is out. A close `ceiling` saves time."""
    leaders, others, floors = _split(spare[None])
    floor = int(floors[0])
    if floor == leaders[0]:
        return floor

    def covers(q: int) -> bool:
        if q <= floor:
            return True
        holds, certain = _Tails(q, q, leaders, others).covers(np.array([q]), leaders, others)
        return bool(holds[0]) if certain[0] else long_weight(bins_of(spare), q) >= 1 << q

    if ceiling is None:
        return first_q(lambda q: not covers(q), floor + 1) - 1
    if ceiling - floor < 4:
        return ceiling - bisect_left(range(ceiling, floor, -1), True, key=covers)
    return ceiling - first_q(lambda drop: covers(ceiling - drop))


def covering_many(spare: Counts, ceiling: int) -> Counts:
    """The covering bound of each row. The rows should be near one another, and none above `ceiling`."""
    if len(spare) <= 2:
        return np.array([covering_one(row, ceiling) for row in spare], np.int64)
    leaders, others, found = _split(spare)
    contested = np.flatnonzero(found > leaders)
    if not len(contested):
        return found
    spare, leaders, others = spare[contested], leaders[contested], others[contested]
    top = covering_one(spare.max(axis=0), ceiling)
    low = np.maximum(found[contested], covering_one(spare.min(axis=0), top))
    high = np.full_like(low, top)
    tails = _Tails(int(low.min()), top, leaders, others)
    certain = np.ones(len(low), bool)
    while len(rows := np.flatnonzero(certain & (low < high))):
        middle = (low[rows] + high[rows] + 1) // 2
        holds, certain[rows] = tails.covers(middle, leaders[rows], others[rows])
        low[rows] = np.where(holds, middle, low[rows])
        high[rows] = np.where(holds, high[rows], middle - 1)
    # Fewer rows share a tighter scale, and a row alone can fall back on integers.
    for rows in np.array_split(np.flatnonzero(~certain), 2):
        low[rows] = covering_many(spare[rows], top)
    found[contested] = low
    return found
