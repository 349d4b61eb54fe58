"""What sets one game apart from the others. Callers ask it for a rule, and never which game it is."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from chipgame.common.errors import Malformed
from chipgame.common.messages import Phase, Seat
from chipgame.common.numbers import MAX_LIES, Score
from chipgame.rules import position
from chipgame.rules.moves import Move
from chipgame.rules.position import Bins, Shares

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
    # Whether Carol's move is made of fractions, so that nobody can try them all or vote on one.
    takes_probabilities: ClassVar[bool] = False
    # Whether a chip is out after k mistakes.
    has_lies: ClassVar[bool] = True
    # Whether its goals are set by the weights W_q, at one q.
    is_weighed: ClassVar[bool] = True
    most_bins: ClassVar[int] = MAX_LIES + 1

    # The game's words: for its score, its last move and that move's two sides, and for what Paul can be sure of.
    unit: ClassVar[str]
    outcome: ClassVar[str]
    sides: ClassVar[tuple[str, str]]
    claim: ClassVar[str]

    # The rounds that are left, in a game that has a set number of them.
    rounds: int | None = None

    def __repr__(self) -> str:
        return self.name

    @property
    def kind(self) -> Variant:
        """The member of VARIANTS that this is a state of."""
        return self

    @property
    def later(self) -> Variant:
        """The game a round from now, in which the successors are played."""
        return self

    def lasting(self, rounds: object) -> Variant:
        """The game with this many rounds to go, from a number as people type it, or from None."""
        if rounds is not None:
            raise Malformed(f"The game {self} has no set number of rounds. Leave out T.")
        return self

    def facing(self, stake: Shares) -> Variant:
        """The game once this stake is on the table."""
        return self

    def start(self, chips: object, lies: object = None) -> Bins:
        return position.start(chips, lies if self.has_lies else 0)

    def parse_bins(self, value: object) -> Bins:
        return position.parse_bins(value, self.most_bins)

    @property
    def first_phase(self) -> Phase:
        return next(iter(self.turns))

    def after(self, phase: Phase) -> Phase:
        phases = list(self.turns)
        return phases[(phases.index(phase) + 1) % len(phases)]

    @abstractmethod
    def is_final(self, bins: Bins) -> bool:
        """Whether the game ends at this position."""

    def successors(self, bins: Bins, split: Bins) -> tuple[Bins, Bins]:
        return position.successors(bins, split)

    def window(self, bins: Bins) -> slice:
        """The bins of a position that the board keeps. Each one dropped from the front takes 1 off the score."""
        return slice(0, len(bins))

    # The rest are rules of a round that ends in one of two outcomes.

    def cost(self, prediction: Score | None, outcome: int) -> Score:
        """What a round costs."""
        raise NotImplementedError

    def side_move(self, side: int) -> Move:
        """Carol's move when she goes with one side."""
        raise NotImplementedError

    def worth_of_split(self, futures: Futures) -> Score:
        """The rest of the round and of the game, after Carol's best reply. It rises with either future."""
        raise NotImplementedError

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
