"""Carol predicts a probability, and loses its distance from the outcome."""

from fractions import Fraction

from chipgame.common.errors import IllegalMove
from chipgame.common.numbers import Score
from chipgame.rules.games.experts import ExpertsGame
from chipgame.rules.games.variant import Futures

_HALF = Fraction(1, 2)


def evening_probability(if_zero: Score | None, if_one: Score | None) -> Fraction:
    """The probability that makes both outcomes cost the same, given the loss still to come after each."""
    if if_zero is None or if_one is None:
        return Fraction(if_zero is None)
    return min(max((if_one - if_zero + 1) * _HALF, Fraction(0)), Fraction(1))


class RandomizedGame(ExpertsGame):
    name = "randomized"
    zero = Fraction(0)
    takes_probabilities = True
    unit = "Loss"
    claim = "Paul forces a loss of at least {}"

    def accepted(self, prediction: Score) -> Score:
        if not 0 <= prediction <= 1:
            raise IllegalMove("A probability lies from 0 to 1.")
        return Fraction(prediction)

    def worth_of_split(self, futures: Futures) -> Score:
        return self.worth_of_prediction(evening_probability(*futures), futures)


RANDOMIZED = RandomizedGame()
