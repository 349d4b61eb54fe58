"""One player's moves over a socket, each with the bot's reply and saved to disk."""

import random
from statistics import median

from tests.benchmarks.measure import fresh_server, megabytes, ms, quantile, scratch, timed
from tests.servers import Client, Server


def as_carol(client, **settings):
    state = client.do("game:new", seat="carol", **settings)
    while state["steps"][-1]["turn"]:
        seconds, state = timed(client.move, state, prediction=random.getrandbits(1))
        yield seconds


def as_paul(client, **settings):
    state = client.do("game:new", seat="paul", **settings)
    step = state["opening"]
    while step["turn"]:
        halves = [str((int(count) + random.getrandbits(1)) // 2) for count in step["position"]["bins"]]
        seconds, state = timed(client.move, state, split=halves)
        yield seconds
        division, reply = state["steps"]
        wrong = 1 - reply["prediction"]
        seconds, state = timed(client.move, state, outcome=wrong if division["futures"][wrong] else 1 - wrong)
        yield seconds
        (step,) = state["steps"]


def run():
    starts = []
    for _ in range(5):
        with scratch() as folder:
            seconds, server = timed(Server, folder)
            with server:
                starts.append(seconds + timed(Client(server.url).http, "GET", "/")[0])
    yield "start to first page, median of 5", ms(median(starts)), "1 s"
    with fresh_server("--event-rate", "100000") as server:
        for chips, lies, games in (("16", 1, 60), ("2^64", 8, 4)):
            for play, bot in (
                (as_carol, "spencer"),
                (as_carol, "optimal"),
                (as_paul, "ebw"),
                (as_paul, "wm"),
            ):
                client = Client(server.url)
                times = [
                    seconds for _ in range(games) for seconds in play(client, chips=chips, lies=lies, bot=bot)
                ]
                measured = f"{ms(median(times))} / {ms(quantile(times, 0.99))}"
                yield f"move against `{bot}`, N = {chips}, k = {lies}: p50 / p99", measured, "p50 10 ms"
        yield (
            "memory after that: server / with its workers",
            f"{megabytes(server):.0f} / {megabytes(server, True):.0f} MB",
            "100 MB",
        )
