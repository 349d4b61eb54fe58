"""Calculations that a page asks for. A whole class asks for the same one at once, so each is done only once."""

import pickle
from contextlib import suppress
from copy import copy
from hashlib import sha256
from typing import Any

import gevent
from cachetools import TTLCache
from gevent.lock import Semaphore

from chipgame.common.errors import Refusal
from chipgame.store.pacing import give_way
from chipgame.web.site.workers.lanes import Abandoned, Job, Lanes

_KEPT_BYTES = 32 * 2**20
_ENTRY_BYTES = 300
# Some results are cut short by the clock, and a quieter moment may do better.
_KEPT_SECONDS = 600


class Studies:
    def __init__(self, lanes: Lanes) -> None:
        self._lanes = lanes
        self._results: TTLCache[bytes, bytes] = TTLCache(
            _KEPT_BYTES, _KEPT_SECONDS, getsizeof=lambda result: len(result) + _ENTRY_BYTES
        )
        self._under_way: dict[bytes, tuple[Job, gevent.Greenlet[..., bytes | Refusal]]] = {}
        self._turnstile = Semaphore()

    def has(self, job: Job) -> bool:
        """Whether the same is already done, or being done."""
        key = _key(job)
        return key in self._results or key in self._under_way

    def result(self, job: Job) -> Any:
        """Each asker gets a copy of their own."""
        key = _key(job)
        return pickle.loads(self._results.get(key) or self._awaited(key, job))

    def _awaited(self, key: bytes, job: Job) -> bytes:
        if key not in self._under_way:
            self._under_way[key] = job, gevent.spawn(self._run, key, job)
        job, running = self._under_way[key]
        job.askers += 1
        try:
            outcome: bytes | Refusal = running.get()
            if job.askers > 1:
                # They all wake at once, and answering them in one go would hold up the players.
                with self._turnstile:
                    give_way()
        finally:
            job.askers -= 1
        if isinstance(outcome, Abandoned):
            # This asker came just as the job was being stopped.
            return self._awaited(key, job)
        if isinstance(outcome, Refusal):
            raise copy(outcome)
        return outcome

    def _run(self, key: bytes, job: Job) -> bytes | Refusal:
        try:
            result = self._lanes.run(job)
        except Refusal as refusal:
            return refusal
        finally:
            del self._under_way[key]
        # The cache refuses a result that is larger than all of it.
        with suppress(ValueError):
            self._results[key] = result
        return result


def _key(job: Job) -> bytes:
    return sha256(job.call).digest()
