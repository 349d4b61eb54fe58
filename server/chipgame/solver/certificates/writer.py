"""Paul's strategy, in the form that `checker` reads."""

from chipgame.common.errors import Malformed
from chipgame.common.numbers import decimals, score_json
from chipgame.solver.analysis import Analysis
from chipgame.solver.certificates.checker import FORMAT, VERSION
from chipgame.solver.certificates.graph import Json


def check_certifiable(analysis: Analysis) -> None:
    if not analysis.certifies:
        raise Malformed(
            f"There are no certificates for the game {analysis.variant}. Solve it without --certificate."
        )


def certificate(analysis: Analysis) -> Json:
    """The proof of Paul's bound, which is the value once the position is settled."""
    check_certifiable(analysis)
    score, nodes = analysis.proof()
    header = {"format": FORMAT, "version": VERSION, "game": analysis.variant.name}
    return header | {"bins": decimals(analysis.bins), "score": score_json(score), "nodes": nodes}
