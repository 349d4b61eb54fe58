"""`chipgame solve`."""

import json
import signal
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from chipgame.cli.options import add_game, add_json, add_start, report, table
from chipgame.common.errors import Malformed, Unavailable
from chipgame.common.numbers import Score, decimals
from chipgame.rules.games import ULAM
from chipgame.rules.position import start
from chipgame.solver.certificates.writer import certificate
from chipgame.solver.solution import Solution, in_words
from chipgame.solver.solve import analyse


def configure(parser: ArgumentParser) -> None:
    add_start(parser, required=False)
    parser.add_argument("--bins", help="a position in place of -n and -k, such as 4,7,0")
    add_game(parser, default=ULAM)
    parser.add_argument(
        "--seconds",
        metavar="S",
        type=float,
        default=30.0,
        help="then print bounds (default: 30; inf: no limit)",
    )
    parser.add_argument("--certificate", metavar="FILE", type=Path, help="write Paul's strategy, for verify")
    add_json(parser)


def run(options: Namespace) -> int:
    given = (options.chips is not None, options.lies is not None, options.bins is not None)
    if given not in ((True, True, False), (False, False, True)):
        raise Malformed("Give the position either as -n N -k K, or as --bins 4,7,0.")
    analysis = analyse(
        start(options.chips, options.lies) if options.bins is None else options.bins, options.game
    )
    status = 0
    try:
        analysis.run(options.seconds, _Progress())
    except KeyboardInterrupt:
        status = 128 + signal.SIGINT
    solution = analysis.solution()
    report(options, solution.as_json(), _text(solution))
    if options.certificate and not status:
        text = json.dumps(certificate(analysis), separators=(",", ":"))
        try:
            options.certificate.write_text(text + "\n", encoding="utf-8")
        except OSError as error:
            raise Unavailable(f"Cannot write {options.certificate}: {error.strerror}.") from error
    return status


class _Progress:
    """A line on stderr whenever the bounds move, and now and then while they do not."""

    def __init__(self) -> None:
        self.shown, self.quiet = "", 0

    def __call__(self, lower: Score, upper: Score) -> None:
        line = f"searching: from {in_words(lower)} to {in_words(upper)} (Ctrl-C prints the bounds so far)"
        self.quiet += 1
        if line != self.shown or self.quiet >= 20:
            print(line, file=sys.stderr, flush=True)
            self.shown, self.quiet = line, 0


def _text(solution: Solution) -> str:
    bounds = f"not settled: from {in_words(solution.lower)} to {in_words(solution.upper)}"
    rows = [
        ("game", solution.game),
        ("bins", ",".join(decimals(solution.bins))),
        ("value", bounds if solution.value is None else in_words(solution.value)),
        ("split", ",".join(decimals(solution.split)) if solution.split else "none"),
        ("why", solution.explanation),
    ]
    return table(rows)
