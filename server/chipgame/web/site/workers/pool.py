"""A pool of worker processes, so that no calculation holds up the server.

Pipes and greenlets take the place of ProcessPoolExecutor, whose threads do not mix with gevent.
"""

import pickle
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import gevent
from gevent.lock import Semaphore
from gevent.subprocess import PIPE, Popen

from chipgame.common.errors import Malformed, Unavailable
from chipgame.web.site.workers.process import Kind, receive, send

T = TypeVar("T")

Listeners = Mapping[Kind, Callable[[Any], None]]


def encode_call(function: Callable[..., object], *arguments: Any) -> bytes:
    try:
        return pickle.dumps((function, arguments))
    except RecursionError:
        raise Malformed("That request is nested too deeply.") from None


class Pool:
    """Up to `size` processes, started on demand, with up to `queue` calls waiting for them."""

    def __init__(self, size: int, queue: int, niceness: int, busy: str) -> None:
        self._free, self._starting_spare = Semaphore(size), Semaphore()
        self._room, self._niceness, self._busy = size + queue, niceness, busy
        self._idle: list[Popen[bytes]] = []
        self._all: set[Popen[bytes]] = set()
        # On Windows each wait for a worker takes one of gevent's threads, which others need too.
        gevent.get_hub().threadpool.maxsize += size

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
        listeners: Listeners = {Kind.PROGRESS: lambda state: progress(*state)} if progress else {}
        with self.reserved():
            result: T = pickle.loads(
                self.exchange(encode_call(function, *arguments), seconds, listeners, retire)
            )
        return result

    def exchange(self, call: bytes, seconds: float, listeners: Listeners, retire: bool = False) -> bytes:
        """The pickled result of an encoded call. A listener that raises stops the worker."""
        with self._free:
            worker = self._take()
            try:
                kind, answer = _converse(worker, call, seconds, listeners)
            except BaseException:
                self._end(worker)
                raise
            if retire:
                self._end(worker)
            else:
                self._idle.append(worker)
        if kind == Kind.REFUSAL:
            raise pickle.loads(answer)
        return answer

    def keep_spare(self) -> None:
        """Start a worker if none is idle, so that the next call need not wait for Python to start."""
        if not (self._idle or self._free.locked() or self._starting_spare.locked()):
            with self._starting_spare:
                self._idle.insert(0, self._start())

    def _take(self) -> Popen[bytes]:
        # The latest to finish goes first, as its solver remembers the most.
        while self._idle:
            if (worker := self._idle.pop()).poll() is None:
                return worker
            self._end(worker)
        return self._start()

    def _start(self) -> Popen[bytes]:
        command = [sys.executable, "-P", "-m", "chipgame.web.site.workers.process", str(self._niceness)]
        try:
            worker = Popen(command, stdin=PIPE, stdout=PIPE)
        except OSError as error:
            raise Unavailable(f"No worker process could be started: {error.strerror}.") from None
        self._all.add(worker)
        return worker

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


def _converse(worker: Popen[bytes], call: bytes, seconds: float, listeners: Listeners) -> tuple[Kind, bytes]:
    assert worker.stdin and worker.stdout
    overran = Unavailable(f"That took more than {seconds:g} seconds, and was stopped.")
    try:
        with gevent.Timeout(seconds, overran):
            send(worker.stdin, Kind.REPORTING_CALL if Kind.PROGRESS in listeners else Kind.CALL, call)
            while True:
                kind, content = receive(worker.stdout)
                if kind in (Kind.RESULT, Kind.REFUSAL):
                    return kind, content
                if kind in listeners:
                    listeners[kind](pickle.loads(content))
    except (EOFError, OSError):
        raise Unavailable("The worker stopped unexpectedly, and has been replaced. Try again.") from None
