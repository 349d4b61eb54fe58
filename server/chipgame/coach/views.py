"""A game as the board draws it. Everything that takes a rule to work out is worked out here."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from chipgame.players.bot import Bot, Ply
from chipgame.players.match import Match, Settings, history
from chipgame.rules import chips
from chipgame.rules.game import SEATS, Game, Variant
from chipgame.rules.numbers import decimals, score_json
from chipgame.rules.position import Bins
from chipgame.rules.weights import chip_weights, weight
from chipgame.store.pacing import in_turns
from chipgame.theory.binning import binning_bound, future_losses
from chipgame.theory.binomial import weight_bound

View = dict[str, Any]

# Up to this many chips are named to the page and drawn one by one.
DRAWN = 400


@lru_cache(maxsize=2048)
def _row(q: int, lies: int) -> View:
    after = decimals(chip_weights(q - 1, lies))
    return {"q": q, "each": decimals(chip_weights(q, lies)), "stays": after, "moves": [*after[1:], "0"]}


def scale_view(bins: Bins, q: int) -> View:
    """W_q, what `each` chip weighs now, and what it will weigh next round if it `stays` or `moves`."""
    return {**_row(q, len(bins) - 1), "weight": str(weight(bins, q))}


def scales_view(bins: Bins, variant: Variant, value: int | None = None) -> View:
    """The q that decides each seat's goal: Paul aims at the value, and Carol at denying him one better."""
    value = weight_bound(bins, variant) if value is None else value
    carol = max(value - 1, 0) if variant == "ulam" else value + (variant == "prediction")
    return {"paul": scale_view(bins, value), "carol": scale_view(bins, carol)}


def _drawn(game: Game) -> int:
    """How many of the ledger's sets are drawn chip by chip: none, the bins, or the chips that are out as well."""
    live = sum(game.bins)
    return 0 if live > DRAWN else len(game.bins) + (live + chips.size(game.ledger[-1]) <= DRAWN)


def position_view(game: Game) -> View:
    view = {
        "bins": decimals(game.bins),
        "out": str(chips.size(game.ledger[-1])),
        "names": [decimals(held) for held in game.ledger[: _drawn(game)]],
        "score": score_json(game.score),
        "scales": scales_view(game.bins, game.variant),
    }
    return view | {"loss": str(binning_bound(game.bins))} if game.variant == "randomized" else view


def step_view(before: Game, ply: Ply, after: Game) -> View:
    """What one ply adds to the board, and whose turn follows."""
    view: View = {"phase": after.phase, "turn": after.turn}
    if ply.reason:
        view["reason"] = ply.reason.as_json()
    if before.phase == "split":
        futures = after.successors
        view["split"] = decimals((*after.split, chips.size(after.ones[-1])))
        view["ones"] = decimals(chips.toggle(*after.ones[: _drawn(after)]))
        view["futures"] = [decimals(bins) if any(bins) else None for bins in futures]
        if after.variant == "randomized":
            view["losses"] = [
                None if loss is None else str(loss) for loss in future_losses(after.bins, after.split)
            ]
    elif before.phase == "prediction":
        view["prediction"] = score_json(after.prediction or 0)
    else:
        played = after.rounds[-1]
        view |= {"outcome": played.outcome, "cost": score_json(played.cost), "position": position_view(after)}
    return view


def steps_view(games: Sequence[Game], plies: Sequence[Ply]) -> list[View]:
    """`games` holds the game before each of the plies, and after the last."""
    return list(map(step_view, games, in_turns(plies), games[1:]))


def bot_view(bot: type[Bot]) -> View:
    return {"name": bot.name, "title": bot.title, "summary": bot.summary, "hearsOut": bot.hears_out}


def settings_view(settings: Settings) -> View:
    variant, bins, *_ = settings.setup
    bound = binning_bound(bins) if variant == "randomized" else weight_bound(bins, variant)
    bots = {seat: bot_view(bot) for seat in SEATS if (bot := settings.bot(seat))}
    return settings.as_json() | {"bots": bots, "bound": score_json(bound)}


def game_view(settings: Settings, opening: Game, plies: Sequence[Ply]) -> View:
    first = {"phase": opening.phase, "turn": opening.turn, "position": position_view(opening)}
    steps = steps_view(history(opening, plies), plies)
    return {"settings": settings_view(settings), "opening": first, "steps": steps}


def match_view(match: Match) -> View:
    return game_view(match.settings, match.settings.opening(), match.plies)
