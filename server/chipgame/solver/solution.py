"""What the solver knows about a position."""

from dataclasses import dataclass, field
from typing import Literal

from chipgame.common.messages import SolutionJson
from chipgame.common.numbers import Score, decimals, score_json
from chipgame.rules.position import Bins

Reason = Literal["weight", "residue", "translation", "search"]


@dataclass(frozen=True, slots=True)
class Solution:
    """The value lies from `lower` to `upper`.

    `split` attains Paul's bound: `upper` in `ulam`, else `lower`. It is None only once the game is over.
    `reason` says why he cannot beat the other bound, and `explanation` says it in a sentence.
    """

    bins: Bins
    game: str
    lower: Score
    upper: Score
    split: Bins | None
    reason: Reason
    explanation: str = field(repr=False)

    @property
    def value(self) -> Score | None:
        """The exact value, or None if the bounds have not met."""
        return self.lower if self.lower == self.upper else None

    def as_json(self) -> SolutionJson:
        return {
            "bins": decimals(self.bins),
            "game": self.game,
            "value": None if self.value is None else score_json(self.value),
            "lower": score_json(self.lower),
            "upper": score_json(self.upper),
            "split": None if self.split is None else decimals(self.split),
            "reason": self.reason,
            "explanation": self.explanation,
        }


def in_words(loss: Score) -> str:
    return str(loss) if loss.denominator == 1 else f"{loss} (about {float(loss):.4f})"
