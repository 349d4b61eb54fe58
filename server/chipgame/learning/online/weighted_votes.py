"""Weighted votes, decided in floating point where an error bound allows and by theory's integers otherwise.

An expert's `spare` is k less its mistakes, and is negative once it is out. The error bounds here and in
covering.py assume IEEE doubles, with exp and log good to four units in the last place.
"""

from fractions import Fraction
from functools import lru_cache
from math import log

import numpy as np

from chipgame.learning.online.advice import Counts, Floats, Votes
from chipgame.rules.position import Bins
from chipgame.theory.binomial import heavier
from chipgame.theory.exponential import exponential_weight
from chipgame.theory.tails import long_weight

ROUNDOFF = 2.0**-53


def bins_of(spare: Counts) -> Bins:
    """The position of these experts, without its empty leading bins."""
    return tuple(np.bincount(spare[spare >= 0], minlength=1)[::-1].tolist())


def _net(keys: Counts, votes: Votes) -> tuple[Counts, Counts]:
    """Cancel the experts of equal weight, who would otherwise drown the lighter ones that decide."""
    distinct, places = np.unique(keys, return_inverse=True)
    net = np.bincount(places, votes, len(distinct)).astype(np.int64)
    return distinct[net != 0], net[net != 0]


def _margins(logs: Floats, votes: Votes | Counts, error: float) -> tuple[Floats, Floats]:
    """The weight for 1 less the weight for 0, and how far off that can be if each log is within `error`."""
    weights = np.exp(logs - logs.max(axis=-1, keepdims=True, initial=-1e300))
    signed = weights * votes
    # The last term covers underflow: the heaviest weight is 1, so a lost one is below 2^-1000.
    doubt = np.abs(signed).sum(axis=-1) * (2 * error + (logs.shape[-1] + 800) * 2 * ROUNDOFF) + 1e-280
    return signed.sum(axis=-1), doubt


class BinomialVote:
    """BW's vote for any q up to `most`.

    W_q(I¹) − W_q(I⁰) is the sum of ±C(q, spare) over the experts who vote.
    """

    def __init__(self, most: int) -> None:
        logs = np.log(np.arange(1.0, most + 1))
        # The coarse parts add up exactly, so rounding does not build up along the table.
        coarse = np.round(logs * 2**20) / 2**20
        sums = np.cumsum(coarse) + np.cumsum(logs - coarse)
        # Entry i + 1 is log i!, and entry 0 stands for every negative i.
        self._log_factorials = np.concatenate(([np.inf, 0.0], sums))
        # Two entries make at most log q!, each within 10 roundoffs, and two operations follow.
        self.error = 16 * ROUNDOFF * (self._log_factorials[-1] + 1)

    def logs(self, spare: Counts, q: Counts | int) -> Floats:
        """log C(q, spare) − log q!."""
        look_up = self._log_factorials.take
        return np.asarray(-(look_up(spare + 1, mode="clip") + look_up(q + 1 - spare, mode="clip")))

    def many(self, spare: Counts, votes: Votes, q: Counts) -> Votes:
        """The prediction for each row."""
        margins, doubt = _margins(self.logs(spare, q[:, None]), votes, self.error)
        predictions = (margins > 0).astype(np.int8)
        for row in np.flatnonzero(np.abs(margins) <= doubt):
            predictions[row] = self.close(spare[row], votes[row], int(q[row]))
        return predictions

    def close(self, spare: Counts, votes: Votes, q: int) -> int:
        """The prediction for a round that may be a tie."""
        folded = np.minimum(spare, q - spare)
        keys, net = _net(folded[folded >= 0], votes[folded >= 0])
        margin, doubt = _margins(self.logs(keys, q), net, self.error)
        if abs(margin) > doubt or not len(keys):
            return int(margin > 0)
        return _exact_binomial(bins_of(spare - (votes >= 0)), bins_of(spare - (votes <= 0)), q)


@lru_cache(maxsize=8)
def _exact_binomial(if_zero: Bins, if_one: Bins, q: int) -> int:
    return heavier((long_weight(if_zero, q), long_weight(if_one, q)))


def exponential_votes(mistakes: Counts, votes: Votes, beta: Fraction) -> Votes:
    """Weighted Majority's prediction for each row."""
    if not beta:
        return np.array((votes * (mistakes == 0)).sum(axis=1) > 0, np.int8)
    margins, doubt = _exponential_margins(mistakes, votes, beta)
    predictions = (margins > 0).astype(np.int8)
    for row in np.flatnonzero(np.abs(margins) <= doubt):
        keys, net = _net(mistakes[row], votes[row])
        if not len(keys):
            predictions[row] = 0
            continue
        margin, close = _exponential_margins(keys, net, beta)
        if abs(margin) > close:
            predictions[row] = margin > 0
        else:
            counts = np.bincount(keys - keys[0], net).astype(np.int64).tolist()
            predictions[row] = exponential_weight(counts, beta) > 0
    return predictions


def _exponential_margins(mistakes: Counts, votes: Votes | Counts, beta: Fraction) -> tuple[Floats, Floats]:
    behind = mistakes - mistakes.min(axis=-1, keepdims=True)
    # Rounding β moves its log by one roundoff, and the log and product add nine parts.
    return _margins(behind * log(beta), votes, 16 * ROUNDOFF * int(behind.max()) * (1 - log(beta)))
