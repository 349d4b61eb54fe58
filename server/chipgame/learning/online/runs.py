"""`chipgame.predict` and `chipgame.learner`."""

from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass
from typing import Any, TypedDict

import numpy as np
from numpy.typing import NDArray

from chipgame.common.errors import Malformed, quoted
from chipgame.common.numbers import parse_count
from chipgame.learning.online.advice import Counts, Votes, blocks, count_mistakes, parse_rounds
from chipgame.learning.online.conservative import BWLearner, EBWLearner
from chipgame.learning.online.counting import BinningLearner, BWPrimeLearner, WMLearner
from chipgame.learning.online.learner import Learner

MAX_EXPERTS = 2**20
MAX_TABLE_LIES = 1_000_000

ALGORITHMS: dict[str, type[Learner]] = {
    "bw": BWLearner,
    "bw-prime": BWPrimeLearner,
    "ebw": EBWLearner,
    "wm": WMLearner,
    "binning": BinningLearner,
}

# Called with the share of the work that is done, from 0 to 1.
Progress = Callable[[float], object]


class TableRunJson(TypedDict):
    algorithm: str
    title: str
    rounds: int
    unscored: int
    lies: int
    hindsight: bool
    mistakes: float
    bound: float | None
    broken_at: int | None
    best_expert_mistakes: int


@dataclass(frozen=True, eq=False)
class Run:
    """One algorithm's pass over a table. If the data broke k in round `broken_at`, `bound` is None.

    The last `unscored` predictions are for the rounds that have no outcome yet.
    """

    algorithm: str
    lies: int
    hindsight: bool
    predictions: NDArray[Any]
    unscored: int
    mistakes: float
    bound: float | None
    broken_at: int | None
    expert_mistakes: Counts

    @property
    def title(self) -> str:
        return ALGORITHMS[self.algorithm].title

    @property
    def best_expert_mistakes(self) -> int:
        return int(self.expert_mistakes.min())

    def scores(self, outcomes: Votes) -> NDArray[Any]:
        """The mistakes so far, before each of these first rounds and after the last."""
        return np.concatenate(([0], np.abs(self.predictions[: len(outcomes)] - outcomes).cumsum()))

    def as_json(self) -> TableRunJson:
        """Everything but the arrays, so its size does not grow with the table."""
        return {
            "algorithm": self.algorithm,
            "title": self.title,
            "rounds": len(self.predictions) - self.unscored,
            "unscored": self.unscored,
            "lies": self.lies,
            "hindsight": self.hindsight,
            "mistakes": self.mistakes,
            "bound": self.bound,
            "broken_at": self.broken_at,
            "best_expert_mistakes": self.best_expert_mistakes,
        }


def parse_algorithm(name: object) -> str:
    if isinstance(name, str) and name in ALGORITHMS:
        return name
    raise Malformed(f"There is no algorithm {quoted(name)} for tables. They are {', '.join(ALGORITHMS)}.")


def _parse_lies(lies: object, rounds: int = 0) -> int:
    return parse_count(lies, "The best expert's number of mistakes k", most=max(MAX_TABLE_LIES, rounds))


def learner(name: str = "bw", *, experts: int | str | Collection[Hashable], lies: int | str) -> Learner:
    """A master algorithm that takes one round at a time, through `predict_one` and `learn_one`.

    `experts` is their number, or their names.
    """
    names = [] if isinstance(experts, str) or not isinstance(experts, Collection) else list(experts)
    if len(set(names)) < len(names):
        raise Malformed("Two experts have the same name.")
    count = parse_count(len(names) or experts, "The number of experts", 1, MAX_EXPERTS)
    master = ALGORITHMS[parse_algorithm(name)](count, _parse_lies(lies))
    master.names = {expert: place for place, expert in enumerate(names)}
    return master


def predict(
    advice: Any,
    outcomes: Any,
    algorithm: str = "bw",
    lies: int | str | None = None,
    progress: Progress | None = None,
) -> Run:
    """Run a master algorithm over `advice` (rounds × experts) and `outcomes` (0 or 1).

    Advice is 0, 1, a probability (above ½ says 1) or NaN to abstain. The last outcomes may be NaN:
    those rounds are predicted, and not scored.
    Without `lies`, k is the best expert's mistakes, which is hindsight.
    """
    return run_votes(*parse_rounds(advice, outcomes), algorithm, lies, progress)


def run_votes(
    votes: Votes, outcomes: Votes, algorithm: str, lies: int | str | None, progress: Progress | None = None
) -> Run:
    """`predict`, for rounds that are already parsed."""
    known, experts = len(outcomes), parse_count(votes.shape[1], "The number of experts", 1, MAX_EXPERTS)
    k = int(count_mistakes(votes, outcomes).min()) if lies is None else _parse_lies(lies, known)
    master = ALGORITHMS[parse_algorithm(algorithm)](experts, k)
    report, parts = progress or (lambda _: None), []
    for rows in blocks(known, experts, master.block):
        parts.append(master.learn_block(votes[rows], outcomes[rows]))
        report(rows.stop / len(votes))
    for rows in blocks(len(votes) - known, experts, master.block):
        parts.append(master.predict_block(votes[known:][rows]))
        report((known + rows.stop) / len(votes))
    return Run(
        algorithm=algorithm,
        lies=master.lies,
        hindsight=lies is None,
        predictions=np.concatenate(parts) if parts else np.zeros(0, np.int8),
        unscored=len(votes) - known,
        mistakes=master.mistakes,
        bound=master.bound,
        broken_at=master.broken_at,
        expert_mistakes=master.expert_mistakes,
    )
