"""What a game is worth at any point of a round: its final score if both sides play perfectly from there."""

from fractions import Fraction
from typing import NamedTuple

from chipgame.common.messages import BoundsJson
from chipgame.players.bot import Oracle
from chipgame.rules.game import Game, Seat, Variant
from chipgame.rules.numbers import Score, score_json
from chipgame.theory.binning import hedge


class Worth(NamedTuple):
    lower: Score
    upper: Score

    @property
    def value(self) -> Score | None:
        return self.lower if self.lower == self.upper else None

    def as_json(self) -> BoundsJson:
        return {"lower": score_json(self.lower), "upper": score_json(self.upper)}


def wants_more(seat: Seat, variant: Variant) -> bool:
    return (seat == "carol") == (variant == "ulam")


def _through(game: Game, futures: list[Score | None]) -> Score:
    """The rest of the round and of the game, given what each outcome leaves. It rises with either future."""

    def after(prediction: Score | None) -> Score:
        costs = (1, 1) if prediction is None else (prediction, 1 - prediction)
        return max(cost + future for cost, future in zip(costs, futures, strict=True) if future is not None)

    if game.phase == "outcome":
        return after(game.prediction)
    return after(hedge(*futures)) if game.variant == "randomized" else min(after(0), after(1))


def worth(game: Game, oracle: Oracle) -> Worth:
    if game.phase == "over":
        return Worth(game.score, game.score)
    if game.phase == "split":
        found = oracle(game.bins, game.variant)
        return Worth(game.score + found.lower, game.score + found.upper)
    futures = [oracle(bins, game.variant) if any(bins) else None for bins in game.successors]
    lower = _through(game, [future.lower if future else None for future in futures])
    upper = _through(game, [future.upper if future else None for future in futures])
    return Worth(game.score + lower, game.score + upper)


def forced(game: Game, oracle: Oracle) -> Worth | None:
    """The worth of the split on the table if this round must add a whole point, or None if Carol can avoid that.

    Only where she predicts 0 or 1 can this differ from its worth: there Paul may also let her be right.
    """
    if len(game.outcomes) < 2:
        return None
    futures = [oracle(bins, game.variant) for bins in game.successors]
    carols = max if wants_more("carol", game.variant) else min
    lower, upper = carols(each.lower for each in futures), carols(each.upper for each in futures)
    return Worth(game.score + 1 + lower, game.score + 1 + upper)


def given_away(before: Worth, after: Worth, seat: Seat, variant: Variant) -> Worth:
    """Bounds on what a move cost its maker. It is a proved slip if `lower` > 0, and proved best if `upper` is 0."""
    high, low = (before, after) if wants_more(seat, variant) else (after, before)
    nothing: Score = Fraction(0) if variant == "randomized" else 0
    return Worth(max(high.lower - low.upper, nothing), max(high.upper - low.lower, nothing))
