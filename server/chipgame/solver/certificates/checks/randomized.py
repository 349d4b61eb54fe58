"""What the checker knows of `randomized`."""

from fractions import Fraction
from itertools import accumulate
from operator import add, ge

from chipgame.rules.position import Bins, advance, successors
from chipgame.solver.certificates.checks.losses import Losses, Shifted, State, leader
from chipgame.solver.certificates.checks.reading import Fields, padded


class RandomizedLosses(Losses):
    def counted(self, bins: Bins, rounds: int) -> Shifted:
        return (bins if bins[0] else bins[leader(bins) :], 0), 0

    def rounds(self, node: Fields) -> int:
        return 0

    def after(self, state: State, split: Bins) -> list[Shifted]:
        if not 0 < sum(split) < sum(state[0]):
            return []
        return [self.counted(bins, 0) for bins in successors(state[0], split)]

    def at_least(self, state: State) -> Fraction:
        """The leader's lies to spare."""
        return Fraction(len(state[0]) - 1)

    def at_most(self, state: State) -> Fraction:
        """L = n/2 + BaseLoss(hⁿ(s)), with `mass` for 2ⁿ·hⁿ(s). One chip is worth just its lies to spare."""
        mass, n = state[0], 0
        if sum(mass) == 1:
            return self.at_least(state)
        while sum(after := tuple(map(add, mass, advance(mass)))) >= 2 << n:
            mass, n = after, n + 1
        self.work.spend(n + 3)
        base = sum(chips * (2 * spare + 1) for spare, chips in enumerate(reversed(mass)))
        return Fraction(((n - 1) << n) + base, 2 << n)

    def dominates(self, state: State, other: State) -> bool:
        own, lesser = state[0], padded(other[0], len(state[0]))
        return len(own) == len(lesser) and all(map(ge, accumulate(own), accumulate(lesser)))
