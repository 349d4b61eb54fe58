"""The value of `ulam` and `prediction`, which count rounds, by closing in on it from both sides."""

from contextlib import suppress
from itertools import count
from sys import maxsize

from chipgame.rules.game import Variant
from chipgame.rules.position import Bins, successors
from chipgame.solver.clock import Clock, OutOfSteps
from chipgame.solver.halving import even_split, mistakes_by_halving
from chipgame.solver.memory import Memory
from chipgame.solver.merging import merging_plan
from chipgame.solver.plans import Plan, halving_plan, lone, side_near
from chipgame.solver.refute import residue_refutes, translation_refutes
from chipgame.solver.search import Search
from chipgame.solver.solution import Reason, Solution
from chipgame.solver.sums import core_of, other_side, split_for, sums_of, trimmed, weigh
from chipgame.theory.binomial import weight_bound

MEMORY = Memory()
MOST_REMEMBERED = 100_000
# In `ulam` a worse value is as slow to prove as the best, so the best has these seconds to itself.
PATIENCE = 0.6
STEPS = 1500
# With so few chips, a search of every split is quick enough to get most of the time.
FEW_CHIPS = 100


class Counting:
    """Paul can hope for no better than `hope`, and is sure of `sure`, by `plan` or else by halving."""

    def __init__(self, bins: Bins, game: Variant) -> None:
        self.bins, self.game, self.sums = bins, game, sums_of(bins)
        self.ulam = game == "ulam"
        self.worse = 1 if self.ulam else -1
        self.hope = weight_bound(bins, game)
        self.reason: Reason = "weight"
        self.plan: Plan | None = None
        self.sure: int | None = None if self.ulam else mistakes_by_halving(self.sums)
        self._merged = False
        self._widths: dict[tuple[int, bool], int] = {}
        if self.sure is not None and self.sure < len(self.sums) - 1:
            self._attain(lone(len(self.sums), len(self.sums) - 1))
        while self.sure != self.hope and (reason := self._refutation(self.hope)):
            self.hope, self.reason = self.hope + self.worse, reason
        self._recall()

    def bounds(self) -> tuple[int, int]:
        sure = self.strategy().q if self.ulam or self.sure is None else self.sure
        return min(self.hope, sure), max(self.hope, sure)

    def solution(self) -> Solution:
        lower, upper = self.bounds()
        return Solution(self.bins, self.game, lower, upper, self._split(), self.reason)

    def strategy(self) -> Plan:
        """The plan that attains Paul's bound."""
        if self.ulam and self.sure != self.hope and not self._merged:
            plan = merging_plan(self.sums)
            if self._open(plan.q):
                self._attain(plan)
            self._merged = True
        return self.plan or halving_plan(self.sums, self.sure or 0, lone(1, 0))

    def improve(self, clock: Clock) -> None:
        """Take turns at Paul's hope, and at the values that he could settle for, until they meet."""
        patience = min(clock.left() / 2, PATIENCE)
        for turn in count(1):
            if self.sure == self.hope:
                return
            if MEMORY.size() > MOST_REMEMBERED:
                MEMORY.clear()
            steps = STEPS * min(turn, 32)
            if not self.ulam:
                self._attempt(self.hope, clock, steps // 3, eager=True)
            if self._attempt(self.hope, clock, steps, eager=False):
                continue
            if self.ulam:
                self.strategy()
                self._attempt(self.hope, clock, steps // 2, eager=True)
            if not self.ulam or clock.spent() > patience:
                for gap in (1, 2, 4, 8):
                    if self._attempt(self.hope + gap * self.worse, clock, steps, eager=False):
                        break
            if not self.ulam and self.sums[0] <= FEW_CHIPS:
                self._attempt(self.hope, clock, 6 * steps, eager=True, width=maxsize)

    def _budget(self, q: int) -> int:
        return 0 if self.ulam else weigh(self.sums, q) - (1 << q)

    def _attain(self, plan: Plan) -> None:
        self.plan, self.sure = plan, plan.q

    def _refutation(self, q: int) -> Reason | None:
        sums = self.sums
        if self.ulam and translation_refutes(sums, q):
            return "translation"
        if residue_refutes(sums, q, self._budget(q)):
            return "residue"
        return None

    def _recall(self) -> None:
        """Take up the best of the plans that earlier calls left for this position."""
        for q in sorted(MEMORY, reverse=not self.ulam):
            if self._open(q) and MEMORY[q].expected:
                budget = self._budget(q)
                for plan in reversed(MEMORY[q].expected):
                    if plan.waste_for(self.sums) <= budget:
                        self._attain(plan)
                        return

    def _open(self, q: int) -> bool:
        """Whether q is yet to be decided."""
        better = self.sure is None or (self.sure - q) * self.worse > 0
        return better and (q - self.hope) * self.worse >= 0

    def _attempt(self, q: int, clock: Clock, steps: int, eager: bool, width: int = 0) -> bool:
        """Whether q is decided, after a search that widens until then or until its steps run out."""
        clock.steps = steps
        with suppress(OutOfSteps):
            while self._open(q):
                search = Search(MEMORY, clock, width or self._widths.setdefault((q, eager), 2), eager)
                verdict = search.within(self.sums, q, self._budget(q))
                if isinstance(verdict, Plan):
                    self._attain(verdict)
                elif verdict is False:
                    self.hope, self.reason = q + self.worse, "search"
                else:
                    self._widths[q, eager] *= 4
        return not self._open(q)

    def _split(self) -> Bins:
        even = even_split(self.bins)
        if self.plan is None:
            return even
        plan, q = self.plan, self.plan.q - 1
        planned, first, second = plan.first_step()
        MEMORY[q].expect(first, second)
        MEMORY[plan.q].expect(plan)
        if (plan.landing and plan.waste and plan.filled == self.sums) or self._serves(even, first, second):
            return even
        core = core_of(self.sums)
        side = side_near(core, planned, other_side(plan.core, planned) if plan.core else ())
        pennies = self.bins[-1]
        one, two = (trimmed(side), other_side(core, side)) if core else ((), ())
        # The pennies that each side can take in `ulam` are those that it needs in `prediction`.
        fits_one = (1 << q) + first.waste_for(one) - weigh(one, q)
        fits_two = (1 << q) + second.waste_for(two) - weigh(two, q)
        low, high = sorted((fits_one, pennies - fits_two))
        level = (pennies + weigh(two, q) - weigh(one, q) + 1) // 2
        taken = max(0, min(pennies, max(low, min(high, level))))
        split = (*split_for(self.sums, side, len(self.bins))[:-1], taken)
        # A split with an empty side is never better than any other.
        return split if any(split) and split != self.bins else even

    def _serves(self, split: Bins, first: Plan, second: Plan) -> bool:
        """Whether either plan wins after each outcome of `split`."""
        q = first.q
        for after in map(sums_of, successors(self.bins, split)):
            budget = 0 if self.ulam else weigh(after, q) - (1 << q)
            if first.waste_for(after) > budget and second.waste_for(after) > budget:
                return False
        return True
