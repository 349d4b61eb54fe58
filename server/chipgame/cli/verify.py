"""`chipgame verify`."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from chipgame.cli.options import add_json, report, table
from chipgame.common.errors import Malformed, NotFound, OverLimit, Refusal
from chipgame.common.numbers import decimals, score_json
from chipgame.rules.games import parse_kind
from chipgame.solver.certificates.checker import Claim, verify

MOST_BYTES = 100_000_000


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="written by solve --certificate")
    add_json(parser)


def run(options: Namespace) -> None:
    try:
        claim = verify(_read(options.file))
    except Refusal as refusal:
        if options.json:
            print(json.dumps({"valid": False, "cause": str(refusal)}))
        raise
    data: dict[str, object] = {"valid": True, "game": claim.game, "bins": decimals(claim.bins)}
    for key, bound in (("score", claim.score), ("lower", claim.lower), ("upper", claim.upper)):
        data[key] = None if bound is None else score_json(bound)
    start = ",".join(decimals(claim.bins))
    if claim.rounds is not None:
        data["rounds"] = claim.rounds
        start += f" with T = {claim.rounds}"
    verdict = f"Valid: from {start}, {parse_kind(claim.game).claim.format(claim.score)}"
    verdict += ", and he can do no better." if claim.lower == claim.upper else "."
    report(options, data, f"{verdict}\n{table(list(zip(('lower', 'upper'), _bounds(claim), strict=True)))}")


def _bounds(claim: Claim) -> list[str]:
    missing = "not proved: version 1 holds only Paul's half"
    return [missing if bound is None else str(bound) for bound in (claim.lower, claim.upper)]


def _read(path: Path) -> object:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
        if len(content) <= MOST_BYTES:
            return json.loads(content)
    except OSError as error:
        raise NotFound(f"Cannot read {path}: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        raise Malformed(f"{path} is not a JSON file: {error}.") from error
    raise OverLimit(f"{path} is larger than a certificate can be, {MOST_BYTES // 10**6} MB.")
