"""The solver's front door."""

from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from numbers import Real

from chipgame.rules.errors import Malformed, quoted
from chipgame.rules.game import is_final, parse_variant
from chipgame.rules.numbers import Score
from chipgame.rules.position import parse_bins
from chipgame.solver.clock import Clock, OutOfTime
from chipgame.solver.counting import MEMORY, Counting
from chipgame.solver.randomized import TABLES, Randomized
from chipgame.solver.solution import Solution

Progress = Callable[[Score, Score], None]


class Solving:
    """Work on one position. Its `solution` is honest at any moment, even after an interrupt."""

    def __init__(self, bins: object, game: str) -> None:
        self.bins, self.game = parse_bins(bins), parse_variant(game)
        self.work: Counting | Randomized | None = None
        if not is_final(self.bins, self.game):
            self.work = Randomized(self.bins) if self.game == "randomized" else Counting(self.bins, self.game)

    def run(self, seconds: float, progress: Progress | None = None) -> None:
        if isinstance(seconds, bool) or not isinstance(seconds, Real) or not float(seconds) >= 0:
            raise Malformed(f"The time must be a number of seconds, 0 or more, not {quoted(seconds)}.")
        if work := self.work:
            with suppress(OutOfTime):
                work.improve(Clock(float(seconds), lambda: progress(*work.bounds()) if progress else None))

    def solution(self) -> Solution:
        if self.work:
            return self.work.solution()
        nothing = Fraction(0) if self.game == "randomized" else 0
        return Solution(self.bins, self.game, nothing, nothing, None, "weight")


def solve(
    bins: object, game: str = "ulam", seconds: float = 1.0, progress: Progress | None = None
) -> Solution:
    """The value of a position and a best split, or honest bounds if `seconds` run out.

    In a long run, `progress(lower, upper)` is called a few times a second.
    """
    solving = Solving(bins, game)
    solving.run(seconds, progress)
    return solving.solution()


def forget() -> None:
    """Clear what this process remembers between calls."""
    MEMORY.clear()
    TABLES.clear()
