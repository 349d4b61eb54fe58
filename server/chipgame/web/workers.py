"""Pools of worker processes, so that no calculation holds up the server.

Pipes and greenlets take the place of ProcessPoolExecutor, whose threads do not mix with gevent.
"""

import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import gevent
from gevent.lock import Semaphore
from gevent.subprocess import PIPE, Popen

from chipgame.rules.errors import Unavailable

T = TypeVar("T")


class Pool:
    """Up to `size` processes, started on demand, with up to `queue` calls waiting for them."""

    def __init__(self, size: int, queue: int, niceness: int, busy: str) -> None:
        self._free = Semaphore(size)
        self._room, self._niceness, self._busy = size + queue, niceness, busy
        self._idle: list[Popen[bytes]] = []
        self._all: set[Popen[bytes]] = set()

    @contextmanager
    def reserved(self) -> Iterator[None]:
        """Hold a place in the queue, or refuse at once if there is none."""
        if not self._room:
            raise Unavailable(self._busy)
        self._room -= 1
        try:
            yield
        finally:
            self._room += 1

    def run(
        self,
        function: Callable[..., T],
        *arguments: Any,
        seconds: float,
        progress: Callable[..., None] | None = None,
        retire: bool = False,
    ) -> T:
        """Call a module-level function in a worker, which is killed if it takes more than `seconds`.

        With `retire` the worker ends afterwards, which gives all its memory back.
        """
        with self.reserved(), self._free:
            worker = self._worker()
            try:
                return self._call(worker, function, arguments, seconds, progress)
            finally:
                if retire and worker in self._idle:
                    self._idle.remove(worker)
                    self._end(worker)

    def _worker(self) -> Popen[bytes]:
        # The latest to finish goes first, as its solver remembers the most.
        while self._idle:
            if (worker := self._idle.pop()).poll() is None:
                return worker
            self._end(worker)
        command = [sys.executable, "-P", "-m", "chipgame.web.worker", str(self._niceness)]
        worker = Popen(command, stdin=PIPE, stdout=PIPE)
        self._all.add(worker)
        return worker

    def _call(
        self,
        worker: Popen[bytes],
        function: Callable[..., T],
        arguments: tuple[Any, ...],
        seconds: float,
        progress: Callable[..., None] | None,
    ) -> T:
        assert worker.stdin and worker.stdout
        try:
            with gevent.Timeout(
                seconds, Unavailable(f"That took more than {seconds:g} seconds, and was stopped.")
            ):
                pickle.dump((function, arguments, progress is not None), worker.stdin)
                worker.stdin.flush()
                while (answer := pickle.load(worker.stdout))[0] == "progress" and progress:
                    progress(*answer[1])
        except BaseException as error:
            self._end(worker)
            if isinstance(error, EOFError | OSError | pickle.UnpicklingError):
                raise Unavailable(
                    "The worker stopped unexpectedly, and has been replaced. Try again."
                ) from None
            raise
        self._idle.append(worker)
        if answer[0] == "refusal":
            raise answer[1]
        result: T = answer[1]
        return result

    def _end(self, worker: Popen[bytes]) -> None:
        self._all.discard(worker)
        with suppress(OSError), worker:
            worker.kill()

    def rest(self) -> None:
        """End the idle workers, which gives back whatever their solvers remember."""
        while self._idle:
            self._end(self._idle.pop())

    def close(self) -> None:
        for worker in self._all:
            worker.kill()
