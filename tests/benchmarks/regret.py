"""The learners for regret, against river's EWARegressor on the same advice."""

from functools import partial

import numpy as np
from river.ensemble import EWARegressor

import chipgame
from tests.benchmarks.learning import EXPERTS, ROUNDS, Expert, seconds, stream, table

TARGETS = {"exponential": "≥ 20×", "binning-horizon": "≥ 5×", "ftl": "", "fpl": ""}


def tables(rng):
    for kind, best, worst in (("error rates 10–50%", 0.1, 0.5), ("coin flips", 0.5, 0.5)):
        yield kind, *table(rng, ROUNDS, best, worst), False
    yield "random probabilities, soft", rng.random((ROUNDS, EXPERTS)), rng.integers(0, 2, ROUNDS), True


def run():
    for kind, advice, outcomes, soft in tables(np.random.default_rng()):
        model = EWARegressor([Expert(index) for index in range(EXPERTS)])
        river = seconds(stream, model, advice.tolist(), outcomes.tolist())
        for name, target in TARGETS.items():
            taken = seconds(partial(chipgame.predict, soft=soft), advice, outcomes, name, repeats=2)
            what = f"{name} against river, 100 experts × 100,000 rounds, {kind}"
            yield what, f"{river / taken:.1f}× ({taken:.2f} s)", target
