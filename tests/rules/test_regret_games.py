from fractions import Fraction
from random import Random

import pytest

from chipgame.common.errors import IllegalMove, Refusal
from chipgame.rules import chips
from chipgame.rules.game import Game
from chipgame.rules.games import HEDGE, parse_variant
from chipgame.rules.moves import NamedSplit, Outcome, Prediction, Split, Stake, move_json, parse_move


@pytest.mark.parametrize("experts", [1, 2, 7])
def test_the_score_of_horizon_is_her_loss_less_the_best_experts_mistakes(experts):
    dice, game = Random(experts), Game.begin(parse_variant("horizon", 60), (experts,))
    mistakes, loss = dict.fromkeys(range(1, experts + 1), 0), 0
    for _ in range(60):
        ones = {chip for chip in mistakes if dice.random() < 0.5}
        said, outcome = Fraction(dice.randint(0, 7), 7), dice.getrandbits(1)
        game = game.play(NamedSplit(chips.of(ones))).play(Prediction(said)).play(Outcome(outcome))
        loss += abs(said - outcome)
        mistakes = {chip: made + ((chip in ones) != outcome) for chip, made in mistakes.items()}
        assert game.score == loss - min(mistakes.values())
        named = {chip: game.floor + at for at, held in enumerate(game.ledger) for chip in chips.numbers(held)}
        assert named == mistakes
        assert game.bins[0] and game.bins[-1]
    assert game.phase == "over" and not game.stopped


def test_a_leader_who_starts_with_mistakes_counts_against_the_regret():
    game = Game.begin(parse_variant("horizon", 3), (0, 0, 2, 1, 0))
    assert (game.bins, game.floor, game.score) == ((2, 1), 2, -2)


@pytest.mark.parametrize(("game", "rounds"), [("horizon", None), ("horizon", 501), ("hedge", 5), ("ulam", 5)])
def test_only_horizon_takes_rounds_and_it_needs_them(game, rounds):
    with pytest.raises(Refusal, match="rounds"):
        parse_variant(game, rounds)


def stake(*shares):
    return parse_move({"stake": list(shares)})


def test_carol_loses_what_she_staked_on_the_losers():
    game = Game.begin(HEDGE, (3, 2)).play(stake("3/4", "1/4")).play(Split((1, 1)))
    assert (game.bins, game.score, game.turn) == ((2, 2), Fraction(1, 4) + Fraction(1, 8), "carol")
    assert parse_move(move_json(stake("1/3", "2/3"))) == stake("1/3", "2/3")


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ([stake("1/2", 0)], "exactly 1"),
        ([stake(1)], "2 parts"),
        ([stake(1, 0)], "B0 holds no chip"),
        ([Split((0, 1))], "waits for Carol's stake"),
        ([stake(0, 1), Split((0, 0))], "at least one"),
        ([stake(0, 1), Split((0, 2))], "every chip"),
        ([stake(0, 1), Split((0, 1)), stake(0, 1)], "over"),
    ],
)
def test_hedge_refuses(moves, reason):
    game = Game.begin(HEDGE, (0, 2))
    with pytest.raises(IllegalMove, match=reason):
        for move in moves:
            game = game.play(move)


def test_a_score_of_thousands_of_digits_is_rounded_and_says_so():
    game = Game.begin(HEDGE, (2**100, 0, 0, 0))
    for _ in range(40):
        game = game.play(Stake.in_proportion([bool(count) for count in game.bins]))
        game = game.play(Split(tuple(count // 3 for count in game.bins)))
    assert game.rounded
    assert 0 < abs(game.score - sum(played.cost for played in game.rounds)) < Fraction(1, 2**190)
