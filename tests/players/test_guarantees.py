"""Exhaustive search over all of Paul's play: every set of named chips, and both outcomes."""

from itertools import product

import pytest

import chipgame
from chipgame.players.bot import Ply
from chipgame.players.match import Match, Settings
from chipgame.rules import chips, ledger
from chipgame.rules.moves import NamedSplit, Outcome


def classes(match):
    """Chips that neither the board nor the bot can tell apart."""
    own = getattr(match.bots["carol"], "ledger", ())
    held = match.game.ledger
    # A chip that is in on the board is in for a conservative bot too.
    return [chips.common(a, b) for a in held for b in own] if own else list(held[:-1])


def most_that_paul_forces(carol, n, k, game="prediction", lets_her_be_right=True):
    known = {}

    def search(match):
        if match.game.phase == "over":
            return 0
        groups = classes(match)
        key = (ledger.counts(groups), getattr(match.bots["carol"], "mistakes", 0))
        if key in known:
            return known[key]
        known[key] = best = 0
        for counts in product(*(range(size + 1) for size in key[0])):
            named = chips.toggle(*map(chips.lowest, groups, counts))
            asked = match.play(Ply(NamedSplit(named))).step(None)
            for outcome in asked.game.outcomes:
                if lets_her_be_right or outcome != asked.game.prediction:
                    after = asked.play(Ply(Outcome(outcome)))
                    best = max(best, after.game.rounds[-1].cost + search(after))
        known[key] = best
        return best

    return search(Match.begin(Settings.parse({"game": game, "chips": n, "lies": k, "carol": carol})))


SMALL = [(1, 2), (2, 1), (3, 1), (4, 1), (5, 1), (9, 0), (2, 2), (3, 2), (2, 3)]


@pytest.mark.parametrize("carol", ["bw", "bw-prime", "ebw"])
@pytest.mark.parametrize(("n", "k"), SMALL)
def test_no_play_of_pauls_breaks_a_binomial_bound(carol, n, k):
    bounds = chipgame.bounds(n, k)
    assert bounds.low <= most_that_paul_forces(carol, n, k) <= (bounds.ebw if carol == "ebw" else bounds.bw)


@pytest.mark.parametrize(("n", "k"), [*SMALL, (4, 2), (8, 1), (3, 3)])
def test_binning_never_loses_more_than_its_bound(n, k):
    bound = chipgame.bounds(n, k).binning
    assert bound - 1 < most_that_paul_forces("binning", n, k, "randomized") <= bound


def test_parity_saves_ebw_a_mistake_at_29_chips():
    # Neither bot learns from a round that it gets right, so such a round only costs Paul chips.
    assert most_that_paul_forces("bw", 29, 1, lets_her_be_right=False) == 8
    assert most_that_paul_forces("ebw", 29, 1, lets_her_be_right=False) == 7
