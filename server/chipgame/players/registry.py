"""Every bot, in the order that people are offered them. A new bot is one line here."""

from pkgutil import resolve_name

from chipgame.common.errors import Malformed, quoted
from chipgame.players.bot import Bot, Parameter
from chipgame.players.retired import STAND_INS
from chipgame.rules.game import Seat
from chipgame.rules.games import Variant

BOTS: tuple[type[Bot], ...] = tuple(
    resolve_name(f"chipgame.players.{place}")
    for place in (
        "spencer:SpencerPaul",
        "optimal:OptimalPaul",
        "trickster:Trickster",
        "nature:Nature",
        "halving:HalvingPaul",
        "comb:Comb",
        "littlestone_warmuth:LittlestoneWarmuth",
        "covering:Covering",
        "chance:RandomPaul",
        "binomial:BinomialWeighting",
        "binomial:ModifiedBinomialWeighting",
        "binomial:EnhancedBinomialWeighting",
        "binning:Binning",
        "spencer:SpencerCarol",
        "optimal:OptimalCarol",
        "leaders:Exponential",
        "leaders:FollowThePerturbedLeader",
        "leaders:FollowTheLeader",
        "weighted_majority:WeightedMajority",
        "halving:HalvingCarol",
        "binomial:VersionSpace",
        "chance:RandomCarol",
    )
)

PARAMETERS: dict[str, Parameter] = {each.name: each for bot in BOTS for each in bot.parameters}


def offered(seat: Seat, variant: Variant) -> list[type[Bot]]:
    return [bot for bot in BOTS if bot.seat == seat and variant.kind in bot.games]


def usual(seat: Seat, variant: Variant) -> str:
    """The bot that plays when none is named."""
    return offered(seat, variant)[0].name


def perfect(seat: Seat, variant: Variant) -> type[Bot]:
    """The bot that plays the solver's moves."""
    return next(bot for bot in offered(seat, variant) if bot.solves)


def takers(parameter: str) -> list[type[Bot]]:
    return [bot for bot in BOTS if any(each.name == parameter for each in bot.parameters)]


def known_parameters(given: dict[str, object]) -> dict[str, object]:
    """Keyword arguments, refused if one is misspelt."""
    if unknown := given.keys() - PARAMETERS.keys():
        raise Malformed(f"No bot takes {quoted(min(unknown))}. The parameters are: {', '.join(PARAMETERS)}.")
    return given


def stored(seat: Seat, name: str, variant: Variant) -> type[Bot]:
    """The bot that a stored game names, or a stand-in if it has since been renamed or removed."""
    return next((bot for bot in offered(seat, variant) if bot.name == name), STAND_INS[seat])


def find(seat: Seat, name: object, variant: Variant) -> type[Bot]:
    bots = offered(seat, variant)
    for bot in bots:
        if bot.name == name:
            return bot
    names = ", ".join(bot.name for bot in bots)
    raise Malformed(f"No {seat.title()} bot {quoted(name)} plays {variant}. Choose from: {names}.")
