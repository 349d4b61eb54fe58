"""A worker process. It reads pickled calls from the server, and ends when the server does."""

import os
import pickle
import signal
import sys
import traceback
from dataclasses import dataclass
from io import BufferedReader
from pkgutil import resolve_name
from typing import Any, cast

from chipgame.rules.errors import Refusal, Unavailable


@dataclass(frozen=True)
class Named:
    """A function given as "module:name", so that only the worker pays for importing it."""

    place: str

    def __call__(self, *arguments: object, **options: object) -> Any:
        return resolve_name(self.place)(*arguments, **options)


def main() -> None:
    # Ctrl-C reaches the whole process group, and it is the server's to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(int(sys.argv[1]))
    calls, answers = cast(BufferedReader, sys.stdin.buffer), sys.stdout.buffer
    sys.stdout = sys.stderr

    def send(kind: str, value: object) -> None:
        pickle.dump((kind, value), answers)
        answers.flush()

    while calls.peek(1):
        function, arguments, reports = pickle.load(calls)
        options = {"progress": lambda *state: send("progress", state)} if reports else {}
        try:
            send("result", function(*arguments, **options))
        except Refusal as refusal:
            send("refusal", refusal)
        except BrokenPipeError:
            os._exit(0)
        except Exception:
            traceback.print_exc()
            send("refusal", Unavailable("The calculation failed. The server's log has the cause."))


if __name__ == "__main__":
    main()
