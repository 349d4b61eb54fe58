from fractions import Fraction
from math import comb, gcd

import pytest

import chipgame
from chipgame.theory.binning import base_loss, binning_bound, halve
from chipgame.theory.binomial import bw_bound, ebw_bound, ebw_residues, packing_bound
from chipgame.theory.exponential import tuned_beta, wm_bound
from tests.keys import POSITIONS, STARTS


def test_the_bounds_enclose_the_value_of_every_start():
    for key in STARTS:
        found = chipgame.bounds(key.bins[0], len(key.bins) - 1)
        assert found.low <= key.prediction <= found.ebw <= found.bw <= found.wm
        assert found.packing <= key.ulam
        assert found.lies > 2 or found.ebw == key.prediction


def test_ebw_improves_on_bw_exactly_where_parity_bites():
    assert [n for n in range(1, 1200) if ebw_bound(n, 1) < bw_bound(n, 1)] == [29, 171, 1093]
    assert [n for n in range(1, 200) if ebw_bound(n, 2) < bw_bound(n, 2)] == [3, 5, 7, 19, 31, 155]
    assert ebw_bound(4, 3) == 9


@pytest.mark.parametrize(("n", "k"), [(29, 1), (155, 2), (4, 3), (12, 6), (10**9, 9)])
def test_the_residues_are_those_of_the_definition(n, k):
    m = bw_bound(n, k)
    for i, step in enumerate(ebw_residues(n, k)[1:], 1):
        assert step.modulus == gcd(*(comb(m - i, k - j) for j in range(i)))
        assert (step.most - n * sum(comb(m - i, j) for j in range(k + 1))) % step.modulus == 0


@pytest.mark.parametrize(("n", "k"), [(2, 1), (10, 2), (3, 16), (2**100, 1)])
def test_no_beta_on_a_grid_beats_the_tuned_one(n, k):
    best = min(wm_bound(n, k, Fraction(step, 1000)) for step in range(1, 1000))
    assert best - 0.01 < wm_bound(n, k, tuned_beta(n, k)) <= best + 1e-6


def test_the_closed_form_of_binning_is_repeated_halving():
    for key in POSITIONS[::10]:
        mass, n = key.bins, 0
        while sum(halve(mass)) >= 1:
            mass, n = halve(mass), n + 1
        assert binning_bound(key.bins) == Fraction(n, 2) + base_loss(mass)


def test_binning_is_just_above_the_randomized_value():
    assert binning_bound((4, 0, 0)) == Fraction(59, 16)
    assert all(-1e-9 <= binning_bound(key.bins) - key.randomized < 0.07 for key in POSITIONS)


def test_the_packing_bound_is_pelcs_value_for_even_numbers():
    for n in range(2, 400, 2):
        assert packing_bound((n, 0)) == next(q for q in range(99) if n * (q + 1) <= 2**q)
