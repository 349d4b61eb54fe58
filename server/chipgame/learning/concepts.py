"""Two classic learners that are quick on clean examples and that one wrong label can ruin."""

from collections.abc import Sequence
from dataclasses import dataclass

from chipgame.common.numbers import parse_count


@dataclass
class Thresholds:
    """Halving over the rules "x ≥ t", for whole t from `low` to `high`."""

    low: int
    high: int

    @property
    def mistake_bound(self) -> int:
        return max(self.high - self.low + 1, 1).bit_length() - 1

    def predict_one(self, x: int) -> int:
        """The majority of the rules still in. A tie goes to 0, as it does when none is left."""
        return int(self.low <= self.high and 2 * (x - self.low + 1) > self.high - self.low + 1)

    def learn_one(self, x: int, y: int) -> None:
        if y:
            self.high = min(self.high, x)
        else:
            self.low = max(self.low, x + 1)

    def __str__(self) -> str:
        if self.low >= self.high:
            return f"t = {self.low}" if self.low == self.high else "no t fits"
        return f"t in {self.low}–{self.high}"


class Elimination:
    """Learns an OR of some of `variables` bits, by striking out each bit that is on in a negative example."""

    def __init__(self, variables: int) -> None:
        self.kept = frozenset(range(parse_count(variables, "The number of variables", 1, 10**6)))

    @property
    def mistake_bound(self) -> int:
        return len(self.kept)

    def predict_one(self, x: Sequence[int]) -> int:
        return int(any(x[variable] for variable in self.kept))

    def learn_one(self, x: Sequence[int], y: int) -> None:
        if not y:
            self.kept = frozenset(variable for variable in self.kept if not x[variable])

    def __str__(self) -> str:
        return " or ".join(f"x{variable + 1}" for variable in sorted(self.kept)) or "always 0"
