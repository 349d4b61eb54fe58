"""`chipgame worst-case`."""

from argparse import ArgumentParser, Namespace
from urllib.parse import urlencode

from chipgame.cli.duel import transcript
from chipgame.cli.options import add_game, add_json, add_parameters, add_start, parameters, report
from chipgame.coach.worst_case import worst_case


def configure(parser: ArgumentParser) -> None:
    add_start(parser)
    add_game(parser)
    target = parser.add_mutually_exclusive_group(required=True)
    target.add_argument("--carol", metavar="BOT", help="find Paul's best attack on this Carol")
    target.add_argument("--paul", metavar="BOT", help="find Carol's best defence against this Paul")
    add_parameters(parser)
    add_json(parser)


def run(options: Namespace) -> None:
    asked = {name: getattr(options, name) for name in ("chips", "lies", "game", "carol", "paul")}
    asked |= parameters(options)
    played = worst_case(**asked)
    path = "/worst-case?" + urlencode({name: value for name, value in asked.items() if value is not None})
    text = f"{transcript(played)}\nTo replay it on the board, run chipgame and open {path}"
    report(options, played.as_json() | {"replay": path}, text)
