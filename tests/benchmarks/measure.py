"""What the server's benchmarks share."""

import resource
import selectors
import tempfile
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter

import psutil

from tests.servers import Server

resource.setrlimit(resource.RLIMIT_NOFILE, (10_000, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))


@contextmanager
def scratch():
    """A folder on the project's own disk: the system's temporary folder may be in memory, where a sync is free."""
    build = Path(__file__).parents[2] / "build"
    build.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=build) as folder:
        yield Path(folder)


@contextmanager
def fresh_server(*flags):
    with scratch() as folder, Server(folder, *flags) as server:
        yield server
        assert not server.log.read_text(), server.log.read_text()


def quantile(times, share):
    return sorted(times)[min(int(share * len(times)), len(times) - 1)]


def ms(seconds):
    return f"{seconds * 1000:.{2 if seconds < 0.01 else 0}f} ms"


def timed(act, *arguments, **options):
    began = perf_counter()
    result = act(*arguments, **options)
    return perf_counter() - began, result


def megabytes(server, workers=False):
    process = psutil.Process(server.process.pid)
    return sum(each.memory_info().rss for each in [process, *(process.children() if workers else [])]) / 2**20


def together(talks):
    """Run conversations at once. Each is (client, generator): it sends, and yields to wait for its socket."""
    with selectors.DefaultSelector() as selector:
        for client, talk in talks:
            selector.register(client.socket.sock, selectors.EVENT_READ, talk)
            next(talk)
        while selector.get_map():
            ready = selector.select(30)
            assert ready, "the server stopped answering"
            for key, _ in ready:
                if next(key.data, "done") == "done":
                    selector.unregister(key.fileobj)


def awaiting(client, prefix):
    """Within a conversation: the next packet that starts with `prefix`."""
    while True:
        yield
        if (packet := client.receive()).startswith(prefix):
            return packet


def playing(client, game, moves, times):
    """A conversation in which Carol makes so many moves, each timed to its answer."""
    for revision in range(game["revision"], game["revision"] + moves):
        began = perf_counter()
        client.send(
            "game:move", {"game": game["game"], "revision": revision, "move": {"prediction": revision % 2}}
        )
        answer = yield from awaiting(client, "43")
        times.append(perf_counter() - began)
        assert '"ok":true' in answer[:40], answer
    game["revision"] += moves
