"""What every bot is: a value that gives a move with its reason, and learns from a finished round."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from chipgame.rules.game import Game, Round, Seat, Variant
from chipgame.rules.moves import Move, Outcome, Prediction
from chipgame.rules.position import Bins

if TYPE_CHECKING:
    from chipgame.solver.solution import Solution

Oracle = Callable[[Bins, Variant], "Solution"]


class Setup(NamedTuple):
    """What a bot knows before the first round."""

    variant: Variant
    bins: Bins
    seed: int = 0
    beta: Fraction | None = None


class Reason(NamedTuple):
    """A sentence with {named} gaps, and the numbers that fill them, so that a page can set each number well."""

    text: str
    numbers: dict[str, str]

    def __str__(self) -> str:
        return self.text.format_map(self.numbers)

    def as_json(self) -> dict[str, Any]:
        return {"text": self.text, "numbers": self.numbers}


class Ply(NamedTuple):
    """One move. A person's has no reason."""

    move: Move
    reason: Reason | None = None


def because(move: Move, text: str, /, **numbers: int | Fraction | str) -> Ply:
    return Ply(move, Reason(text, {name: str(number) for name, number in numbers.items()}))


class Bot:
    """`name` is public, `title` and `summary` are for people, and `games` lists where the bot makes sense."""

    seat: ClassVar[Seat]
    name: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    games: ClassVar[tuple[Variant, ...]]
    # Whether the bot counts the votes of chips that are out, so that Paul should be able to split them.
    hears_out: ClassVar[bool] = False
    # Whether its move depends on nothing but the counts on the board, so that `worst_case` can search it.
    positional: ClassVar[bool] = True

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    def decide(self, game: Game, oracle: Oracle) -> Ply:
        raise NotImplementedError

    def after(self, played: Round) -> Self:
        """The bot once it has seen a round. Most read all they need from the board."""
        return self

    def dice(self, game: Game) -> Random:
        """The same seed and the same point of a game always give the same throw."""
        return Random(f"{self.setup.seed} {len(game.rounds)} {game.phase}")


class Paul(Bot):
    seat = "paul"

    def split(self, game: Game, oracle: Oracle) -> Ply:
        raise NotImplementedError

    def outcome(self, game: Game, oracle: Oracle) -> Ply:
        """Make Carol wrong."""
        return because(Outcome(int(game.prediction == 0)), "I pick the outcome that makes Carol wrong.")

    def decide(self, game: Game, oracle: Oracle) -> Ply:
        if game.phase == "split":
            return self.split(game, oracle)
        return forced_outcome(game) or self.outcome(game, oracle)


class Carol(Bot):
    seat = "carol"

    def choose(self, game: Game, oracle: Oracle) -> Ply:
        raise NotImplementedError

    def decide(self, game: Game, oracle: Oracle) -> Ply:
        return (game.variant == "ulam" and forced_outcome(game)) or self.choose(game, oracle)


def forced_outcome(game: Game) -> Ply | None:
    outcomes = game.outcomes
    if len(outcomes) > 1:
        return None
    return because(Outcome(outcomes[0]), "I have no choice: the other way would remove every chip.")


def side_move(game: Game, side: int) -> Move:
    """Carol's move for a side: her answer in `ulam`, and otherwise her prediction."""
    return Outcome(side) if game.variant == "ulam" else Prediction(side)
