"""The lesson's outline, and the example that each step works on. static/lesson has the words and pictures."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from chipgame.lesson import exercises, facts
from chipgame.lesson.exercises import Exercise
from chipgame.players.bot import Setup
from chipgame.players.match import Settings
from chipgame.rules.games import PREDICTION, RANDOMIZED, ULAM
from chipgame.rules.position import start

# One of the messages in messages.py.
Facts = Mapping[str, object]

PERFECT = start(16, 1)
# Where Spencer's Paul has brought PERFECT after two rounds.
MIDGAME = (4, 8)

_PREDICTION = Setup(PREDICTION, PERFECT)

EXERCISES = {
    "halving": Exercise(Settings(Setup(PREDICTION, start(8, 0)), paul="spencer")),
    "bins": Exercise(Settings(_PREDICTION, paul="spencer")),
    "upper": Exercise(Settings(_PREDICTION, carol="bw"), exercises.carols_weight),
    "pennies": Exercise(Settings(_PREDICTION, carol="optimal"), exercises.pauls_reach),
    "ulam": Exercise(Settings(Setup(ULAM, PERFECT), carol="spencer")),
    "coin": Exercise(Settings(Setup(RANDOMIZED, PERFECT), paul="optimal"), exercises.last_chip),
}


class Step(NamedTuple):
    """`facts` works out its numbers. A step that takes the reader's own N and k has only its first example."""

    name: str
    title: str
    facts: Callable[[], Facts]


def _step(name: str, title: str, work: Callable[..., Facts], *example: object) -> Step:
    return Step(name, title, partial(work, *example))


def _game(name: str, title: str) -> Step:
    return _step(name, title, exercises.introduction, EXERCISES[name])


CHAPTERS: dict[str, list[Step]] = {
    "Halving": [_game("halving", "One expert is never wrong")],
    "The bins": [
        _game("bins", "Everybody slips"),
        _step("heads", "Whom do you trust?", facts.dilemma, (4, 5)),
    ],
    "Why binomials": [
        _step("futures", "A chip weighs its futures", facts.pascal, 2, 5),
        _step("sharing", "A split shares the weight", facts.sharing, MIDGAME),
    ],
    "The upper bound": [
        _game("upper", "Try to break her promise"),
        _step("upper-proof", "Carol's proof", facts.example, PERFECT),
    ],
    "The lower bound": [
        _game("pennies", "Balance with pennies"),
        _step("tree", "Every line at once", facts.tree, PERFECT),
        _step("lower-proof", "Paul's proof", facts.balances, PERFECT),
    ],
    "The bounds meet": [
        _step("meet", "No room between", facts.balances, PERFECT),
        _step("rivals", "Would other weights do?", facts.attacks, start(10, 2), "bw", "wm"),
    ],
    "The crack": [
        _step("parity", "Chips do not cut in half", facts.parity, start(29, 1)),
        _step("enhanced", "A tighter promise", facts.attacks, start(29, 1), "bw", "ebw"),
        _step("solver", "Beyond any formula here", facts.attacks, start(4, 3), "ebw", "optimal"),
    ],
    "The mirror": [
        _game("ulam", "Questions, with a lie"),
        _step("packing", "Packing and covering", facts.packings, PERFECT, 4),
    ],
    "A coin flip": [
        _game("coin", "Let Carol flip a coin"),
        _step("continuous", "Experts that pour", facts.opening, start(16, 2)),
    ],
    "Sandbox": [_step("sandbox", "Your own N and k", facts.opening, start(100, 2))],
}

STEPS = {step.name: step for steps in CHAPTERS.values() for step in steps}
