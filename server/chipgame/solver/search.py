"""The complete search: can Paul keep the waste of a core within a budget?"""

from chipgame.solver.clock import Clock
from chipgame.solver.halving import halved
from chipgame.solver.memory import Memory
from chipgame.solver.plans import Plan, fill, halving_plan, joined, lone
from chipgame.solver.refute import residue_waste, translation_refutes
from chipgame.solver.splits import sides, P
from chipgame.solver.sums import Sums, core_of, other_side, trimmed, weigh

# A plan, False for a proof that there is none, or None where the search was too narrow to tell.
Verdict = Plan | bool | None


class Search:
    """Tries `width` splits of each position. It answers False only when it has tried them all."""

    def __init__(self, memory: Memory, clock: Clock, width: int) -> None:
        self.memory, self.clock, self.width = memory, clock, width

    def known(self, sums: Sums, q: int, budget: int) -> Plan | bool:
        """The verdict if it needs no search, else True."""
        excess = weigh(sums, q) - (1 << q)
        if excess > budget or budget < 0:
            return False
        if len(sums) < 2 or sums[1] < 2 or len(sums) > q:
            return lone(len(sums), q)
        core, level = core_of(sums), self.memory[q]
        known = level.plans.get(core)
        if known and known.waste <= budget:
            return known
        if level.floors.get(core, 0) > budget:
            return False
        if not budget:
            return not translation_refutes(core, q) and level.packing(core)
        filled = fill(core, q, budget)
        if filled[0] >= 1 << q:
            return halving_plan(filled, q, lone(1, 0))
        if excess <= sums[0] - sums[1] and isinstance(packing := level.packing(core), Plan):
            return packing
        return level.covering(filled)

    def within(self, sums: Sums, q: int, budget: int) -> Verdict:
        if (found := self.known(sums, q, budget)) is not True:
            return found
        core, level = core_of(sums), self.memory[q]
        if level.widths.get((core, budget), 0) >= self.width:
            return None
        self.clock.tick()
        verdict = self._expand(core, q, budget)
        if isinstance(verdict, Plan):
            return level.keep(verdict)
        if verdict is None:
            level.widths[core, budget] = self.width
        else:
            level.refute(core, budget)
        return verdict

    def _expand(self, core: Sums, q: int, budget: int) -> Verdict:
        if len(core) > 2 and core[1] == core[2] and residue_waste(core, q) > budget:
            return False
        if plan := (self._shortcut(core, q, budget) if budget else self._halve(core, q)):
            return plan
        verdict: Verdict = False
        slack = (1 << q) - weigh(core, q) + 2 * budget
        for tried, side in enumerate(sides(core, q, slack, self.clock.tick)):
            if tried == self.width:
                return None
            self.clock.tick()
            found = self._share(core, side, q - 1, budget)
            if found:
                return found
            if found is None:
                verdict = None
        return verdict

    def _halve(self, core: Sums, q: int) -> Plan | None:
        """Follow one position above both successors of the even split, while that costs little room."""
        for rounds in _leaps(core, q) if core[-1] > 1 else ():
            if _roomy(core, above := halved(core, rounds, up=True), q, rounds):
                landing = self.within(above, q - rounds, 0)
                if isinstance(landing, Plan):
                    return Plan(core, q, 0, landing=landing)
        return None

    def _shortcut(self, core: Sums, q: int, budget: int) -> Plan | None:
        """Try easier questions first, whose answers would serve many positions like this one."""
        filled = fill(core, q, budget)
        for rounds in _leaps(core, q):
            below = halved(filled, rounds, up=False)
            left = weigh(below, q - rounds) - (1 << q - rounds)
            if 3 * (budget - (left << rounds)) <= budget:
                landing = self.within(below, q - rounds, left)
                if isinstance(landing, Plan):
                    return halving_plan(filled, rounds, landing)
        packing = self.within(core, q, 0)
        return packing if isinstance(packing, Plan) else None

    def _share(self, core: Sums, side: Sums, q: int, budget: int) -> Verdict:
        """Divide the budget between the successors. Each failure of the second tightens the first."""
        first, second = trimmed(side), other_side(core, side)
        floor = 0
        if budget:
            excesses = weigh(first, q) - (1 << q), weigh(second, q) - (1 << q)
            if excesses[0] > excesses[1]:
                first, second, side = second, first, second + (0,) * (len(core) - len(second))
            floor = max(*excesses, self.memory[q].floors.get(core_of(second), 0))
            if self.known(second, q, budget - max(min(excesses), 0)) is False:
                return False
        elif translation_refutes(second, q):
            return False
        while True:
            one = self.within(first, q, budget - floor)
            if not isinstance(one, Plan):
                return one
            spent = one.waste_for(first) if budget else 0
            two = self.within(second, q, budget - spent)
            if isinstance(two, Plan):
                return joined(core, side, one, two) if budget else Plan(core, q + 1, 0, (side, one, two))
            if two is None:
                return None
            floor = budget - spent + 1


def _leaps(core: Sums, q: int) -> tuple[int, ...]:
    """How many rounds to halve at once: until the leading bin is nearly gone, or else one."""
    rounds = min(core[-1].bit_length() - 2, q - 1)
    return (rounds, 1) if rounds > 1 else (1,)


def _roomy(core: Sums, above: Sums, q: int, rounds: int) -> bool:
    """Whether rounding up has used at most a third of the room under each translated weight."""
    for fewer in range(len(core)):
        left = q - 3 * fewer
        if core[fewer] < 3 or left <= rounds:
            break
        before = weigh(core[fewer:], left)
        if 3 * ((weigh(above[fewer:], left - rounds) << rounds) - before) > (1 << left) - before:
            return False
    return True
