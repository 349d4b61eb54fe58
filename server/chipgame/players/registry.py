"""Every bot, in the order that people are offered them. A new bot is one line here."""

from pkgutil import resolve_name

from chipgame.players.bot import Bot
from chipgame.rules.errors import Malformed, quoted
from chipgame.rules.game import Seat, Variant

BOTS: tuple[type[Bot], ...] = tuple(
    resolve_name(f"chipgame.players.{place}")
    for place in (
        "spencer:SpencerPaul",
        "optimal:OptimalPaul",
        "halving:HalvingPaul",
        "littlestone_warmuth:LittlestoneWarmuth",
        "covering:Covering",
        "chance:RandomPaul",
        "binomial:BinomialWeighting",
        "binomial:ModifiedBinomialWeighting",
        "binomial:EnhancedBinomialWeighting",
        "binning:Binning",
        "spencer:SpencerCarol",
        "optimal:OptimalCarol",
        "weighted_majority:WeightedMajority",
        "halving:HalvingCarol",
        "binomial:VersionSpace",
        "chance:RandomCarol",
    )
)


def offered(seat: Seat, variant: Variant) -> list[type[Bot]]:
    return [bot for bot in BOTS if bot.seat == seat and variant in bot.games]


def usual(seat: Seat, variant: Variant) -> str:
    """The bot that plays when none is named."""
    return offered(seat, variant)[0].name


def find(seat: Seat, name: object, variant: Variant) -> type[Bot]:
    bots = offered(seat, variant)
    for bot in bots:
        if bot.name == name:
            return bot
    names = ", ".join(bot.name for bot in bots)
    raise Malformed(f"No {seat.title()} bot {quoted(name)} plays {variant}. Choose from: {names}.")
