"""Both halves of a value, in the form that `checker` reads."""

from contextlib import suppress

from chipgame.common.errors import Malformed, OverLimit
from chipgame.common.numbers import decimals, score_json
from chipgame.solver.analysis import Analysis
from chipgame.solver.certificates.ceilings import ceilings
from chipgame.solver.certificates.checker import FORMAT, LOSSES, VERSION, Claim, verify
from chipgame.solver.certificates.graph import Json
from chipgame.solver.certificates.refuter import refutations
from chipgame.solver.certificates.regrets import forced
from chipgame.solver.clock import Clock

SECONDS = 30.0


def check_certifiable(analysis: Analysis) -> None:
    if not analysis.certifies:
        raise Malformed(
            f"There are no certificates for the game {analysis.variant}. Solve it without --certificate."
        )


def certificate(analysis: Analysis, seconds: float = SECONDS) -> Json:
    return certify(analysis, seconds)[0]


def certify(analysis: Analysis, seconds: float = SECONDS) -> tuple[Json, Claim]:
    """A certificate and what it proves: the solver's bounds, or weaker ones if their proof is too slow or large."""
    check_certifiable(analysis)
    variant, clock = analysis.variant, Clock(seconds, lambda: None)
    data: Json = {"format": FORMAT, "version": VERSION, "game": variant.name, "bins": decimals(analysis.bins)}
    if variant.rounds is None:
        score, nodes = analysis.proof()
    else:
        data["rounds"] = variant.rounds
        score, nodes = forced(analysis, Clock(seconds / 2, lambda: None))
    data |= {"score": score_json(score), "nodes": nodes}
    weakest, *better = (ceilings if variant.kind in LOSSES else refutations)(analysis, clock)
    for half in reversed(better):
        data["carol"] = half
        with suppress(OverLimit):
            return data, verify(data)
    data["carol"] = weakest
    return data, verify(data)
