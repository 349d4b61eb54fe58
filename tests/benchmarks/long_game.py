"""A game of horizon that lasts all 500 rounds: its moves, its page and its review."""

from statistics import median

from tests.benchmarks.measure import fresh_server, ms, quantile, timed
from tests.servers import Client


def run():
    with fresh_server() as server:
        for chips in ("4", "100", "2^100"):
            client, what, times = Client(server.url), f"horizon, T = 500, N = {chips}", []
            state = client.do("game:new", game="horizon", chips=chips, rounds=500, seat="carol", bot="comb")
            while state["steps"][-1]["turn"]:
                seconds, state = timed(client.move, state, prediction="1/2")
                times.append(seconds)
            yield f"{what}: a move, p50 / p95", f"{ms(median(times))} / {ms(quantile(times, 0.95))}", ""
            for name, path in (("its page", "/game/"), ("its review", "/api/review/")):
                seconds, answer = timed(client.http, "GET", path + state["game"])
                answer.raise_for_status()
                yield f"{what}: {name}", f"{ms(seconds)}, {len(answer.content) / 1e6:.1f} MB unpacked", ""
