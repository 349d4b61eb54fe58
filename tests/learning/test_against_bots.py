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
