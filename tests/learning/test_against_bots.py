"""A bot plays ranges of chips in whole numbers, and its learner arrays of experts. They must agree."""

from fractions import Fraction
from random import Random

import pytest

import chipgame
from chipgame.learning.online.runs import ALGORITHMS, USUAL
from chipgame.players.bot import Ply
from chipgame.players.match import Match, Settings
from chipgame.rules.moves import Outcome, parse_move


@pytest.mark.parametrize("name", [*USUAL, "halving"])
@pytest.mark.parametrize(("chips", "lies"), [(2, 0), (3, 2), (5, 2), (8, 1), (29, 1), (12, 5)])
def test_each_bot_predicts_what_its_learner_does(name, chips, lies):
    game = "randomized" if ALGORITHMS[name].randomized else "prediction"
    opening = Match.begin(Settings.parse({"game": game, "chips": chips, "lies": lies, "carol": name}))
    for seed in range(8):
        rng, match = Random(seed), opening
        master, advice, outcomes, predictions = chipgame.learner(name, experts=chips, lies=lies), [], [], []
        while match.game.turn:
            says = [rng.randrange(2) for _ in range(chips)]
            split = parse_move({"chips": [chip for chip, vote in enumerate(says, 1) if vote]})
            match = match.play(Ply(split)).step(None)
            predictions.append(master.predict_one(says))
            assert abs(Fraction(predictions[-1]) - match.game.prediction) <= Fraction(1, 2**31)
            outcome = rng.choice(match.game.outcomes)
            match = match.play(Ply(Outcome(outcome)))
            master.learn_one(says, outcome)
            advice.append(says)
            outcomes.append(outcome)
        assert chipgame.predict(advice, outcomes, name, lies).predictions.tolist() == predictions


@pytest.mark.parametrize("name", ["binning-horizon", "exponential", "ftl", "fpl"])
@pytest.mark.parametrize(("chips", "rounds"), [(1, 3), (2, 9), (5, 30), (60, 12)])
def test_each_carol_of_horizon_predicts_what_its_learner_does_to_six_places(name, chips, rounds):
    fields = {"game": "horizon", "chips": chips, "rounds": rounds, "carol": name.removesuffix("-horizon")}
    rng, match = Random(chips), Match.begin(Settings.parse(fields))
    master = chipgame.learner(name, experts=chips, rounds=rounds)
    while match.game.turn:
        says, outcome = [rng.randrange(2) for _ in range(chips)], rng.randrange(2)
        split = parse_move({"chips": [chip for chip, vote in enumerate(says, 1) if vote]})
        match = match.play(Ply(split)).step(None)
        assert master.predict_one(says) == pytest.approx(match.game.prediction, abs=1e-6)
        match = match.play(Ply(Outcome(outcome)))
        master.learn_one(says, outcome)
    assert master.regret == pytest.approx(match.game.score, abs=rounds * 1e-6)
