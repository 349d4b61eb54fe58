"""Works out the answers in the keys afresh, without the solver: `python -m tests.keys.generate [SECONDS]`.

Each file's first columns ask the questions, and are kept. To add a row, write those and run this.
A threshold that is not settled within SECONDS of CPU time is named, and its row is left as it was.
"""

import csv
import sys
from collections import defaultdict
from itertools import count
from math import comb, inf

from tests.benchmarks.baseline import Baseline
from tests.keys import bins_of, path_of, rows
from tests.keys.exhaustive import Values
from tests.keys.recurrences import binning_regret, hedge_value, regret


def with_values(questions):
    """Rows of starts.csv or positions.csv, answered."""
    most_chips = defaultdict(int)
    for bins in map(bins_of, questions):
        most_chips[len(bins)] = max(most_chips[len(bins)], sum(bins))
    tables = {size: Values(chips, size - 1) for size, chips in most_chips.items()}
    for row in questions:
        bins = bins_of(row)
        ulam, prediction, randomized = tables[len(bins)][bins]
        loss = f"{randomized:.12f}".rstrip("0").rstrip(".")
        yield row | {"ulam": str(ulam), "prediction": str(prediction), "randomized": loss}


def with_threshold(row, seconds=inf):
    """A row of thresholds.csv, answered by stepping away from the most chips that the weights would allow."""
    lies, rounds = int(row["lies"]), int(row["rounds"])
    search = Baseline(row["game"], seconds)
    search.size = lies + 1
    level = 2**rounds // sum(comb(rounds, spare) for spare in range(lies + 1))
    tried = count(level, -1 if row["game"] == "ulam" else 1)
    return row | {"chips": str(next(chips for chips in tried if search.decide((chips, *[0] * lies), rounds)))}


def with_regret(row):
    """A row of horizon.csv, answered."""
    position = bins_of(row), int(row["rounds"])
    return row | {"value": str(regret(*position)), "binning": str(binning_regret(*position))}


def with_hedge_value(row):
    """A row of hedge.csv, answered."""
    return row | {"value": str(float(hedge_value(bins_of(row))))}


def _thresholds(seconds):
    for row in rows("thresholds"):
        try:
            yield with_threshold(row, seconds)
        except TimeoutError:
            print("not settled, and left as it was:", *row.values(), flush=True)
            yield row


def _write(name, answered):
    with path_of(name).open("w", newline="") as file:
        writer = csv.DictWriter(file, answered[0], lineterminator="\n")
        writer.writeheader()
        writer.writerows(answered)
    print(f"{name}.csv: {len(answered)} rows", flush=True)


if __name__ == "__main__":
    starts = rows("starts")
    answered = list(with_values(starts + rows("positions")))
    _write("starts", answered[: len(starts)])
    _write("positions", answered[len(starts) :])
    _write("horizon", list(map(with_regret, rows("horizon"))))
    _write("hedge", list(map(with_hedge_value, rows("hedge"))))
    _write("thresholds", list(_thresholds(float(sys.argv[1]) if sys.argv[1:] else 2)))
