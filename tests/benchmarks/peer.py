"""chipgame beside boardgame.io: 50 games at once, the same client, turn and turn about in one run."""

import json
import secrets
import subprocess
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter, sleep

from tests.benchmarks.measure import awaiting, fresh_server, ms, playing, quantile, scratch, timed, together
from tests.hosting.services import free_port, running
from tests.servers import Client

GAMES, MOVES, ROUNDS = 50, 20, 5


def ours(client, times):
    return playing(client, client.do("game:new", chips="2^20", lies=1, bot="spencer"), MOVES, times)


def theirs(client, times):
    match = secrets.token_hex(8)
    client.socket.send("42/counter," + json.dumps(["sync", match, "0", None, 1]))
    while not client.receive().startswith('42/counter,["matchData"'):
        pass

    def talk():
        move = {"type": "MAKE_MOVE", "payload": {"type": "add", "args": [], "playerID": "0"}}
        for state in range(MOVES):
            began = perf_counter()
            client.socket.send("42/counter," + json.dumps(["update", move, state, match, "0"]))
            update = yield from awaiting(client, '42/counter,["update"')
            times.append(perf_counter() - began)
            assert f'"count":{state + 1}' in update

    return talk()


@contextmanager
def boardgame(folder, storage):
    port = free_port()
    with running(
        [
            "env",
            "NODE_ENV=production",
            "node",
            Path(__file__).with_name("boardgame-server.js"),
            str(port),
            storage,
        ],
        port,
        folder,
    ):
        yield f"http://127.0.0.1:{port}"


def run():
    with scratch() as folder, fresh_server() as server:
        (folder / "package.json").write_text("{}")
        subprocess.run(
            ["npm", "install", "--silent", "boardgame.io@0.50.2", "node-persist@3"], cwd=folder, check=True
        )
        with boardgame(folder, folder / "games") as on_disk, boardgame(folder, "memory") as in_memory:
            sides = {
                "chipgame, synced to disk": (server.url, "", ours),
                "boardgame.io, flat files": (on_disk, "/counter,", theirs),
                "boardgame.io, in memory": (in_memory, "/counter,", theirs),
            }
            times, spent = {name: [] for name in sides}, dict.fromkeys(sides, 0)
            # The first round only warms each server up.
            for counted in [False] + [True] * ROUNDS:
                for name, (url, namespace, play) in sides.items():
                    clients = [Client(url, namespace=namespace) for _ in range(GAMES)]
                    talks = [(client, play(client, times[name] if counted else [])) for client in clients]
                    spent[name] += timed(together, talks)[0] * counted
                    for client in clients:
                        client.close()
                    # What a server still has to write must not be charged to the next.
                    sleep(0.5)
    rates = [len(times[name]) / spent[name] for name in sides]
    tails = [quantile(times[name], 0.99) for name in sides]
    for name, rate, tail in zip(sides, rates, tails, strict=True):
        yield (
            f"{name}: moves a second, p50 / p99",
            f"{rate:,.0f}, {ms(quantile(times[name], 0.5))} / {ms(tail)}",
            "",
        )
    yield "moves a second, against flat files", f"{rates[0] / rates[1]:.2f}×", "2× or more"
    yield "p99 round trip, against flat files", f"{tails[0] / tails[1]:.2f}×", "0.5× or less"
