"""BW′, Weighted Majority and Binning. They count every mistake, so many rounds can be decided at once."""

from abc import abstractmethod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chipgame.learning.online.advice import Counts, Floats, Votes
from chipgame.learning.online.binning_probability import grid, hedges
from chipgame.learning.online.covering import covering_many, covering_one
from chipgame.learning.online.learner import Learner
from chipgame.learning.online.weighted_votes import BinomialVote, bins_of, exponential_votes
from chipgame.theory.binning import binning_bound
from chipgame.theory.exponential import tuned_beta, wm_bound


class CountingLearner(Learner):
    def _predict(self, votes: Votes) -> Any:
        return self._decide(self.expert_mistakes[None], votes[None])[0].item()

    def _play(self, votes: Votes, outcomes: Votes, erred: NDArray[np.bool_]) -> NDArray[Any]:
        return self._decide(self.expert_mistakes + erred.cumsum(axis=0) - erred, votes)

    @abstractmethod
    def _decide(self, mistakes: Counts, votes: Votes) -> NDArray[Any]:
        """The prediction for each round, given the experts' mistakes before it."""


class WMLearner(CountingLearner):
    """Littlestone and Warmuth's algorithm, with the β of Lemma 2. It still hears the experts that are out."""

    title = "Weighted Majority"

    def __init__(self, experts: int, lies: int) -> None:
        super().__init__(experts, lies)
        self.beta = tuned_beta(experts, lies)

    def _guarantee(self) -> float:
        return wm_bound(self.experts, self.lies, self.beta)

    def _decide(self, mistakes: Counts, votes: Votes) -> Votes:
        return exponential_votes(mistakes, votes, self.beta)


class _Covering(CountingLearner):
    """An algorithm that needs each round's covering bound. That never rises, so the last is a ceiling."""

    block = 256
    _kind: type

    def __init__(self, experts: int, lies: int) -> None:
        super().__init__(experts, lies)
        self._m = self._ceiling = covering_one(np.full(experts, lies))

    def _decide(self, mistakes: Counts, votes: Votes) -> NDArray[Any]:
        spare = self.lies - mistakes
        out = spare < 0
        # When the experts still in all agree, so does the master.
        ones, zeros = (((votes == side) | out).all(axis=1) for side in (1, -1))
        predictions: NDArray[Any] = (ones & ~zeros).astype(self._kind)
        if len(rows := np.flatnonzero(~ones & ~zeros)):
            predictions[rows] = self._contested(spare[rows], votes[rows])
        return predictions

    @abstractmethod
    def _contested(self, spare: Counts, votes: Votes) -> NDArray[Any]: ...


class BWPrimeLearner(_Covering):
    """Figure 2.2 of Cesa-Bianchi, Freund, Helmbold and Warmuth."""

    title = "BW′"
    _kind = np.int8

    def __init__(self, experts: int, lies: int) -> None:
        super().__init__(experts, lies)
        self._vote = BinomialVote(self._m)

    def _guarantee(self) -> int:
        return self._m

    def _contested(self, spare: Counts, votes: Votes) -> Votes:
        m = covering_many(spare, self._ceiling)
        self._ceiling = int(m[-1])
        return self._vote.many(spare, votes, m)


class BinningLearner(_Covering):
    """Abernethy, Langford and Warmuth's algorithm. It predicts a probability, and `mistakes` is its loss."""

    title = "Binning"
    _kind = float

    def __init__(self, experts: int, lies: int) -> None:
        super().__init__(experts, lies)
        self._grid = grid(lies)
        self._loss = float(binning_bound(bins_of(np.full(experts, lies))))

    def _guarantee(self) -> float:
        # Rounding costs at most half a step a round, and nothing when the grid holds every exact value.
        exact = self._m + 2 < self._grid.bit_length()
        return self._loss if exact else self._loss + self.rounds / (2 * self._grid)

    def _contested(self, spare: Counts, votes: Votes) -> Floats:
        successors = np.stack((spare - (votes >= 0), spare - (votes <= 0)), axis=1)
        n = covering_many(successors.reshape(-1, self.experts), self._ceiling).reshape(-1, 2)
        self._ceiling = covering_one(spare[-1], self._ceiling)
        return hedges(successors, n, self._grid)
