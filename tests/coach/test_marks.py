"""A tick or a cross says what the review will say."""

import pytest

import chipgame
from chipgame.coach.marks import marks
from chipgame.rules.game import Game
from chipgame.rules.games import PREDICTION, ULAM
from chipgame.rules.moves import Split
from chipgame.rules.position import successors
from tests.solver.minimax import all_splits, minimax, worth

POSITIONS = [(8, 0), (5, 0), (3, 4), (1, 0), (0, 3), (4, 0, 0), (2, 1, 3), (1, 1, 1, 1)]


def marked(variant, bins, split, seat):
    return marks(Game.begin(variant, bins), Split(split), seat, chipgame.solve)


@pytest.mark.parametrize("variant", [PREDICTION, ULAM])
@pytest.mark.parametrize("bins", POSITIONS)
def test_every_mark_on_every_split_is_that_of_brute_force(variant, bins):
    if variant.is_final(bins):
        bins = (2, 0)
    for split in all_splits(bins):
        after = successors(bins, split)
        best, pauls = worth(bins, split, variant.name), marked(variant, bins, split, "paul")["marks"]
        if bins not in after:
            assert (False in pauls) == (best != minimax(bins, variant.name)), split
        assert pauls != [True, True] or best == minimax(bins, variant.name)
        later = {side: minimax(each, variant.name) for side, each in enumerate(after) if any(each)}
        if variant is ULAM:
            carols = [1 + later[side] == best if side in later else None for side in (0, 1)]
        else:
            carols = [max((side != said) + rest for side, rest in later.items()) == best for said in (0, 1)]
        assert marked(variant, bins, split, "carol")["marks"] == carols, split


def test_where_the_weights_allow_both_choices_and_the_solver_only_one_the_board_says_so():
    assert marked(PREDICTION, (20, 0), (15, 0), "carol") == {"marks": [False, True], "remark": "stricter"}


def test_a_split_that_holds_only_by_letting_carol_be_right_gets_no_cross():
    assert marked(PREDICTION, (8, 0), (1, 0), "paul") == {"marks": [None, None], "remark": "unforced"}
