"""A worker process. It runs the calls that the server sends, and ends when the server does."""

import json
import os
import pickle
import signal
import struct
import sys
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from pkgutil import resolve_name
from threading import Event, Lock, Thread
from typing import IO, Any

from chipgame.common.errors import Refusal, Unavailable

_HEADER = struct.Struct("!BQ")
_TICK_SECONDS = 0.02


class Kind(IntEnum):
    """What a message is. A `TICK` holds the processor's seconds that the call has used."""

    CALL = 0
    REPORTING_CALL = 1
    PROGRESS = 2
    TICK = 3
    RESULT = 4
    REFUSAL = 5


def send(pipe: IO[bytes], kind: Kind, content: bytes) -> None:
    pipe.write(_HEADER.pack(kind, len(content)) + content)
    pipe.flush()


def receive(pipe: IO[bytes]) -> tuple[Kind, bytes]:
    """Only `read` is used: on Windows gevent's pipes block the whole server in `peek`, which pickle would call."""

    def read(size: int) -> bytes:
        if len(content := pipe.read(size)) < size:
            raise EOFError
        return content

    kind, size = _HEADER.unpack(read(_HEADER.size))
    return Kind(kind), read(size)


@dataclass(frozen=True)
class Named:
    """A function given as "module:name", so that only the worker pays for importing it."""

    place: str

    def __call__(self, *arguments: object, **options: object) -> Any:
        return resolve_name(self.place)(*arguments, **options)

    def __reduce__(self) -> tuple[Any, ...]:
        # It is imported as the call is read, so the import does not make a quick call look slow.
        return resolve_name, (self.place,)


def json_of(function: Callable[..., object], *arguments: object) -> bytes:
    return json.dumps(function(*arguments), separators=(",", ":")).encode()


class _Reporter:
    """Answers the server, and ticks from a thread of its own while a call runs."""

    def __init__(self, pipe: IO[bytes]) -> None:
        self._pipe, self._lock, self._running, self._began = pipe, Lock(), Event(), 0.0
        Thread(target=self._tick, daemon=True).start()

    def _send(self, kind: Kind, value: object) -> None:
        content = pickle.dumps(value)
        try:
            send(self._pipe, kind, content)
        except OSError:
            os._exit(0)

    def _tick(self) -> None:
        while self._running.wait():
            time.sleep(_TICK_SECONDS)
            with self._lock:
                if self._running.is_set():
                    self._send(Kind.TICK, time.process_time() - self._began)

    def begin(self) -> None:
        self._began = time.process_time()
        self._running.set()

    def progress(self, *state: object) -> None:
        with self._lock:
            self._send(Kind.PROGRESS, state)

    def finish(self, kind: Kind, value: object) -> None:
        with self._lock:
            self._running.clear()
            self._send(kind, value)


def _answer(kind: Kind, call: bytes, reporter: _Reporter) -> None:
    try:
        function, arguments = pickle.loads(call)
        options = {"progress": reporter.progress} if kind == Kind.REPORTING_CALL else {}
        reporter.begin()
        reporter.finish(Kind.RESULT, function(*arguments, **options))
    except Refusal as refusal:
        reporter.finish(Kind.REFUSAL, refusal)
    except Exception:
        traceback.print_exc()
        reporter.finish(Kind.REFUSAL, Unavailable("The calculation failed. The server's log has the cause."))


def main() -> None:
    # Ctrl-C reaches the whole process group, and it is the server's to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(int(sys.argv[1]))
    reporter = _Reporter(sys.stdout.buffer)
    sys.stdout = sys.stderr
    while True:
        try:
            kind, call = receive(sys.stdin.buffer)
        except EOFError:
            return
        _answer(kind, call, reporter)


if __name__ == "__main__":
    main()
