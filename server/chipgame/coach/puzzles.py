"""Puzzles that the solver sets: positions where every way of halving the bins gives something away."""

from collections.abc import Iterator
from datetime import date
from functools import cache
from itertools import islice, product
from random import Random
from typing import Any, NamedTuple

from chipgame.coach.hints import cost_of
from chipgame.rules.game import Game, Variant
from chipgame.rules.moves import Split
from chipgame.rules.numbers import decimals
from chipgame.rules.position import Bins
from chipgame.rules.weights import weight
from chipgame.solver.solve import solve
from chipgame.theory.binomial import covering_bound

PUZZLES_A_LEVEL = 12


class Level(NamedTuple):
    """`most` is the most chips in each bin. More bins make a split harder to work out."""

    title: str
    most: Bins


LEVELS = (
    Level("Easy", (9, 24)),
    Level("Medium", (4, 8, 24)),
    Level("Tricky", (4, 6, 10, 24)),
    Level("Hard", (2, 3, 6, 10, 30)),
)


class Puzzle(NamedTuple):
    variant: Variant
    bins: Bins
    value: int

    def as_json(self) -> dict[str, Any]:
        return {"game": self.variant, "bins": decimals(self.bins), "value": self.value}


def _tight(level: Level, dice: Random) -> Game | None:
    """A position with little weight to spare, as only there does a split have to be exact."""
    heavy = tuple(dice.randint(index == 0, most) for index, most in enumerate(level.most[:-1]))
    variant: Variant = "ulam" if dice.getrandbits(1) else "prediction"
    q = covering_bound((*heavy, 0)) + dice.randint(1, 2)
    pennies = (1 << q) - weight((*heavy, 0), q) + dice.randint(0, 2) * (-1 if variant == "ulam" else 1)
    return Game.begin(variant, (*heavy, pennies)) if 0 < pennies <= level.most[-1] else None


def _is_puzzle(game: Game) -> bool:
    halvings = product(*({count // 2, (count + 1) // 2} for count in game.bins))
    return all(cost_of(game, Split(split), solve).lower > 0 for split in halvings)


def _drawn(level: int, seed: str) -> Iterator[Puzzle]:
    dice, seen = Random(f"{level} {seed}"), set()
    while True:
        game = _tight(LEVELS[level], dice)
        if game and (game.variant, game.bins) not in seen:
            seen.add((game.variant, game.bins))
            if _is_puzzle(game):
                yield Puzzle(game.variant, game.bins, int(solve(game.bins, game.variant).lower))


@cache
def _course(level: int) -> list[Puzzle]:
    return sorted(
        islice(_drawn(level, "course"), PUZZLES_A_LEVEL), key=lambda found: (found.value, sum(found.bins))
    )


def puzzle(level: int, number: int) -> Puzzle:
    """A level's puzzles are always the same, shortest first."""
    return _course(level)[number]


def daily_level(day: date) -> int:
    """The week begins easy and ends hard."""
    return day.weekday() * len(LEVELS) // 7


def daily(day: date) -> Puzzle:
    return next(_drawn(daily_level(day), day.isoformat()))
