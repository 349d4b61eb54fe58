"""What the solver knows about a position."""

from dataclasses import dataclass
from typing import Any, Literal

from chipgame.rules.game import Variant
from chipgame.rules.numbers import Score, decimals, score_json
from chipgame.rules.position import Bins
from chipgame.rules.weights import weight

Reason = Literal["weight", "residue", "translation", "search"]


@dataclass(frozen=True, slots=True)
class Solution:
    """The value lies from `lower` to `upper`.

    `split` attains Paul's bound: `upper` in `ulam`, else `lower`. It is None only once the game is over.
    `reason` says why he cannot beat the other bound.
    """

    bins: Bins
    game: Variant
    lower: Score
    upper: Score
    split: Bins | None
    reason: Reason

    @property
    def value(self) -> Score | None:
        """The exact value, or None if the bounds have not met."""
        return self.lower if self.lower == self.upper else None

    @property
    def explanation(self) -> str:
        """Why Paul can do no better, in a sentence."""
        if self.split is None:
            return "One chip is left, so the game is over."
        if self.game == "randomized":
            if self.reason == "weight":
                return f"Binning holds Carol's loss to {in_words(self.upper)}, however Paul splits."
            return (
                f"A search of every split shows that none makes Carol lose more than {in_words(self.upper)}."
            )
        ulam = self.game == "ulam"
        q = int(self.lower - 1 if ulam else self.upper + 1)
        claim = (
            f"Paul cannot be sure after {_counted(q, 'question')}"
            if ulam
            else f"Paul cannot force {_counted(q, 'mistake')}"
        )
        total, room = f"W_{q} = {weight(self.bins, q):,}", f"2^{q} = {1 << q:,}"
        match self.reason:
            case "weight":
                return f"{claim}: the weight {total} is {'more' if ulam else 'less'} than {room}."
            case "residue":
                return (
                    f"{claim}: the weight {total} would allow it, against {room}, "
                    "but whole chips cannot be split evenly enough in the first rounds."
                )
            case "translation":
                return (
                    f"{claim}: with one lie fewer he would still need {_counted(q - 2, 'question')}, "
                    "and a lie costs at least 3 more."
                )
            case "search":
                return (
                    f"{claim}: the weight {total} would allow it, against {room}, "
                    "but a complete search shows that every split fails."
                )

    def as_json(self) -> dict[str, Any]:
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


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def in_words(loss: Score) -> str:
    return str(loss) if loss.denominator == 1 else f"{loss} (about {float(loss):.4f})"
