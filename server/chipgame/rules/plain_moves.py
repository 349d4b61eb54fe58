"""Moves as a Python program gives them: counts, numbers and truth values, NumPy's among them."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction

from chipgame.common.errors import IllegalMove, Malformed, quoted
from chipgame.common.numbers import Score, parse_count, parse_probability
from chipgame.rules.game import Game
from chipgame.rules.moves import Move, Outcome, Prediction, Split, Stake
from chipgame.rules.position import MAX_BINS, parse_counts

# Floats seldom add up to exactly 1, and those of 32 bits have only seven digits.
_NEARLY = Fraction(1, 10**6)


def _plain(value: object) -> object:
    if getattr(value, "shape", None) == () and hasattr(value, "item"):
        value = value.item()
    if isinstance(value, Decimal) and value.is_finite():
        return float(value)
    return int(value) if isinstance(value, bool) else value


def plain_prediction(value: object) -> Score:
    return parse_probability(_plain(value), "A prediction")


def plain_outcome(value: object, what: str) -> int:
    return parse_count(_plain(value), f"An {what}", most=1)


def _stake(value: object) -> Stake:
    if not isinstance(value, Iterable) or isinstance(value, str | Mapping):
        raise Malformed(f"A stake lists a part for each bin, such as (0.75, 0.25), not {quoted(value)}.")
    shares = [parse_probability(_plain(share), "A bin's stake") for share in value]
    total = sum(shares, Fraction(0))
    if abs(total - 1) > _NEARLY:
        raise IllegalMove(f"The parts of the stake add up to {float(total):.7g}, not 1.")
    return Stake.in_proportion(shares)


def plain_move(game: Game, value: object) -> Move:
    """The move that `value` stands for in the game's present phase."""
    match game.phase:
        case "split":
            counts = parse_counts(value, "The split", MAX_BINS)
            if len(counts) != len(game.bins):
                raise IllegalMove(
                    f"The split needs {len(game.bins)} counts, one for each bin, not {len(counts)}."
                )
            return Split(counts)
        case "prediction":
            return Prediction(plain_prediction(value))
        case "outcome":
            return Outcome(plain_outcome(value, game.variant.outcome))
        case "stake":
            return _stake(value)
    raise IllegalMove("The game is over.")
