"""BW′, Weighted Majority and Binning. They count every mistake, so many rounds can be decided at once."""

from abc import abstractmethod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chipgame.common.numbers import MAX_LIES
from chipgame.learning.online.advice import Counts, Floats, Votes, earlier_mistakes
from chipgame.learning.online.binning_probability import grid, loss_to_come, probabilities
from chipgame.learning.online.covering import covering_many, covering_one
from chipgame.learning.online.learner import Learner
from chipgame.learning.online.weighted_votes import BinomialVote, bins_of, exponential_votes
from chipgame.theory.binning import binning_bound
from chipgame.theory.exponential import tuned_beta, wm_bound


class CountingLearner(Learner):
    def predict_block(self, votes: Votes) -> NDArray[Any]:
        return self._decide(np.broadcast_to(self.expert_mistakes, votes.shape), votes)

    def _predict(self, votes: Votes) -> Any:
        return self._decide(self.expert_mistakes[None], votes[None])[0].item()

    def _play(self, votes: Votes, outcomes: Votes, erred: NDArray[np.bool_]) -> NDArray[Any]:
        return self._decide(self.expert_mistakes + earlier_mistakes(erred), votes)

    @abstractmethod
    def _decide(self, mistakes: Counts, votes: Votes) -> NDArray[Any]:
        """The prediction for each round, given the experts' mistakes before it."""


class WMLearner(CountingLearner):
    """Littlestone and Warmuth's algorithm, with the β of Lemma 2. It still hears the experts that are out."""

    title = "Weighted Majority"
    block = 512

    def __init__(self, experts: int, lies: int) -> None:
        super().__init__(experts, lies)
        self.beta = tuned_beta(experts, lies)

    def _guarantee(self) -> float:
        return wm_bound(self.experts, self.lies, self.beta)

    def _decide(self, mistakes: Counts, votes: Votes) -> Votes:
        return exponential_votes(mistakes, votes, self.beta)


class CoveringLearner(CountingLearner):
    """An algorithm that needs each round's covering bound. The search for one starts near the last."""

    block = 384

    def __init__(self, experts: int, lies: int) -> None:
        super().__init__(experts, lies)
        self._m = self._near = covering_one(np.full(experts, lies))

    def _decide(self, mistakes: Counts, votes: Votes) -> NDArray[Any]:
        spare = self.lies - mistakes
        out = spare < 0
        # When the experts still in all agree, so does the master.
        ones, zeros = (((votes == side) | out).all(axis=1) for side in (1, -1))
        predictions: NDArray[Any] = (ones & ~zeros).astype(float if self.randomized else np.int8)
        if len(rows := np.flatnonzero(~ones & ~zeros)):
            predictions[rows] = self._contested(spare[rows], votes[rows])
        return predictions

    @abstractmethod
    def _contested(self, spare: Counts, votes: Votes) -> NDArray[Any]: ...


class BWPrimeLearner(CoveringLearner):
    """Figure 2.2 of Cesa-Bianchi, Freund, Helmbold and Warmuth."""

    title = "BW′"
    effort = 6

    def __init__(self, experts: int, lies: int) -> None:
        super().__init__(experts, lies)
        self._vote = BinomialVote(self._m)

    def _guarantee(self) -> int:
        return self._m

    def _contested(self, spare: Counts, votes: Votes) -> Votes:
        m = covering_many(spare, self._near)
        self._near = int(m[-1])
        return self._vote.many(spare, votes, m)


class BinningLearner(CoveringLearner):
    """Abernethy, Langford and Warmuth's algorithm. It predicts a probability, and `mistakes` is its loss."""

    title = "Binning"
    randomized = True
    effort = 8

    def __init__(self, experts: int, lies: int) -> None:
        super().__init__(experts, lies)
        self._grid = grid(lies)
        start = np.full(experts, lies)
        if lies <= MAX_LIES:
            self._loss = float(binning_bound(bins_of(start)))
        else:
            self._loss = float(lies + sum(loss_to_come(start, self._m)))

    def _guarantee(self) -> float:
        # Rounding costs at most half a step a round, and nothing when the grid holds every exact value.
        exact = self._m + 2 < self._grid.bit_length()
        return self._loss if exact else self._loss + self.rounds / (2 * self._grid)

    def _contested(self, spare: Counts, votes: Votes) -> Floats:
        predictions, self._near = probabilities(spare, votes, self._near, self._grid)
        return predictions
