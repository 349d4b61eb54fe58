"""What the checker knows of `horizon`."""

from fractions import Fraction
from operator import mul

from chipgame.rules.games import HORIZON
from chipgame.rules.position import Bins
from chipgame.rules.weights import chip_weights
from chipgame.solver.certificates.checks.losses import Losses, Shifted, State, leader
from chipgame.solver.certificates.checks.reading import Fields

# Chances are whole multiples of 2^−BITS, rounded up. That is fine enough to raise one to the power 2¹⁰⁰.
BITS = 200


class HorizonLosses(Losses):
    def counted(self, bins: Bins, rounds: int) -> Shifted:
        """A chip that is `rounds` behind the leader can at best tie, and is left out."""
        first = leader(bins)
        near = bins[first : first + rounds] or (1,)
        return (near[: len(near) - leader(near[::-1])], rounds), first

    def rounds(self, node: Fields) -> int:
        return node.rounds() if "rounds" in node.entry else 0

    def after(self, state: State, split: Bins) -> list[Shifted]:
        bins, t = state
        return [self.counted(after, t - 1) for after in HORIZON.successors(bins, split)] if t else []

    def at_least(self, state: State) -> Fraction:
        """t/2 if 2^t chips lead, and otherwise the mean regret if every chip and outcome tosses a coin."""
        bins, t = state
        if bins[0] >> t:
            return Fraction(t, 2)
        self.work.spend(t * (1 + sum(chips.bit_length() + 1 for chips in bins) // 2))
        tails, mistakes = chip_weights(t, t)[::-1], 0
        for j in range(t):
            all_worse = 1 << BITS
            for chips, tail in zip(bins, tails[j::-1], strict=False):
                all_worse = _times_power(all_worse, (1 << BITS) - (tail << BITS >> t), chips)
            mistakes += all_worse
        return max(Fraction(t, 2) - Fraction(mistakes, 1 << BITS), Fraction(0))

    def at_most(self, state: State) -> Fraction:
        """Φ = t/2 − Σ_j max(0, 1 − W_t^j/2^t)."""
        bins, t = state
        self.work.spend(3 + t * (8 + len(bins)) // 32)
        tails = chip_weights(t, t)[::-1]
        short = sum(max((1 << t) - sum(map(mul, bins, tails[j::-1])), 0) for j in range(t))
        return Fraction(t, 2) - Fraction(short, 1 << t)

    def dominates(self, state: State, other: State) -> bool:
        return state == other


def _times_power(product: int, chance: int, power: int) -> int:
    while power:
        if power & 1:
            product = -(-product * chance >> BITS)
        chance, power = -(-chance * chance >> BITS), power >> 1
    return product
