"""Which named chips have made how many mistakes."""

from itertools import accumulate

from chipgame.rules import chips
from chipgame.rules.chips import NO_CHIPS, ChipSet
from chipgame.rules.position import Bins

Ledger = tuple[ChipSet, ...]


def deal(bins: Bins) -> Ledger:
    """Number a position's chips from 1, starting in B_0."""
    return tuple(map(chips.span, accumulate(bins, initial=1), bins))


def counts(ledger: Ledger) -> Bins:
    return tuple(map(chips.size, ledger))


def among(ledger: Ledger, chosen: ChipSet) -> Ledger:
    """The chosen chips of each bin."""
    return tuple(chips.common(held, chosen) for held in ledger)


def charge(ledger: Ledger, ones: Ledger, outcome: int) -> Ledger:
    """Advance the chips that were wrong. The result has one more bin, for those that left the last."""
    wrong = tuple(map(chips.toggle, ledger, ones)) if outcome else ones
    return tuple(map(chips.toggle, (*ledger, NO_CHIPS), (*wrong, NO_CHIPS), (NO_CHIPS, *wrong)))
