"""`chipgame predict` with all five algorithms, from the command's start to its end."""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np


def write_table(path, rounds, experts, best, worst):
    """Experts who err independently, at rates from `best` to `worst`."""
    rng = np.random.default_rng(0)
    outcomes = rng.integers(0, 2, (rounds, 1), np.uint8)
    advice = outcomes ^ (rng.random((rounds, experts), np.float32) < np.linspace(best, worst, experts))
    text = np.full((rounds, 2 * experts + 2), ord(","), np.uint8)
    text[:, ::2], text[:, -1] = np.hstack((advice, outcomes)) + ord("0"), ord("\n")
    path.write_bytes(text.tobytes())


def run():
    with TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"

        def seconds(*shape, flags=()):
            write_table(path, *shape)
            start = time.perf_counter()
            subprocess.run(
                [sys.executable, "-m", "chipgame", "predict", path, *flags], check=True, capture_output=True
            )
            return time.perf_counter() - start

        yield (
            "20 rows of 8 experts, k = 1,000,000",
            f"{seconds(20, 8, 0.1, 0.5, flags=['-k', '1e6']):.2f} s",
            "≤ 1 s",
        )
        # A close race is the hardest case, as every expert's weight matters in every round.
        for kind, *rates in (("error rates 10–50%", 0.1, 0.5), ("a close race at 30%", 0.3, 0.3)):
            small, large = (seconds(rounds, 100, *rates) for rounds in (49_000, 490_000))
            yield f"490,000 rows of 100 experts, {kind}", f"{large:.1f} s", "≤ 12 s"
            yield f"against 49,000 rows, {kind}", f"{large / small:.1f}×", "about 10×"
        yield (
            "2,100,000 rows of 3 experts, k over a million",
            f"{seconds(2_100_000, 3, 0.5, 0.5):.1f} s",
            "an answer",
        )
