"""Every answer-key start of `ulam` and `prediction`, certified from both sides, and the time to check each."""

import json
from time import process_time

from chipgame import verify
from chipgame.rules.position import start
from chipgame.solver.certificates.writer import certificate
from chipgame.solver.memory import Memory
from chipgame.solver.solve import analyse
from tests.keys import STARTS, THRESHOLDS

SECONDS = 30


def measured(game, bins):
    """The claim, the seconds to write and to check it, and the file's size."""
    analysis = analyse(bins, game, Memory())
    analysis.run(SECONDS)
    began = process_time()
    text = json.dumps(certificate(analysis, SECONDS), separators=(",", ":"))
    written = process_time()
    claim = verify(json.loads(text))
    return claim, written - began, process_time() - written, len(text)


def rows(name, starts):
    """`starts` lists a game, a position, and a test of its value."""
    results = [(measured(game, bins), fits) for game, bins, fits in starts]
    missed = [claim for (claim, *_), fits in results if claim.lower != claim.upper or not fits(claim.score)]
    named = "".join(f"; not {claim.game} ({claim.bins[0]},{len(claim.bins) - 1})" for claim in missed)
    yield f"{name} certified from both sides", f"{len(results) - len(missed)} of {len(results)}{named}", "all"
    claims, writing, checking, sizes = zip(*(result for result, _ in results), strict=True)
    few_lies = [seconds for claim, seconds in zip(claims, checking, strict=True) if len(claim.bins) <= 4]
    yield f"{name}: slowest check, k ≤ 3", f"{max(few_lies):.2f} s", "1 s"
    yield f"{name}: slowest check, any k", f"{max(checking):.2f} s", ""
    yield (
        f"{name}: slowest to write, and largest file",
        f"{max(writing):.1f} s, {max(sizes) / 1e6:.1f} MB",
        "",
    )


def run():
    games = ("ulam", "prediction")
    yield from rows(
        "starts", [(game, key.bins, getattr(key, game).__eq__) for key in STARTS for game in games]
    )
    sides = []
    for game, lies, rounds, chips in THRESHOLDS:
        if game == "ulam":
            sides += [
                (game, start(chips, lies), rounds.__ge__),
                (game, start(chips + 1, lies), rounds.__lt__),
            ]
        else:
            sides.append((game, start(chips, lies), rounds.__le__))
            if chips > 1:
                sides.append((game, start(chips - 1, lies), rounds.__gt__))
    yield from rows("thresholds and their neighbours", sides)
