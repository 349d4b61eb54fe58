"""Binning for T rounds, scored by regret."""

import numpy as np

from chipgame.common.errors import Malformed, OverLimit
from chipgame.learning.online.advice import Counts, Floats, Said, losses_if
from chipgame.learning.online.counting import CountingLearner
from chipgame.learning.online.potentials import horizon_potentials
from chipgame.learning.online.terms import Terms


class HorizonLearner(CountingLearner):
    """It predicts (Φ(I¹) − Φ(I⁰) + 1)/2, and its regret is at most the Φ of the start. It needs no k."""

    title = "Binning for T rounds"
    randomized = takes_soft = True
    uses_lies = False
    effort = 5
    block = 192

    def __init__(self, terms: Terms) -> None:
        super().__init__(terms)
        if terms.rounds is None:
            raise Malformed(f"{self.title} needs the number of rounds T. Give it as rounds.")
        self.horizon = terms.rounds
        start = np.zeros((1, self.experts), np.int64)
        self._regret = float(horizon_potentials(start, np.array([self.horizon]), 1)[0])

    def regret_bounds(self, rounds: Counts) -> Floats:
        return np.full(len(rounds), self._regret)

    def _guarantee(self) -> float:
        return self.best_expert_mistakes + self._regret + self.allowance

    def _decide(self, mistakes: Counts, votes: Said) -> Floats:
        left = self.horizon - self._upcoming(len(votes))
        if left[-1] < 0:
            raise OverLimit(
                f"All {self.horizon:,} rounds are played. For more, make a learner with more rounds."
            )
        after = np.concatenate([mistakes + losses_if(votes, outcome) for outcome in (0, 1)])
        zero, one = horizon_potentials(after, np.tile(left, 2), self.unit).reshape(2, -1)
        return np.asarray(np.clip((one - zero + 1) / 2, 0, 1))
