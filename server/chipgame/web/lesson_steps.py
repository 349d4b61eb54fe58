"""The lesson's outline, and the example that each step works on. static/lesson has the words and pictures."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from chipgame.coach.views import View
from chipgame.rules.position import start
from chipgame.web import lesson_views as views

PERFECT = start(16, 1)
# Where Spencer's Paul has brought PERFECT after two rounds.
MIDGAME = (4, 8)


class Step(NamedTuple):
    """`facts` works out its numbers. A step that takes the reader's own N and k has only its first example."""

    name: str
    title: str
    facts: Callable[[], View]


def _step(name: str, title: str, facts: Callable[..., View], *example: object) -> Step:
    return Step(name, title, partial(facts, *example))


CHAPTERS: dict[str, list[Step]] = {
    "Halving": [_step("halving", "One expert is never wrong", views.example, start(8, 0))],
    "The bins": [
        _step("bins", "Everybody slips", views.example, PERFECT),
        _step("heads", "Whom do you trust?", views.dilemma, (4, 5)),
    ],
    "Why binomials": [
        _step("futures", "A chip weighs its futures", views.pascal, 2, 5),
        _step("sharing", "A split shares the weight", views.example, MIDGAME),
    ],
    "The upper bound": [
        _step("upper", "Try to break her promise", views.example, PERFECT),
        _step("upper-proof", "Carol's proof", views.example, PERFECT),
    ],
    "The lower bound": [
        _step("pennies", "Balance with pennies", views.example, PERFECT),
        _step("tree", "Every line at once", views.tree, PERFECT),
        _step("lower-proof", "Paul's proof", views.balances, PERFECT),
    ],
    "The bounds meet": [
        _step("meet", "No room between", views.balances, PERFECT),
        _step("rivals", "Would other weights do?", views.attacks, start(10, 2), "bw", "wm"),
    ],
    "The crack": [
        _step("parity", "Chips do not cut in half", views.parity, start(29, 1)),
        _step("enhanced", "A tighter promise", views.attacks, start(29, 1), "bw", "ebw"),
        _step("solver", "Beyond any formula here", views.attacks, start(4, 3), "ebw", "optimal"),
    ],
    "The mirror": [
        _step("ulam", "Questions, with a lie", views.mirror, PERFECT),
        _step("packing", "Packing and covering", views.packings, PERFECT, 4),
    ],
    "A coin flip": [
        _step("coin", "Let Carol flip a coin", views.coin, PERFECT),
        _step("continuous", "Experts that pour", views.opening, start(16, 2)),
    ],
    "Sandbox": [_step("sandbox", "Your own N and k", views.opening, start(100, 2))],
}

STEPS = {step.name: step for steps in CHAPTERS.values() for step in steps}
