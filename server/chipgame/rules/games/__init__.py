"""Every game, in the order that people are offered them. A new game is one line here."""

from chipgame.common.errors import Malformed, quoted
from chipgame.rules.games.prediction import PREDICTION
from chipgame.rules.games.randomized import RANDOMIZED
from chipgame.rules.games.ulam import ULAM
from chipgame.rules.games.variant import Variant

__all__ = ["PREDICTION", "RANDOMIZED", "ULAM", "VARIANTS", "Variant", "parse_variant"]

VARIANTS: tuple[Variant, ...] = (PREDICTION, ULAM, RANDOMIZED)


def parse_variant(value: object) -> Variant:
    for variant in VARIANTS:
        if value in (variant, variant.name):
            return variant
    raise Malformed(f"There is no game {quoted(value)}. The games are {', '.join(map(str, VARIANTS))}.")
