"""The server's way to the solver: a bounded cache in front of two lanes of workers."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import gevent
from cachetools import LRUCache

from chipgame.rules.errors import Unavailable
from chipgame.rules.game import Variant
from chipgame.rules.position import Bins
from chipgame.solver.solution import Solution
from chipgame.solver.solve import solve
from chipgame.web.workers import Pool

T = TypeVar("T")

_GLANCE = 0.02
_THINK = 0.8
_GRACE = 10
_BUSY = "The solver is busy with other people's positions. Try again in a moment."


class Solver:
    """Every position gets a glance in the quick lane, and only a hard one goes on to the slow lane.

    So an easy position never queues behind a long search.
    """

    def __init__(self, workers: int) -> None:
        self._quick = Pool(1, queue=1000, niceness=0, busy=_BUSY)
        self._slow = Pool(workers, queue=workers, niceness=10, busy=_BUSY)
        self._studies = Pool(workers, queue=100, niceness=10, busy=_BUSY)
        self._known: LRUCache[tuple[Bins, Variant], Solution] = LRUCache(10_000)
        self._under_way: dict[tuple[Bins, Variant], gevent.Greenlet[..., Solution]] = {}

    def __call__(self, bins: Bins, game: Variant) -> Solution:
        """Honest bounds at worst: it never refuses, so a bot always has a move."""
        key = (bins, game)
        if known := self._known.get(key):
            return known
        # A class asks about the same position at the same moment.
        if key not in self._under_way:
            self._under_way[key] = gevent.spawn(self._solve, bins, game)
        found: Solution = self._under_way[key].get()
        return found

    def _solve(self, bins: Bins, game: Variant) -> Solution:
        found = None
        try:
            with suppress(Unavailable):
                found = self._quick.run(solve, bins, game, _GLANCE, seconds=_GRACE)
                if found.value is None:
                    found = self._slow.run(solve, bins, game, _THINK, seconds=_GRACE)
                self._known[bins, game] = found
            return found or solve(bins, game, 0)
        finally:
            del self._under_way[bins, game]

    def study(self, function: Callable[..., T], *arguments: Any) -> T:
        """A longer piece of work, such as a review, a puzzle or a worst case."""
        return self._studies.run(function, *arguments, seconds=30)

    @property
    def pools(self) -> list[Pool]:
        return [self._quick, self._slow, self._studies]
