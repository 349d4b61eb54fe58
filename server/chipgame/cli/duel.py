"""`chipgame duel`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from chipgame.cli.options import (
    add_game_or_rounds,
    add_json,
    add_parameters,
    add_start,
    game_name,
    parameters,
    report,
    table,
    write_file,
)
from chipgame.cli.strategies import players
from chipgame.common.numbers import Score, decimals
from chipgame.figures.replay import replay_page
from chipgame.players.duel import Duel, duel
from chipgame.rules.game import Round
from chipgame.rules.games import PREDICTION


def add_position(parser: ArgumentParser) -> None:
    add_start(parser, required=False)
    parser.add_argument("--bins", help="a position in place of -n and -k, such as 4,7,0")
    add_game_or_rounds(parser, PREDICTION)


def position(options: Namespace) -> dict[str, Any]:
    given = {name: getattr(options, name) for name in ("chips", "lies", "bins", "rounds")}
    return given | {"game": game_name(options)}


def add_players(parser: ArgumentParser) -> None:
    parser.add_argument("--paul", metavar="BOT", help="who splits the chips: a bot, or FILE.py:NAME")
    parser.add_argument("--carol", metavar="BOT", help="who predicts or answers: a bot, or FILE.py:NAME")
    add_parameters(parser)
    parser.add_argument("--seed", default=0, help="for the bots that toss coins (default: 0)")


def configure(parser: ArgumentParser) -> None:
    add_position(parser)
    add_players(parser)
    parser.add_argument(
        "--html", metavar="FILE", type=Path, help="also write a page that replays the game offline"
    )
    add_json(parser)


def _short(numbers: Iterable[Score]) -> str:
    return ",".join(f"{float(number):.4g}" for number in numbers)


def _row(played: Round) -> tuple[object, ...]:
    bins, split = ",".join(decimals(played.bins)), ",".join(decimals(played.split))
    if played.stake:
        return bins, _short(played.stake), split, _short([played.cost])
    return bins, split, "-" if played.prediction is None else _short([played.prediction]), played.outcome


def transcript(played: Duel) -> str:
    game = played.match.game
    moves = (
        ("stake", "losers", "loss") if "stake" in game.variant.turns else ("say 1", "prediction", "outcome")
    )
    rows = [
        ("round", "position", *moves),
        *((number, *_row(each)) for number, each in enumerate(played.rounds, 1)),
    ]
    score = f"{float(game.score):.4f}" if game.variant.takes_probabilities else game.score
    cut_short = " (stopped at the limit on rounds)" if game.stopped else ""
    return f"{table(rows)}\n{game.variant.unit}: {score}{cut_short}"


def play(options: Namespace) -> Duel:
    with players(options) as seats:
        return duel(**position(options), **seats, seed=options.seed, **parameters(options))


def run(options: Namespace) -> None:
    played = play(options)
    if options.html:
        write_file(options.html, replay_page(played.match).encode())
    report(options, played.as_json(), transcript(played))
