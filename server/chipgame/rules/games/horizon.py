"""Carol predicts a probability for T rounds, no chip is ever out, and the score is her regret.

A position counts the chips by how far they are behind the leader. The variant carries the rounds that are left,
so (bins, variant) is all that the rest of the game depends on.
"""

from chipgame.common.errors import Malformed
from chipgame.common.numbers import MAX_ROUNDS, parse_count
from chipgame.rules import position
from chipgame.rules.games.randomized import RandomizedGame
from chipgame.rules.games.variant import Variant
from chipgame.rules.position import MAX_BINS, Bins


class HorizonGame(RandomizedGame):
    name = "horizon"
    unit = "Regret"
    claim = "Paul forces a regret of at least {}"
    has_lies = False
    is_weighed = False
    most_bins = MAX_BINS
    rounds: int

    @property
    def kind(self) -> Variant:
        return HORIZON

    @property
    def later(self) -> Variant:
        return HorizonGame(self.rounds - 1)

    def lasting(self, rounds: object) -> Variant:
        if rounds is None:
            raise Malformed(f"The game {self} needs a number of rounds T, from 1 to {MAX_ROUNDS}.")
        return HorizonGame(parse_count(rounds, "The number of rounds T", most=MAX_ROUNDS))

    def is_final(self, bins: Bins) -> bool:
        return not self.rounds

    def successors(self, bins: Bins, split: Bins) -> tuple[Bins, Bins]:
        """Each has one more bin. It is still counted from this round's leader, so its B_0 may be empty."""
        return position.successors((*bins, 0), (*split, 0))

    def window(self, bins: Bins) -> slice:
        held = [index for index, count in enumerate(bins) if count]
        return slice(held[0], held[-1] + 1)


# The game as it is offered, before anybody has chosen T.
HORIZON = HorizonGame(10)
