"""What sets one game apart from the others. Callers ask it for a rule, and never which game it is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from chipgame.common.messages import Phase, Seat
from chipgame.common.numbers import Score
from chipgame.rules.moves import Move
from chipgame.rules.position import Bins

# The score still to come after outcome 0 and after outcome 1, or None where that would leave no chip.
Futures = Sequence[Score | None]


@dataclass(frozen=True, repr=False)
class Variant(ABC):
    name: ClassVar[str]
    # A round's phases in order, each with the seat that moves in it.
    turns: ClassVar[dict[Phase, Seat]]
    maximizer: ClassVar[Seat]
    # The score before the first round. It is a Fraction where scores need not be whole.
    zero: ClassVar[Score] = 0
    takes_probabilities: ClassVar[bool] = False

    # The game's words: for its score, its last move and that move's two sides, and for what Paul can be sure of.
    unit: ClassVar[str]
    outcome: ClassVar[str]
    sides: ClassVar[tuple[str, str]]
    claim: ClassVar[str]

    def __repr__(self) -> str:
        return self.name

    def after(self, phase: Phase) -> Phase:
        phases = list(self.turns)
        return phases[(phases.index(phase) + 1) % len(phases)]

    @abstractmethod
    def is_final(self, bins: Bins) -> bool:
        """Whether the game ends at this position."""

    @abstractmethod
    def cost(self, prediction: Score | None, outcome: int) -> Score:
        """What a round adds to the score."""

    @abstractmethod
    def side_move(self, side: int) -> Move:
        """Carol's move when she goes with one side."""

    @abstractmethod
    def worth_of_split(self, futures: Futures) -> Score:
        """The rest of the round and of the game, after Carol's best reply. It rises with either future."""

    def worth_of_prediction(self, prediction: Score | None, futures: Futures) -> Score:
        """The same once only the outcome is left, which the maximizer picks."""
        return max(
            self.cost(prediction, side) + later for side, later in enumerate(futures) if later is not None
        )

    def accepted(self, prediction: Score) -> Score:
        """A prediction as the game keeps it, or the reason why it cannot be made."""
        return prediction

    def goals(self, value: int) -> dict[Seat, int]:
        """The q at which each seat should weigh a position of this value."""
        return {"paul": value, "carol": value}
