"""What a level asks for. Every goal is a score that is worked out, and a level's hints lead to that score."""

from abc import ABC, abstractmethod
from functools import cache, partial
from typing import ClassVar

from chipgame.coach.hints import Hint, hint
from chipgame.coach.review import Slip, review
from chipgame.players.match import Match, Settings
from chipgame.rules.game import Seat
from chipgame.rules.moves import Move
from chipgame.solver.solve import solve

# Far more than any level needs, so that a busy machine gives the same answer.
_solve = partial(solve, seconds=30)


class Aim(ABC):
    """`label` stands beside the goal, and `meaning` explains it."""

    label: ClassVar[str]
    meaning: ClassVar[str]
    # Whether the goal is par. Only then do par, the marks on the futures and the review speak of the goal.
    is_par: ClassVar[bool] = False
    has_hints: ClassVar[bool] = True

    @abstractmethod
    def goal(self, settings: Settings) -> int:
        """The score to reach."""

    def hint(self, match: Match, tries: list[Move]) -> Hint:
        """Its `worth` counts the score so far."""
        return hint(match.game, tries, cache(_solve))

    def slips(self, match: Match, seat: Seat) -> list[Slip]:
        """The moves of `seat` that gave something away, each with a better one."""
        return [slip for slip in review(match).slips if slip.seat == seat]


class Par(Aim):
    label = "Par"
    meaning = "The score when both sides play perfectly."
    is_par = True

    def goal(self, settings: Settings) -> int:
        par = _solve(settings.setup.bins, settings.setup.variant).value
        assert isinstance(par, int)
        return par


PAR = Par()
