"""`chipgame verify`."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from chipgame.cli.options import add_json, report
from chipgame.common.errors import Malformed, NotFound, Refusal
from chipgame.common.numbers import decimals, score_json
from chipgame.rules.games import parse_variant
from chipgame.solver.certificates.checker import verify


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="written by solve --certificate")
    add_json(parser)


def run(options: Namespace) -> None:
    try:
        game, bins, score = verify(_read(options.file))
    except Refusal as refusal:
        if options.json:
            print(json.dumps({"valid": False, "cause": str(refusal)}))
        raise
    data = {"valid": True, "game": game, "bins": decimals(bins), "score": score_json(score)}
    report(
        options, data, f"Valid: from {','.join(decimals(bins))}, {parse_variant(game).claim.format(score)}."
    )


def _read(path: Path) -> object:
    try:
        return json.loads(path.read_bytes())
    except OSError as error:
        raise NotFound(f"Cannot read {path}: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        raise Malformed(f"{path} is not a JSON file: {error}.") from error
