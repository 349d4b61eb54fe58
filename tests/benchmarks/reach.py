"""The starts that people type and that the bounds chart asks for. Each gets a cold second of CPU time."""

from time import process_time
from unittest.mock import patch

from chipgame.rules.position import start
from chipgame.rules.weights import chip_weights
from tests.benchmarks.solver import cold

MOST_CHIPS = 2**20


def thresholds():
    """For k = 4..8 and each q, the most chips whose weight is within 2^q."""
    most = {(2**q // chip_weights(q, lies)[0], lies) for lies in range(4, 9) for q in range(lies + 1, 80)}
    return sorted((chips, lies) for chips, lies in most if chips < MOST_CHIPS)


def unsettled(game, starts):
    with patch("chipgame.solver.clock.monotonic", process_time):
        left = [(chips, lies) for chips, lies in starts if cold(start(chips, lies), game)[0].value is None]
    return " ".join([f"{len(left)} of {len(starts)}", *(f"({chips},{lies})" for chips, lies in left)])


def run():
    for lies, target in ((4, "none"), (6, "none"), (8, "≤ 5")):
        starts = [(chips, lies) for chips in range(1, 101)]
        yield f"prediction, N ≤ 100, k = {lies}: unsettled in 1 s", unsettled("prediction", starts), target
    past = [(chips + 1, lies) for chips, lies in thresholds()]
    yield "prediction, the first N past each threshold: unsettled", unsettled("prediction", past), "≤ 10"
    before = [(chips, lies) for chips, lies in thresholds() if chips > 1]
    yield "ulam, the last N before each threshold: unsettled", unsettled("ulam", before), "none"
