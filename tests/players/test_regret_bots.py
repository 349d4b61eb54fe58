"""The Carols of `horizon` and `hedge`, each against the worst Paul there is."""

from fractions import Fraction
from functools import cache
from itertools import product
from math import exp, expm1, log, sqrt
from operator import mul

import numpy as np
import pytest

import chipgame
from chipgame.players.bot import Ply
from chipgame.players.match import Match, Settings
from chipgame.rules import chips as chip_sets
from chipgame.rules.game import Game
from chipgame.rules.games import HEDGE, HORIZON
from chipgame.rules.moves import Outcome, Prediction, Split
from chipgame.theory import leaders
from tests.keys.recurrences import hedge_value, picks, regret, sides, subsets

STARTS = [(2, 1), (2, 12), (3, 7), (4, 5), (6, 3)]


def begin(**fields):
    return Match.begin(Settings.parse(fields))


def worst_regret(carol, chips, rounds):
    bot = begin(game="horizon", chips=chips, rounds=rounds, carol=carol).bots["carol"]

    @cache
    def worst(bins, left):
        if not left:
            return 0
        totals = []
        for split in subsets(bins):
            game = Game.begin(HORIZON.lasting(left), bins).play(Split(split))
            game = game.play(bot.decide(game, None).move)
            ends = [game.play(Outcome(side)) for side in (0, 1)]
            totals += [end.score + worst(end.bins, left - 1) for end in ends]
        return max(totals)

    return worst((chips,), rounds)


def worst_loss(carol, chips, lies):
    bot = begin(game="hedge", chips=chips, lies=lies, carol=carol).bots["carol"]

    @cache
    def worst(bins):
        game = Game.begin(HEDGE, bins)
        if game.phase == "over":
            return 0
        stake = game.play(bot.decide(game, None).move).stake
        return max(won + worst(after) for _, won, after in picks(bins, stake))

    return worst((chips,) + (0,) * lies)


@pytest.mark.parametrize(("chips", "rounds"), STARTS)
def test_each_carol_keeps_her_bound_on_regret(chips, rounds):
    known, value = chipgame.bounds(chips, rounds=rounds), regret((chips,), rounds)
    harmonic = sum(1 / each for each in range(2, chips + 1))
    assert value <= worst_regret("binning", chips, rounds) <= known.binning
    assert value <= worst_regret("exponential", chips, rounds) <= known.exponential
    assert value <= worst_regret("fpl", chips, rounds) <= 2 * sqrt(rounds * harmonic)


def test_follow_the_leader_can_be_made_to_regret_a_quarter_of_the_rounds():
    assert worst_regret("ftl", 2, 20) == 5 > chipgame.bounds(2, rounds=20).exponential


@pytest.mark.parametrize(("chips", "lies"), [(1, 2), (2, 8), (5, 0), (3, 3), (6, 2)])
def test_exponential_stakes_keep_their_bound_and_nobody_beats_the_value(chips, lies):
    value = hedge_value((chips,) + (0,) * lies)
    assert (
        value <= worst_loss("exponential", chips, lies) <= chipgame.bounds(chips, lies, "hedge").exponential
    )
    assert value <= min(worst_loss("ftl", chips, lies), worst_loss("fpl", chips, lies))


def test_rounding_fits_inside_the_exponential_bounds_at_every_length():
    for chips in (2, 3, 100, 2**100):
        for rounds in range(1, 501):
            eta = -log(leaders.horizon_beta(chips, rounds))
            ratio = -eta / expm1(-eta)
            proved = log(chips) / eta + rounds * ((ratio - 1 - log(ratio)) / eta + 1e-6)
            assert proved <= sqrt(rounds * log(chips) / 2)
        for lies in range(1, 17):
            beta = leaders.hedge_beta(chips, lies)
            proved = (log(chips) - lies * log(beta)) / (1 - beta) + 500 * (lies + 1) * 1e-6
            assert proved <= chipgame.bounds(chips, lies, "hedge").exponential


@pytest.mark.parametrize("bins", [(1, 1), (2, 0, 1, 3), (1, 5, 40, 300, 2000)])
def test_the_perturbed_leaders_chances_are_those_of_real_draws(bins):
    chances = list(map(mul, bins, leaders.perturbed_chances(bins, Fraction(exp(-0.7)))))
    mistakes = np.repeat(np.arange(len(bins)), bins)
    noise = np.random.default_rng(1).exponential(1 / 0.7, (4000, len(mistakes)))
    drawn = np.bincount(mistakes[(mistakes - noise).argmin(axis=1)], minlength=len(bins)) / 4000
    assert [chance / 2**256 for chance in chances] == pytest.approx(drawn, abs=0.025)
    assert sum(chances) / 2**256 == pytest.approx(1, abs=1e-8)


@pytest.mark.parametrize("carol", ["binning", "exponential", "ftl", "fpl"])
def test_the_largest_game_has_short_probabilities_with_reasons(carol):
    match = begin(game="horizon", bins=[2**90] * 300, rounds=500, paul="comb", carol=carol)
    for _ in range(9):
        match = match.step(None)
    assert all(str(ply.reason).endswith(".") and "{" not in str(ply.reason) for ply in match.plies)
    longest = 2**500 if carol == "binning" else 10**6
    assert all(not longest % played.prediction.denominator for played in match.game.rounds)


def test_the_comb_sends_every_other_chip_by_rank():
    match = begin(game="horizon", chips=5, rounds=4, paul="comb")
    for _ in range(4):
        ranked = [number for held in match.game.ledger for number in chip_sets.numbers(held)]
        match = match.step(None)
        assert [number in chip_sets.numbers(match.game.says_one) for number in ranked] == [1, 0, 1, 0, 1]
        match = match.play(Ply(Prediction(Fraction(1, 2)))).step(None)


@pytest.mark.parametrize(("chips", "rounds"), STARTS)
def test_the_comb_forces_the_low_bound_on_average_over_its_coins(chips, rounds):
    comb = begin(game="horizon", chips=chips, rounds=rounds, paul="comb").bots["paul"]

    @cache
    def mean(bins, left):
        if not left:
            return regret(bins, 0)
        game = Game.begin(HORIZON.lasting(left), bins)
        split = game.play(comb.decide(game, None).move).split
        return (sum(mean(after, left - 1) for after in sides(game.bins, split)) + 1) / 2 - game.floor

    assert chipgame.bounds(chips, rounds=rounds).low <= mean((chips,), rounds) <= regret((chips,), rounds)


def test_halving_answers_binning_with_the_costlier_outcome():
    for chips, rounds in product((2, 4), (1, 2)):
        match = begin(game="horizon", chips=chips, rounds=rounds, paul="halving", carol="binning")
        assert match.played_on(None).game.score == regret((chips,), rounds)
