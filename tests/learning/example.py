"""Writes the lab's made-up example: `python -m tests.learning.example > static/lab/example.csv`."""

from datetime import date, timedelta
from random import Random

# Each forecaster's chance of erring in the first and second half, and of saying nothing.
FORECASTERS = {
    "satellite": (0.14, 0.05, 0),
    "barometer": (0.06, 0.35, 0),
    "almanac": (0.42, 0.42, 0),
    "seaweed": (0.3, 0.3, 0.06),
    "sore knee": (0.35, 0.2, 0.04),
    "red sky": (0.25, 0.3, 0),
    "cows": (0.4, 0.45, 0),
    "coin": (0.5, 0.5, 0),
}
DAYS = 80


def example_csv():
    rng = Random(3)
    lines = [",".join(["date", *FORECASTERS, "outcome"])]
    for day in range(DAYS):
        rain = rng.random() < 0.45
        cells = [str(date(2025, 3, 1) + timedelta(day))]
        for *errors, silence in FORECASTERS.values():
            says = rain ^ (rng.random() < errors[2 * day // DAYS])
            cells.append("?" if rng.random() < silence else ("no", "yes")[says])
        lines.append(",".join([*cells, ("no", "yes")[rain]]))
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    print(example_csv(), end="")
