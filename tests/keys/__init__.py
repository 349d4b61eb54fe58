"""The answer keys. Starts and positions come from exhaustive minimax, thresholds from a separate search."""

import csv
from pathlib import Path
from typing import NamedTuple


class Key(NamedTuple):
    bins: tuple[int, ...]
    ulam: int
    prediction: int
    randomized: float


def rows(name):
    with (Path(__file__).parent / f"{name}.csv").open(newline="") as file:
        return list(csv.DictReader(file))


def _key(bins, row):
    return Key(bins, int(row["ulam"]), int(row["prediction"]), float(row["randomized"]))


STARTS = [_key((int(row["chips"]),) + (0,) * int(row["lies"]), row) for row in rows("starts")]
POSITIONS = [_key(tuple(map(int, row["bins"].split())), row) for row in rows("positions")]
THRESHOLDS = [
    (row["game"], int(row["lies"]), int(row["rounds"]), int(row["chips"])) for row in rows("thresholds")
]
