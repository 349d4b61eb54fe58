"""The server's way to its workers: positions for the solver, and every other calculation as a study."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import gevent
from cachetools import LRUCache

from chipgame.common.errors import Unavailable
from chipgame.rules.games import Variant
from chipgame.rules.position import Bins
from chipgame.solver.solution import Solution
from chipgame.solver.solve import solve
from chipgame.web.site.workers.lanes import BUSY, Job, Lanes
from chipgame.web.site.workers.pool import Pool, encode_call
from chipgame.web.site.workers.studies import Studies

T = TypeVar("T")

_GLANCE = 0.02
_THINK = 0.8
_GRACE = 10


class Calculator:
    """A bot's move waits for a position, so positions have workers of their own.

    Each gets a glance, and only a hard one goes on to a longer search. So an easy one never queues behind that.
    """

    def __init__(self, workers: int) -> None:
        self._quick = Pool(1, queue=1000, niceness=0, busy=BUSY)
        self._slow = Pool(workers, queue=workers, niceness=10, busy=BUSY)
        self._lanes = Lanes(workers)
        self.studies = Studies(self._lanes)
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
        """Any other work, such as a review or a puzzle. Its result is shared, so the function must be pure."""
        result: T = self.studies.result(Job(encode_call(function, *arguments), function))
        return result

    @property
    def pools(self) -> list[Pool]:
        return [self._quick, self._slow, self._lanes.pool]
