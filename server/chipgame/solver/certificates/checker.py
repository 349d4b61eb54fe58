"""Checks a certificate with nothing but the rules, so that it need not trust the solver."""

from typing import NamedTuple

from chipgame.common.errors import Malformed, quoted
from chipgame.common.numbers import MAX_ROUNDS, Score
from chipgame.rules.games import HORIZON, PREDICTION, RANDOMIZED, ULAM, Variant, parse_kind
from chipgame.rules.position import Bins
from chipgame.solver.certificates.checks.floors import least_waste
from chipgame.solver.certificates.checks.horizon import HorizonLosses
from chipgame.solver.certificates.checks.losses import Losses
from chipgame.solver.certificates.checks.plans import excess, most_waste
from chipgame.solver.certificates.checks.randomized import RandomizedLosses
from chipgame.solver.certificates.checks.reading import Fields, Unproved, Work

FORMAT, VERSION = "chipgame-certificate", 2
LOSSES: dict[Variant, type[Losses]] = {RANDOMIZED: RandomizedLosses, HORIZON: HorizonLosses}


class _PaulsClaim(NamedTuple):
    game: str
    bins: Bins
    score: Score


class Claim(_PaulsClaim):
    """From `bins`, Paul needs at most `score` questions, or forces at least that score.

    The value lies from `lower` to `upper`. A file of version 1 leaves Carol's bound None. `rounds` is T.
    """

    lower: Score | None
    upper: Score | None
    rounds: int | None


def verify(data: object) -> Claim:
    """What the certificate proves. Raises a `Refusal` that names the first fault."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Malformed(f"This is not a {FORMAT} file.")
    if (version := data.get("version")) not in (1, VERSION):
        raise Malformed(f"This is version {quoted(version)} of {FORMAT}; only 1 and {VERSION} are read.")
    variant = parse_kind(data.get("game")).lasting(data.get("rounds"))
    if variant.kind not in (ULAM, PREDICTION, *LOSSES):
        raise Malformed(f"There are no certificates for the game {variant}.")
    bins, work = variant.parse_bins(data.get("bins")), Work()
    paul = Fields(data, "The certificate", variant.most_bins, work)
    claim = Claim(variant.name, bins, _pauls_bound(paul, variant, bins))
    carol = None
    if version == VERSION:
        carol = _carols_bound(Fields(data.get("carol"), "Carol's half", paul.width, work), variant, bins)
    claim.lower, claim.upper = (carol, claim.score) if variant == ULAM else (claim.score, carol)
    claim.rounds = variant.rounds
    return claim


def _pauls_bound(half: Fields, variant: Variant, bins: Bins) -> Score:
    if not (nodes := half.nodes("Node")):
        raise Malformed("The certificate lists no nodes.")
    if variant.kind in LOSSES:
        game = LOSSES[variant.kind](half.work)
        root, shift = game.counted(bins, variant.rounds or 0)
        score: Score = half.fraction("score")
        proved = game.least_loss(nodes, root) == score + shift
    else:
        score = half.count("score", MAX_ROUNDS)
        waste = most_waste(nodes, bins, score)
        proved = waste is not None and waste <= (0 if variant == ULAM else excess(bins, score))
    if not proved:
        raise Unproved(f"Node 0 does not give a score of {score} from the certificate's position.")
    return score


def _carols_bound(half: Fields, variant: Variant, bins: Bins) -> Score:
    nodes = half.nodes("Carol's node")
    if variant.kind in LOSSES:
        game = LOSSES[variant.kind](half.work)
        root, shift = game.counted(bins, variant.rounds or 0)
        score: Score = half.fraction("score")
        proved = game.most_loss(nodes, root) <= score + shift
    elif variant == ULAM:
        score = half.count("score", MAX_ROUNDS)
        proved = least_waste(nodes, bins, max(score - 1, 0)) > 0 or score == 0
    else:
        score = half.count("score", MAX_ROUNDS)
        proved = least_waste(nodes, bins, score + 1) > excess(bins, score + 1)
    if not proved:
        raise Unproved(f"Carol's nodes do not give a score of {score} from the certificate's position.")
    return score
