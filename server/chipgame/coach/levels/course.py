"""The levels of each seat, in order. A level's name is stored with a player's stars, so it never changes."""

from typing import NamedTuple

from chipgame.coach.levels.goals import PAR, Aim
from chipgame.common.numbers import Score
from chipgame.players.bot import Setup
from chipgame.players.settings import Settings
from chipgame.rules.game import Seat, other
from chipgame.rules.games import PREDICTION, ULAM, Variant
from chipgame.rules.position import Bins


class Level(NamedTuple):
    """The player takes `seat`, and `settings` names the bot in the other."""

    name: str
    seat: Seat
    settings: Settings
    title: str
    idea: str
    shows_weights: bool
    aim: Aim

    def goal(self) -> int:
        """It may take a search, so a server asks its workers."""
        return self.aim.goal(self.settings)

    @property
    def wants_more(self) -> bool:
        """Whether the player wants the score high."""
        return self.settings.setup.variant.maximizer == self.seat

    def meets(self, score: Score, goal: int) -> bool:
        """Whether a finished game's score is as good as the goal, or better."""
        return score >= goal if self.wants_more else score <= goal


def _level(
    seat: Seat, name: str, game: Variant, bins: Bins, bot: str, title: str, idea: str, weights: bool = True
) -> Level:
    return Level(name, seat, Settings(Setup(game, bins), **{other(seat): bot}), title, idea, weights, PAR)


LEVELS = (
    _level("paul", "four-suspects", ULAM, (4,), "halving", "Four suspects", "Ask about half of them.", False),
    _level(
        "paul", "split-the-vote", PREDICTION, (8,), "halving", "Split the vote", "Split them evenly.", False
    ),
    _level("paul", "one-lie", ULAM, (4, 0), "halving", "One lie", "She may now lie once.", False),
    _level(
        "paul",
        "pennies",
        PREDICTION,
        (5, 0),
        "bw",
        "Pennies",
        "Even up the two futures with the light chips.",
    ),
    _level(
        "carol", "the-crowd", PREDICTION, (7,), "halving", "The crowd", "Go with the larger group.", False
    ),
    _level(
        "carol", "spare-life", PREDICTION, (5, 0), "spencer", "A spare life", "Each may be wrong once.", False
    ),
    _level("carol", "the-liar", ULAM, (5, 0), "spencer", "The liar", "Keep the heavier future."),
)
BY_NAME = {level.name: level for level in LEVELS}


def course(seat: Seat) -> list[Level]:
    return [level for level in LEVELS if level.seat == seat]
