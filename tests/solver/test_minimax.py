"""The brute force that other tests trust."""

import pytest

from tests.keys import POSITIONS, STARTS
from tests.solver.minimax import all_splits, forced, minimax, small_positions, worth


def test_paul_need_not_make_carol_wrong():
    # She predicts with the seven. He lets her be right, and still has all five mistakes to come from (7,1).
    assert worth((8, 0), (1, 0), "prediction") == minimax((7, 1), "prediction") == 5
    assert forced((8, 0), (1, 0), "prediction") == 1 + minimax((1, 7), "prediction") == 4


def test_a_pass_costs_a_question_but_no_mistake():
    assert worth((8, 0), (0, 0), "ulam") == 1 + minimax((8, 0), "ulam") == 7
    assert (worth((8, 0), (0, 0), "prediction"), forced((8, 0), (0, 0), "prediction")) == (5, 4)


def test_the_value_is_the_most_that_paul_can_force_round_by_round():
    for bins in small_positions(seed=9, count=60):
        scores = [forced(bins, split, "prediction") for split in all_splits(bins)]
        assert max(filter(None, scores), default=0) == minimax(bins, "prediction")


@pytest.mark.parametrize("game", ["ulam", "prediction", "randomized"])
def test_it_agrees_with_the_answer_keys(game):
    small = [key for key in STARTS + POSITIONS if sum(key.bins) * len(key.bins) <= 24]
    assert len(small) > 70
    for key in small:
        assert minimax(key.bins, game) == pytest.approx(getattr(key, game), abs=1e-9)
