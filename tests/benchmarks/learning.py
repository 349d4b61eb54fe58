"""Prediction on tables, against river's EWARegressor on the same advice."""

import time
import tracemalloc
from functools import partial

import numpy as np
from river.base import Regressor
from river.ensemble import EWARegressor

import chipgame
from chipgame.learning.online.runs import USUAL

EXPERTS, ROUNDS = 100, 100_000
REGRET_TARGETS = {"exponential": "≥ 20×", "binning-horizon": "≥ 5×", "ftl": "", "fpl": ""}


class Expert(Regressor):
    """The cheapest model that river can hold: it reads its own entry of the advice."""

    def __init__(self, index):
        self.index = index

    def predict_one(self, x):
        return x[self.index]

    def learn_one(self, x, y):
        pass


def table(rng, rounds, best, worst):
    """Experts who err independently, at rates from `best` to `worst`."""
    outcomes = rng.integers(0, 2, rounds, np.int8)
    errs = rng.random((rounds, EXPERTS), np.float32) < np.linspace(best, worst, EXPERTS)
    return outcomes[:, None] ^ errs, outcomes


def seconds(work, *arguments, repeats=1):
    times = []
    for _ in range(repeats):
        start = time.thread_time()
        work(*arguments)
        times.append(time.thread_time() - start)
    return min(times)


def peak_bytes(work, *arguments):
    tracemalloc.start()
    work(*arguments)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def stream(master, advice, outcomes):
    for says, outcome in zip(advice, outcomes, strict=True):
        master.predict_one(says)
        master.learn_one(says, outcome)


def rivers_seconds(advice, outcomes):
    model = EWARegressor([Expert(index) for index in range(EXPERTS)])
    return seconds(stream, model, advice.tolist(), outcomes.tolist())


def against_river(kind, advice, outcomes):
    lists, river = (advice.tolist(), outcomes.tolist()), rivers_seconds(advice, outcomes)
    batch = seconds(chipgame.predict, advice, outcomes, repeats=3)
    lies = chipgame.predict(advice, outcomes).lies
    streamed = seconds(stream, chipgame.learner("bw", experts=EXPERTS, lies=lies), *lists)
    what = f"100 experts × 100,000 rounds, {kind}"
    yield f"predict with BW against river, {what}", f"{river / batch:.1f}× ({batch:.3f} s)", "≥ 20×"
    yield f"streaming BW against river, {what}", f"{river / streamed:.1f}× ({streamed:.2f} s)", "≥ 2×"
    for name in USUAL[1:]:
        taken = seconds(chipgame.predict, advice, outcomes, name)
        yield f"predict with {name}, {kind}, k = {lies:,}", f"{taken:.2f} s", ""
    yield from for_regret(kind, advice, outcomes, river)


def for_regret(kind, advice, outcomes, river, soft=False):
    for name, target in REGRET_TARGETS.items():
        taken = seconds(partial(chipgame.predict, soft=soft), advice, outcomes, name, repeats=2)
        yield f"{name} against river, {kind}", f"{river / taken:.1f}× ({taken:.2f} s)", target


def scaling(kind, advice, outcomes):
    small, large = (advice[:ROUNDS], outcomes[:ROUNDS]), (advice, outcomes)
    for what, measure in (("time", lambda *a: seconds(*a, repeats=3)), ("memory", peak_bytes)):
        ratio = measure(chipgame.predict, *large) / measure(chipgame.predict, *small)
        yield f"BW's {what} for ten times the rows, {kind}", f"{ratio:.1f}×", "≤ about 10×"


def reading(advice, outcomes):
    cells = np.column_stack((advice, outcomes))[: 100 * 2**20 // (2 * EXPERTS + 2) - 10]
    text = np.full((len(cells), 2 * EXPERTS + 2), ord(","), np.uint8)
    text[:, ::2], text[:, -1] = cells + ord("0"), ord("\n")
    yield "read a 100 MB CSV", f"{seconds(chipgame.read_table, text.tobytes()):.1f} s", ""


def run():
    rng = np.random.default_rng()
    # Coin flips are BW's worst case for time: it errs, and so reweighs, every other round.
    for kind, best, worst in (("error rates 10–50%", 0.1, 0.5), ("coin flips", 0.5, 0.5)):
        advice, outcomes = table(rng, 10 * ROUNDS, best, worst)
        yield from against_river(kind, advice[:ROUNDS], outcomes[:ROUNDS])
        yield from scaling(kind, advice, outcomes)
    yield from reading(advice, outcomes)
    soft = rng.random((ROUNDS, EXPERTS)), outcomes[:ROUNDS]
    yield from for_regret("random probabilities, soft", *soft, rivers_seconds(*soft), soft=True)
