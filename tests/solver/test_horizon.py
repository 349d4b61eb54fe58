import random
import subprocess
import sys
from fractions import Fraction
from functools import cache
from math import pi, sqrt

import pytest

import chipgame
from chipgame import solve
from chipgame.solver.halving import even_split
from chipgame.solver.memory import Memory
from chipgame.solver.regret import horizon
from chipgame.theory.horizon import coin_bound, cover_value, potential
from tests.keys import HORIZONS
from tests.keys.recurrences import binning_regret, regret, sides


def cold(bins, rounds, seconds=30):
    return solve(bins, "horizon", seconds, rounds=rounds, memory=Memory())


def seeded(count, chips, rounds):
    dice = random.Random(13)
    for _ in range(count):
        gaps = [dice.randrange(dice.randint(1, 7)) for _ in range(dice.randint(1, chips))]
        yield tuple(map(gaps.count, range(7))), dice.randint(1, rounds)


def worth(bins, split, rounds):
    return (sum(regret(after, rounds - 1) for after in sides(bins, split)) + 1) / 2


def test_every_row_of_the_key_is_matched():
    for bins, rounds, value, binning in HORIZONS:
        assert (cold(bins, rounds).value, potential(bins, rounds)) == (value, binning), (bins, rounds)


def test_other_positions_match_the_recurrence_and_the_split_attains_the_value():
    shared = Memory()
    for bins, rounds in seeded(150, chips=6, rounds=6):
        found = solve(bins, "horizon", 30, rounds=rounds, memory=shared)
        assert found.value == regret(bins, rounds) == worth(bins, found.split, rounds), (bins, rounds)
        assert potential(bins, rounds) == binning_regret(bins, rounds)


def test_even_splits_force_the_coin_bound():
    @cache
    def forced(bins, rounds):
        if not rounds:
            return regret(bins, 0)
        return (sum(forced(after, rounds - 1) for after in sides(bins, even_split(bins))) + 1) / 2

    for bins, rounds in seeded(100, chips=40, rounds=7):
        found = cold(bins, rounds, seconds=0)
        assert coin_bound(bins, rounds) <= found.lower <= forced(bins, rounds) <= found.upper


def test_the_coin_bound_is_the_mean_regret_of_coins():
    # In two rounds, both chips make a mistake with chance (3/4)², and both make two with chance (1/4)².
    assert 0 <= 1 - Fraction(9 + 1, 16) - coin_bound((2,), 2) <= Fraction(1, 10**6)


def test_a_table_of_the_leading_chips_gives_a_bound_that_the_split_attains(monkeypatch):
    monkeypatch.setattr(horizon, "_fits", lambda shape, _: shape.chips <= 4)
    raised = 0
    for bins, rounds in seeded(80, chips=7, rounds=6):
        found = cold(bins, rounds)
        assert found.lower <= worth(bins, found.split, rounds) <= regret(bins, rounds) <= found.upper
        raised += found.value is None and found.lower > cold(bins, rounds, seconds=0).lower
    assert raised > 5


@pytest.mark.parametrize("rounds", [1, 56, 57, 500])
def test_two_chips_have_covers_value(rounds):
    assert cold((2,), rounds).value == cover_value(rounds) == potential((2,), rounds)


def test_a_rounded_table_brackets_the_value_and_is_not_called_exact(monkeypatch):
    value = cold((3,), 90).value
    monkeypatch.setattr(horizon, "_fits", lambda shape, _: not shape.exact)
    found = cold((3,), 90)
    assert found.value is None and found.lower < value < found.upper < found.lower + Fraction(1, 10**11)
    assert float(value) == pytest.approx(sqrt(8 * 90 / 9 / pi), abs=0.01)


def test_the_largest_game_gets_close_bounds_and_enough_chips_get_half_the_rounds():
    found = cold((2**100,), 500)
    assert found.value is None and 126 < found.lower < found.upper < 126.5
    assert cold((0, 2**100), 100).value == 49


def test_a_solved_start_settles_the_rest_of_its_game_with_no_search():
    memory, bins, dice = Memory(), (5,), random.Random(1)
    solve(bins, "horizon", 30, rounds=30, memory=memory)
    for rounds in range(30, 0, -1):
        assert solve(bins, "horizon", 0, rounds=rounds, memory=memory).value is not None
        bins = sides(bins, [dice.randint(0, count) for count in bins])[0]
    assert solve(bins, "horizon", rounds=0).split is None


def test_the_bounds_of_a_start_surround_its_value():
    found = chipgame.bounds(3, rounds=4)
    assert found.low <= Fraction(17, 16) < found.binning == Fraction(9, 8) < found.exponential
    assert chipgame.bounds(2, rounds=11).low == Fraction(693, 512)


def test_bounds_without_search_load_no_numpy():
    check = (
        "import sys, chipgame as c; c.solve([4], 'horizon', 0, rounds=9); c.solve([99, 0], 'hedge');"
        "print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "False"
