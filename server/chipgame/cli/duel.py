"""`chipgame duel`."""

from argparse import ArgumentParser, Namespace

from chipgame.cli.options import add_game, add_json, add_parameters, add_start, parameters, report, table
from chipgame.common.numbers import decimals
from chipgame.players.duel import Duel, duel


def configure(parser: ArgumentParser) -> None:
    add_start(parser)
    add_game(parser)
    parser.add_argument("--paul", metavar="BOT", help="who splits the chips")
    parser.add_argument("--carol", metavar="BOT", help="who predicts or answers")
    add_parameters(parser)
    parser.add_argument("--seed", default=0, help="for the bots that toss coins (default: 0)")
    add_json(parser)


def transcript(played: Duel) -> str:
    rows: list[tuple[object, ...]] = [("round", "position", "say 1", "prediction", "outcome")]
    for number, (bins, split, _, prediction, outcome, *_) in enumerate(played.rounds, 1):
        guess = "-" if prediction is None else f"{float(prediction):.4g}"
        rows.append((number, ",".join(decimals(bins)), ",".join(decimals(split)), guess, outcome))
    game = played.match.game
    score = f"{float(game.score):.4f}" if game.variant.takes_probabilities else game.score
    cut_short = " (stopped at the limit on rounds)" if game.stopped else ""
    return f"{table(rows)}\n{game.variant.unit}: {score}{cut_short}"


def run(options: Namespace) -> None:
    asked = (options.chips, options.lies, options.game, options.paul, options.carol, options.seed)
    played = duel(*asked, **parameters(options))
    report(options, played.as_json(), transcript(played))
