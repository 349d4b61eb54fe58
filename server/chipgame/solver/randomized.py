"""The value of `randomized`: exact by best-first search where the position is small, else bounds."""

from fractions import Fraction
from itertools import accumulate
from typing import TYPE_CHECKING

from chipgame.rules.position import Bins
from chipgame.solver.clock import Clock
from chipgame.solver.halving import even_split, halved
from chipgame.solver.solution import Reason, Solution
from chipgame.solver.sums import Sums, split_for, sums_of
from chipgame.theory.binning import binning_bound

if TYPE_CHECKING:
    from chipgame.solver.losses import Losses

MOST_CHIPS = 4096
MOST_POSITIONS = 1_000_000
# A table takes time to set up, so one is begun only if it would fit the time at this rate.
POSITIONS_A_SECOND = 500_000
# Where the value is out of reach, a larger table than this would barely raise the lower bound.
POSITIONS_FOR_A_BOUND = 30_000
TABLES: list["Losses"] = []


def positions_below(sums: Sums) -> int:
    ways = [1]
    for count in reversed(sums):
        ways = list(accumulate(ways + [0] * (count + 1 - len(ways))))
    return sum(ways)


class Randomized:
    """Paul halves evenly for some rounds, each worth ½, and then plays exactly, or lets one chip err."""

    def __init__(self, bins: Bins) -> None:
        self.bins, self.split = bins, even_split(bins)
        self.chain = [sums_of(bins)]
        while after := halved(self.chain[-1], 1, up=False):
            self.chain.append(after)
        self.lower = max(Fraction(rounds, 2) + _least_loss(sums) for rounds, sums in enumerate(self.chain))
        self.upper = self.binning = binning_bound(bins)
        if (table := table_for(self.chain[0])) and table.knows(self.chain[0]):
            self._settle(table)

    def bounds(self) -> tuple[Fraction, Fraction]:
        return self.lower, self.upper

    def solution(self) -> Solution:
        reason: Reason = "weight" if self.upper == self.binning else "search"
        return Solution(self.bins, "randomized", self.lower, self.upper, self.split, reason)

    def improve(self, clock: Clock) -> None:
        """Solve ever earlier positions of the chain, ending with this one if it is small enough."""
        if self.lower == self.upper:
            return
        # NumPy is slow to load, and the other games seldom need it.
        from chipgame.solver.losses import Losses

        most = min(MOST_POSITIONS, clock.left() * POSITIONS_A_SECOND)
        if table_for(self.chain[0]):
            most = MOST_POSITIONS
        elif not _fits(self.chain[0], most):
            most = min(most, POSITIONS_FOR_A_BOUND)
        fitting = []
        for rounds, sums in reversed(list(enumerate(self.chain))):
            if not _fits(sums, most):
                break
            fitting.append((rounds, sums))
        if not fitting:
            return
        table = table_for(fitting[-1][1])
        if table is None:
            table = Losses(fitting[-1][1])
            TABLES[:] = [table, *TABLES[:5]]
        for rounds, sums in fitting:
            if not table.solve(sums, clock):
                return
            self.lower = max(self.lower, Fraction(rounds, 2) + table.value(sums))
            if not rounds:
                self._settle(table)

    def _settle(self, table: "Losses") -> None:
        sums = self.chain[0]
        split = split_for(sums, table.best_side(sums), len(self.bins))
        self.split, self.lower, self.upper = split, table.value(sums), table.value(sums)


def _least_loss(sums: Sums) -> Fraction | int:
    table = table_for(sums)
    return table.value(sums) if table and table.knows(sums) else len(sums) - 1


def _fits(sums: Sums, most: float) -> bool:
    solved = (table := table_for(sums)) and table.knows(sums)
    return bool(solved) or (sums[0] <= MOST_CHIPS and positions_below(sums) <= most)


def table_for(sums: Sums) -> "Losses | None":
    holding = [table for table in TABLES if table.holds(sums)]
    return max(holding, key=lambda table: table.knows(sums), default=None)
