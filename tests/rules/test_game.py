import random
from fractions import Fraction

import pytest

from chipgame.common.errors import IllegalMove, Malformed, OverLimit
from chipgame.common.numbers import MAX_ROUNDS, parse_chips, parse_lies
from chipgame.rules import chips, ledger
from chipgame.rules.game import Game
from chipgame.rules.games import PREDICTION, RANDOMIZED, ULAM
from chipgame.rules.moves import NamedSplit, Outcome, Prediction, Split, move_json, parse_move
from chipgame.rules.position import parse_bins, successors
from chipgame.rules.weights import weight


def play(game, *moves):
    for move in moves:
        game = game.play(move)
    return game


def test_the_wrong_chips_advance_and_keep_their_names():
    game = play(Game.begin(PREDICTION, (4, 0)), Split((1, 0)), Prediction(0), Outcome(1))
    assert (game.bins, game.score) == ((1, 3), 1)
    game = play(game, NamedSplit(chips.of([1, 3])), Prediction(1), Outcome(1))
    assert [chips.numbers(held) for held in game.ledger] == [[1], [3], [2, 4]]
    assert game.score == 1


def test_ulam_ends_with_one_chip_and_prediction_only_when_it_is_in_the_last_bin():
    assert Game.begin(ULAM, (1, 0)).phase == "over"
    assert Game.begin(PREDICTION, (1, 0)).phase == "split"
    assert Game.begin(PREDICTION, (0, 1)).phase == "over"


def test_a_randomized_round_costs_the_distance_to_the_outcome():
    game = play(Game.begin(RANDOMIZED, (4, 0)), Split((2, 0)), Prediction(Fraction(7, 10)), Outcome(0))
    assert game.score == Fraction(7, 10)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ([Split((0, 3))], "takes 3 from B1, which holds 2"),
        ([Split((1,))], "needs 2 counts"),
        ([NamedSplit(chips.of([3]))], "not in this game"),
        ([Prediction(1)], "waits for Paul's split"),
        ([Split((0, 1)), Prediction(Fraction(1, 2))], "predicts 0 or 1"),
        ([Split((0, 2)), Prediction(1), Outcome(0)], "remove every chip"),
        ([Split((0, 1)), Prediction(1), Outcome(0), Split((0, 1))], "game is over"),
    ],
)
def test_an_illegal_move_names_its_cause(moves, cause):
    with pytest.raises(IllegalMove, match=cause):
        play(Game.begin(PREDICTION, (0, 2)), *moves)


def test_named_splits_cannot_shred_a_large_game():
    with pytest.raises(OverLimit, match="as counts"):
        Game.begin(ULAM, (10**6, 0)).play(NamedSplit(chips.of(range(1, 5000, 2))))


def test_a_game_that_goes_nowhere_stops_at_the_limit():
    assert play(Game.begin(ULAM, (2,)), *[Split((0,)), Outcome(0)] * MAX_ROUNDS).phase == "over"


def test_ranges_behave_as_plain_sets():
    dice = random.Random(0)
    for _ in range(500):
        a, b = ({n for n in range(1, 25) if dice.random() < 0.5} for _ in range(2))
        count = dice.randint(0, len(a))
        assert chips.common(chips.of(a), chips.of(b)) == chips.of(a & b)
        assert chips.toggle(chips.of(a), chips.of(b)) == chips.of(a ^ b)
        assert chips.numbers(chips.lowest(chips.of(a), count)) == sorted(a)[:count]


def test_every_split_shares_the_weight_and_the_names_follow_the_counts():
    dice = random.Random(1)
    game = Game.begin(ULAM, (2**100, 0, 0, 0))
    while game.phase != "over":
        split, q = tuple(dice.randint(0, count) for count in game.bins), dice.randint(1, 120)
        assert weight(game.bins, q) == sum(weight(bins, q - 1) for bins in successors(game.bins, split))
        game = game.play(Split(split))
        game = game.play(Outcome(dice.choice(game.outcomes)))
        assert ledger.counts(game.ledger) == (*game.bins, 2**100 - sum(game.bins))


@pytest.mark.parametrize("typed", ["1000000", "1,000,000", "1e6", "10^6", " 1 000 000 ", "0.1E7", 10**6, 1e6])
def test_a_million_can_be_typed_many_ways(typed):
    assert parse_chips(typed) == 10**6


@pytest.mark.parametrize("typed", ["", "1,00", "1.5", "ten", "0", "-4", None, True, [1], float("nan"), "²"])
def test_what_is_not_a_count_is_refused(typed):
    with pytest.raises(Malformed, match="number of chips"):
        parse_chips(typed)


def test_the_limits_are_named():
    for typed in ("2^101", "9^999999999999", "1e999999999"):
        with pytest.raises(OverLimit, match=r"2\^100"):
            parse_chips(typed)
    with pytest.raises(OverLimit, match="at most 16"):
        parse_lies(17)


@pytest.mark.parametrize(
    "move", [Split((2**100, 0)), NamedSplit(chips.of([1, 2, 5])), Prediction(Fraction(1, 3)), Outcome(1)]
)
def test_a_move_survives_json(move):
    assert parse_move(move_json(move)) == move


@pytest.mark.parametrize(
    ("text", "bins"),
    [
        ("1,000,000", (10**6,)),
        ("1,000,000, 0", (10**6, 0)),
        ("1,024 2^3 0", (1024, 8, 0)),
        ("1,500,0", (1, 500, 0)),
    ],
)
def test_commas_part_bins_unless_they_can_only_mark_thousands(text, bins):
    assert parse_bins(text) == bins
