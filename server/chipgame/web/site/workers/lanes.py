"""Which calculation runs when, so that a slow one never delays a quick one.

Nobody knows beforehand how long a job will take. Each starts in the first lane and moves down as it uses up a
lane's allowance. If the next lane is full, it stays until another job needs its place, and is then stopped, to
start again further down.
"""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from weakref import WeakValueDictionary

from gevent.lock import Semaphore

from chipgame.common.errors import Unavailable
from chipgame.web.site.workers.pool import Pool
from chipgame.web.site.workers.process import Kind

# The processor's seconds in each lane: a puzzle or a question, a chart or a review, and a search.
_ALLOWANCES = (0.1, 1.0, inf)
_MOST_SECONDS = 30
_MOST_WAITING = 2000

BUSY = "The solver is busy with other people's positions. Try again in a moment."


@dataclass(eq=False)
class Job:
    """`call` is encoded. Jobs of one `kind` queue behind each other, and the kinds take turns.

    One that is known to be `long` starts in the last lane.
    """

    call: bytes
    kind: Hashable
    long: bool = False
    askers: int = 0


class Abandoned(Unavailable):
    """Nobody was waiting for the job, so it was stopped."""


class _Displaced(Exception):
    """The job has had its time in this lane, and another needs its place."""


class _Lane:
    def __init__(self, places: int, allowance: float) -> None:
        self.allowance, self.places = allowance, Semaphore(places)
        self._waiting: set[Job] = set()
        self._lines: WeakValueDictionary[Hashable, Semaphore] = WeakValueDictionary()

    def enter(self, job: Job) -> None:
        self._waiting.add(job)
        try:
            with self._lines.setdefault(job.kind, Semaphore()):
                self.places.acquire()
        finally:
            self._waiting.remove(job)

    @property
    def is_needed(self) -> bool:
        return self.places.locked() and any(job.askers for job in self._waiting)


def _check_wanted(job: Job) -> None:
    if not job.askers:
        raise Abandoned(BUSY)


class Lanes:
    def __init__(self, places: int) -> None:
        self._lanes = [_Lane(places, allowance) for allowance in _ALLOWANCES]
        self.pool = Pool(places * len(_ALLOWANCES) + 1, _MOST_WAITING, niceness=10, busy=BUSY)

    def run(self, job: Job) -> bytes:
        """The job's pickled result."""
        at = len(self._lanes) - 1 if job.long else 0

        def on_tick(used: float) -> None:
            nonlocal at
            # A job that is nearly done costs less to finish than its worker costs to replace.
            if used > _ALLOWANCES[0]:
                _check_wanted(job)
                self.pool.keep_spare()
            if used > self._lanes[at].allowance:
                if self._lanes[at + 1].places.acquire(blocking=False):
                    self._lanes[at].places.release()
                    at += 1
                elif self._lanes[at].is_needed:
                    raise _Displaced

        with self.pool.reserved():
            while True:
                self._lanes[at].enter(job)
                try:
                    with suppress(_Displaced):
                        _check_wanted(job)
                        return self.pool.exchange(job.call, _MOST_SECONDS, {Kind.TICK: on_tick})
                finally:
                    self._lanes[at].places.release()
                at += 1
