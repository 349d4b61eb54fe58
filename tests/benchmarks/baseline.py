"""The plain method that the solver is timed against, which shares no search code with it.

It steps q from the weight bound, answers by dominance, refutes by weight, residue and translation,
tries one position that dominates both successors, and then widens a search of the splits in rounds.
"""

from collections import defaultdict
from itertools import accumulate, count, islice
from math import comb, gcd
from operator import ge, le, sub
from time import process_time

from chipgame.rules.position import successors
from chipgame.rules.weights import weight
from chipgame.theory.binomial import covering_bound, packing_bound


class Baseline:
    def __init__(self, game, seconds):
        self.ulam = game == "ulam"
        self.sign = -1 if self.ulam else 1
        self.deadline = process_time() + seconds
        self.memo, self.tried = {}, {}
        self.wins, self.losses = defaultdict(list), defaultdict(list)

    def value(self, bins):
        self.size = len(bins)
        q = packing_bound(bins) if self.ulam else covering_bound(bins)
        while not self.decide(bins, q):
            q -= self.sign
        return q

    def decide(self, bins, q):
        verdicts = (self.search(bins, q, 2**power) for power in count())
        return next(verdict for verdict in verdicts if verdict is not None)

    def slack(self, bins, q):
        return self.sign * (weight(bins, q) - (1 << q))

    def search(self, bins, q, width):
        """True, False, or None where `width` splits a position were too few to tell."""
        if process_time() > self.deadline:
            raise TimeoutError
        while bins and not bins[0]:
            bins = bins[1:]
        if self.ulam and sum(bins) <= 1:
            return True
        if not bins or self.slack(bins, q) < 0:
            return False
        if len(bins) == 1 or (not self.ulam and len(bins) > q):
            return True
        core = (*bins[:-1], 0) if self.ulam else bins
        if (core, q) in self.memo:
            return self.memo[core, q]
        sums = (0,) * (self.size - len(core)) + tuple(accumulate(core))
        easier, harder = (le, ge) if self.ulam else (ge, le)
        if any(all(map(easier, sums, other)) for other in self.wins[q]):
            return True
        if any(all(map(harder, sums, other)) for other in self.losses[q]):
            return False
        if self.tried.get((core, q), 0) >= width:
            return None
        verdict = sum(core) <= 1 if self.ulam and sum(core) <= 1 else self.expand(core, q, width)
        if verdict is None:
            self.tried[core, q] = width
            return None
        self.memo[core, q] = verdict
        frontier, covers = (self.wins[q], easier) if verdict else (self.losses[q], harder)
        frontier[:] = [other for other in frontier if not all(map(covers, other, sums))] + [sums]
        return verdict

    def expand(self, bins, q, width):
        if self.residue_refutes(bins, q):
            return False
        if self.ulam and sum(bins[:-1]) >= 3 and (q < 3 or self.search(bins[:-1], q - 3, width) is False):
            return False
        sums = [0, *accumulate(bins)]
        both = [(sums[i] + sums[i + 1] + self.ulam) // 2 for i in range(len(bins))]
        if self.search(tuple(map(sub, both, [0, *both])), q - 1, width):
            return True
        steps = [comb(q - 1, spare) for spare in reversed(range(len(bins)))]
        splits = self.splits(bins, steps, 0, self.slack(bins, q))
        verdict = False
        for split in islice(splits, width):
            zero, one = successors(bins, split)
            first = self.search(zero, q - 1, width)
            second = first is not False and self.search(one, q - 1, width)
            if first and second:
                return True
            if second is not False:
                verdict = None
        return verdict if next(splits, None) is None else None

    def residue_refutes(self, bins, q):
        lies = len(bins) - 1
        last = max(index for index, chips in enumerate(bins) if chips)
        most, leader = weight(bins, q), (sum(bins),) + (0,) * lies
        for done in range(1, min(lies - last, q) + 1):
            modulus = gcd(*(comb(q - done, lies - index) for index in range(last + done)))
            if not modulus:
                break
            most = (most + self.ulam) // 2
            most -= self.sign * (self.sign * (most - weight(leader, q - done)) % modulus)
            if self.sign * (most - (1 << q - done)) < 0:
                return True
        return False

    def splits(self, bins, steps, tilt, slack):
        """Splits whose imbalance fits the slack, heaviest bin first and most even first."""
        if not bins:
            yield ()
            return
        if process_time() > self.deadline:
            raise TimeoutError
        chips, step = bins[0], steps[0]
        reach = sum(a * b for a, b in zip(bins[1:], steps[1:], strict=True))
        modulus = 2 * gcd(*(b for a, b in zip(bins[1:], steps[1:], strict=True) if a))
        low, high = 0, chips
        if step:
            low = max(low, -((slack + reach + tilt - chips * step) // (2 * step)))
            high = min(high, (slack + reach - tilt + chips * step) // (2 * step))
        middle = min(max((chips + (tilt <= 0)) // 2, low), high)
        for turn in range(2 * (high - low) + 1):
            taken = middle + (turn + 1) // 2 * (-1 if turn % 2 == (tilt <= 0) else 1)
            after = tilt + (2 * taken - chips) * step
            if low <= taken <= high and not (modulus and (after + reach + slack) % modulus > 2 * slack):
                for rest in self.splits(bins[1:], steps[1:], after, slack):
                    yield (taken, *rest)


def baseline_value(bins, game, seconds=1.0):
    """The exact value, or None if the time runs out."""
    try:
        return Baseline(game, seconds).value(bins)
    except TimeoutError:
        return None
