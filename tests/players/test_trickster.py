"""The trickster, against every line of a perfect Carol, and beside a search that tries every split."""

from functools import cache, partial
from itertools import product

import pytest

import chipgame
from chipgame.players import traps
from chipgame.players.bot import Ply
from chipgame.players.match import Match, Settings
from chipgame.rules.moves import Prediction
from chipgame.rules.position import successors
from tests.keys import STARTS
from tests.solver.minimax import all_splits, minimax

solved = cache(partial(chipgame.solve, seconds=60))


def value(bins):
    return minimax(bins, "prediction") if any(bins) else -1


def begun(bins, seed=0):
    return Match.begin(
        Settings.parse({"game": "prediction", "bins": bins, "paul": "trickster", "seed": seed})
    )


def lines(match, worth=value):
    """(mistakes, rounds that mattered, rounds that misled) for each way that a perfect Carol can go."""
    if match.game.phase == "over":
        return {(match.game.score, 0, 0)}
    asked = match.played_on(solved)
    game = asked.game
    futures, heads = list(map(worth, game.successors)), (sum(game.bins) - sum(game.split), sum(game.split))
    matters = futures[0] != futures[1]
    return {
        (score, matter + matters, mislead + (matters and heads[side] < heads[1 - side]))
        for side in (0, 1)
        if futures[side] == max(futures)
        for score, matter, mislead in lines(asked.play(Ply(Prediction(side))).step(solved), worth)
    }


@cache
def most_that_matter(bins):
    if not value(bins):
        return 0
    options = []
    for split in all_splits(bins):
        futures = successors(bins, split)
        if min(map(value, futures)) == value(bins) - 1:
            shortest = [future for future in futures if value(future) == value(bins) - 1]
            options.append((len(shortest) == 1) + min(map(most_that_matter, shortest)))
    return max(options)


@pytest.mark.parametrize(
    ("bins", "matter", "par"),
    [
        ((5, 0), 2, 4),
        ((9, 0), 3, 5),
        ((28, 0), 5, 7),
        ((29, 0), 7, 7),
        ((5, 0, 0), 4, 6),
        ((18, 0, 0), 4, 9),
        ((19, 0, 0), 6, 9),
        ((16, 0), 0, 7),
    ],
)
def test_he_keeps_par_and_makes_the_most_rounds_matter(bins, matter, par):
    found = lines(begun(bins))
    assert {score for score, _, _ in found} == {par}
    assert min(mattered for _, mattered, _ in found) == matter


def test_at_29_chips_the_head_count_is_wrong_three_times():
    assert lines(begun((29, 0))) == {(7, 7, 3)}


def test_no_split_does_better_on_small_positions():
    for bins in [*product(range(9), range(7)), *product(range(4), repeat=3), *product(range(3), repeat=4)]:
        if value(bins) > 0 and sum(bins[:-2]) < 4:
            plan = traps.best_plan(bins)
            assert plan.complete and plan.target[:2] == (value(bins), most_that_matter(bins)), bins


def test_he_forces_the_known_value_whether_or_not_his_search_ends():
    for key in STARTS[::23]:
        chips, lies = key.bins[0], len(key.bins) - 1
        assert chipgame.duel(chips, lies, paul="trickster", carol="optimal").score == key.prediction


def test_the_safe_prediction_is_not_always_the_same():
    assert {begun((29, 0), seed).step(solved).game.split for seed in range(8)} == {(14, 0), (15, 0)}


def test_on_a_large_position_he_plays_the_solvers_split_and_says_so():
    ply = begun((10**6, 0)).step(solved).plies[0]
    assert ply.move.counts == chipgame.solve((10**6, 0), "prediction").split
    assert "too large to search" in str(ply.reason) and "24" in str(ply.reason)


@pytest.mark.parametrize(("steps", "words"), [(0, "too large"), (200, "short search"), (5000, "at least 7")])
def test_he_claims_only_what_his_search_found(monkeypatch, steps, words):
    monkeypatch.setattr(traps, "_STEPS", steps)
    assert words in str(begun((29, 0)).step(solved).plies[0].reason)
