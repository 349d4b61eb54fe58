"""The answer keys, as generate.py writes them.

Starts and positions come from exhaustive minimax. A threshold, from a plain pruned search, is the most chips
that so many questions settle, or the fewest with which Paul forces so many mistakes.
"""

import csv
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple


class Key(NamedTuple):
    bins: tuple[int, ...]
    ulam: int
    prediction: int
    randomized: float


def path_of(name):
    return Path(__file__).with_name(f"{name}.csv")


def rows(name):
    with path_of(name).open(newline="") as file:
        return list(csv.DictReader(file))


def bins_of(row):
    if "bins" in row:
        return tuple(map(int, row["bins"].split()))
    return (int(row["chips"]),) + (0,) * int(row["lies"])


def _key(row):
    return Key(bins_of(row), int(row["ulam"]), int(row["prediction"]), float(row["randomized"]))


STARTS = [_key(row) for row in rows("starts")]
POSITIONS = [_key(row) for row in rows("positions")]
THRESHOLDS = [
    (row["game"], int(row["lies"]), int(row["rounds"]), int(row["chips"])) for row in rows("thresholds")
]
HORIZONS = [
    (bins_of(row), int(row["rounds"]), Fraction(row["value"]), Fraction(row["binning"]))
    for row in rows("horizon")
]
HEDGES = [(bins_of(row), float(row["value"])) for row in rows("hedge")]
