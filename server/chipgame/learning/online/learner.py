"""What every master algorithm shares: taking advice, keeping the score, and watching the promise k."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from chipgame.common.errors import Malformed, quoted
from chipgame.learning.online.advice import Counts, Votes, numbers, parse_outcome, parse_votes, wrong

# One round's advice: a number for each expert in order, or by the expert's name.
Advice = ArrayLike | Sequence[float | None] | Mapping[Any, Any]


class Learner(ABC):
    """A master algorithm for `experts` experts, one of whom makes at most `lies` mistakes.

    `mistakes` is its score so far. `broken_at` is the round in which the last expert passed `lies`, if any.
    `names` gives the place in `expert_mistakes` of each expert that has come with a name.
    """

    title: ClassVar[str]
    # Whether it counts an expert's mistakes only in the rounds where it errs too.
    conservative: ClassVar[bool] = False
    # Whether it predicts a probability.
    randomized: ClassVar[bool] = False
    # Roughly its time on a long table, so that progress moves evenly.
    effort: ClassVar[int] = 1
    # How many rounds `learn_block` should be given at once.
    block: ClassVar[int] = 4096

    def __init__(self, experts: int, lies: int) -> None:
        self.experts = experts
        self.lies = lies
        self.names: dict[Hashable, int] = {}
        self.rounds = 0
        self.mistakes: float = 0
        self.expert_mistakes: Counts = np.zeros(experts, np.int64)
        self.broken_at: int | None = None
        self._safe_until = lies
        self._last: tuple[bytes, float] | None = None

    @property
    def bound(self) -> float | None:
        """The guarantee on `mistakes`, or None once the data have broken k."""
        return self._guarantee() if self.broken_at is None else None

    def predict_one(self, advice: Advice) -> float:
        """0 or 1, or Binning's probability of 1. It changes nothing that later rounds depend on."""
        return self._prediction(self._votes(advice))

    def learn_one(self, advice: Advice, outcome: object) -> None:
        """Score a round and learn from it, whether or not `predict_one` saw it."""
        votes, truth = self._votes(advice), parse_outcome(outcome, self.rounds + 1)
        if isinstance(advice, Mapping):
            self.names = self._names_with(advice)
        loss = abs(self._prediction(votes) - truth)
        erred = votes != 2 * truth - 1
        self._last = None
        self.rounds += 1
        self.mistakes += loss
        self.expert_mistakes += erred
        if loss:
            self._after_mistake(erred)
        if self.rounds > self._safe_until and self.broken_at is None:
            self._safe_until = self.rounds + self.lies - int(self.expert_mistakes.min())
            if self.rounds > self._safe_until:
                self.broken_at = self.rounds

    def learn_block(self, votes: Votes, outcomes: Votes) -> NDArray[Any]:
        """Play a run of rounds that are already parsed, and return the predictions."""
        erred = wrong(votes, outcomes)
        predictions = self._play(votes, outcomes, erred)
        totals = self.expert_mistakes + erred.sum(axis=0, dtype=np.int32)
        if self.broken_at is None and totals.min() > self.lies:
            best = (self.expert_mistakes + erred.cumsum(axis=0)).min(axis=1)
            self.broken_at = self.rounds + int((best > self.lies).argmax()) + 1
        self._last = None
        self.rounds += len(votes)
        self.mistakes += np.abs(predictions - outcomes).sum().item()
        self.expert_mistakes = totals
        return predictions

    def predict_block(self, votes: Votes) -> NDArray[Any]:
        """The prediction for each of these rounds, if it came next."""
        return np.array([self._predict(row) for row in votes], np.int8)

    def _names_with(self, advice: Mapping[Any, Any]) -> dict[Hashable, int]:
        if advice.keys() <= self.names.keys():
            return self.names
        names = list(dict.fromkeys([*self.names, *advice]))
        if len(names) > self.experts:
            raise Malformed(
                f"There are only {self.experts:,} experts, and {quoted(names[self.experts])} is not one."
            )
        return {name: place for place, name in enumerate(names)}

    def _votes(self, advice: Advice) -> Votes:
        if isinstance(advice, Mapping):
            names = self._names_with(advice)
            advice = [*map(advice.get, names), *[None] * (self.experts - len(names))]
        array = numbers(advice, "The advice")
        if array.shape != (self.experts,):
            raise Malformed(f"The advice must list one number for each of the {self.experts:,} experts.")
        return parse_votes(array, self.rounds + 1)

    def _prediction(self, votes: Votes) -> float:
        key = votes.tobytes()
        if self._last is None or self._last[0] != key:
            self._last = key, self._predict(votes)
        return self._last[1]

    def _after_mistake(self, erred: NDArray[np.bool_]) -> None:  # noqa: B027
        """Only a conservative algorithm keeps more than `expert_mistakes`."""

    @abstractmethod
    def _guarantee(self) -> float: ...

    @abstractmethod
    def _predict(self, votes: Votes) -> float: ...

    @abstractmethod
    def _play(self, votes: Votes, outcomes: Votes, erred: NDArray[np.bool_]) -> NDArray[Any]: ...
