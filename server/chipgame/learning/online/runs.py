"""`chipgame.predict` and `chipgame.learner`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from chipgame.learning.online.advice import Counts, Votes, blocks, count_mistakes, parse_rounds
from chipgame.learning.online.conservative import BWLearner, EBWLearner
from chipgame.learning.online.counting import BinningLearner, BWPrimeLearner, WMLearner
from chipgame.learning.online.learner import Learner
from chipgame.rules.errors import Malformed, quoted
from chipgame.rules.numbers import parse_count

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


@dataclass(frozen=True, eq=False)
class Run:
    """One algorithm's pass over a table. If the data broke k in round `broken_at`, `bound` is None."""

    algorithm: str
    lies: int
    hindsight: bool
    predictions: NDArray[Any]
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

    def as_json(self) -> dict[str, Any]:
        """Everything but the arrays, so its size does not grow with the table."""
        return {
            "algorithm": self.algorithm,
            "title": self.title,
            "rounds": len(self.predictions),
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


def parse_table_lies(lies: object) -> int:
    return parse_count(lies, "The best expert's number of mistakes k", most=MAX_TABLE_LIES)


def learner(name: str = "bw", *, experts: int | str, lies: int | str) -> Learner:
    """A master algorithm that takes one round at a time, through `predict_one` and `learn_one`."""
    count = parse_count(experts, "The number of experts", 1, MAX_EXPERTS)
    return ALGORITHMS[parse_algorithm(name)](count, parse_table_lies(lies))


def predict(
    advice: ArrayLike,
    outcomes: ArrayLike,
    algorithm: str = "bw",
    lies: int | str | None = None,
    progress: Progress | None = None,
) -> Run:
    """Run a master algorithm over `advice` (rounds × experts) and `outcomes` (0 or 1).

    Advice is 0, 1, a probability (above ½ says 1) or NaN to abstain.
    Without `lies`, k is the best expert's mistakes, which is hindsight.
    """
    return run_votes(*parse_rounds(advice, outcomes), algorithm, lies, progress)


def run_votes(
    votes: Votes, outcomes: Votes, algorithm: str, lies: int | str | None, progress: Progress | None = None
) -> Run:
    """`predict`, for rounds that are already parsed."""
    k = int(count_mistakes(votes, outcomes).min()) if lies is None else lies
    master = learner(algorithm, experts=votes.shape[1], lies=k)
    parts = []
    for rows in blocks(len(votes), master.experts, master.block):
        parts.append(master.learn_block(votes[rows], outcomes[rows]))
        if progress:
            progress(master.rounds / len(votes))
    return Run(
        algorithm=algorithm,
        lies=master.lies,
        hindsight=lies is None,
        predictions=np.concatenate(parts) if parts else np.zeros(0, np.int8),
        mistakes=master.mistakes,
        bound=master.bound,
        broken_at=master.broken_at,
        expert_mistakes=master.expert_mistakes,
    )
