"""Carol spreads a stake of 1 over the chips. Paul picks some to advance, and she loses what she staked on them."""

from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from chipgame.common.messages import Phase, Seat
from chipgame.rules.games.variant import Variant
from chipgame.rules.position import Bins, Shares


def lost(bins: Bins, stake: Shares, losers: Bins) -> Fraction:
    """What was staked on the losers. The chips of a bin share its stake evenly."""
    parts = zip(stake, losers, bins, strict=True)
    return sum((share * picked / held for share, picked, held in parts if picked), Fraction(0))


@dataclass(frozen=True, repr=False)
class HedgeGame(Variant):
    """With a `stake`, it is the game from Paul's pick on: the solver then finds his best reply to that stake."""

    name = "hedge"
    turns: ClassVar[dict[Phase, Seat]] = {"stake": "carol", "split": "paul"}
    maximizer = "paul"
    zero = Fraction(0)
    takes_probabilities = True
    is_weighed = False
    unit = "Loss"
    outcome = "pick"
    sides = ("safe", "loses")
    claim = "Paul forces a loss of at least {}"

    stake: Shares = ()

    @property
    def kind(self) -> Variant:
        return HEDGE

    def facing(self, stake: Shares) -> Variant:
        return HedgeGame(stake=stake)

    def is_final(self, bins: Bins) -> bool:
        return sum(bins) == 1 == bins[-1]


HEDGE = HedgeGame()
