"""Checks a certificate with nothing but the rules, so that it need not trust the solver."""

import re
from fractions import Fraction
from itertools import accumulate
from math import comb
from operator import le
from typing import Any, NamedTuple

from chipgame.common.errors import Malformed, Refusal, quoted
from chipgame.common.numbers import MAX_LIES, MAX_ROUNDS, Score, parse_count
from chipgame.rules.games import parse_variant
from chipgame.rules.position import Bins, parse_bins, successors
from chipgame.rules.weights import weight

FORMAT, VERSION = "chipgame-certificate", 1
_MOST = 2**600
_FRACTION = re.compile(r"\d{1,200}(/[1-9]\d{0,199})?", re.ASCII)


class Unproved(Refusal):
    """The certificate is well formed, but does not prove what it claims."""

    code = "unproved"


class Claim(NamedTuple):
    """From `bins`, Paul needs at most `score` questions, or forces at least that score."""

    game: str
    bins: Bins
    score: Score


class _Node(NamedTuple):
    """`worth` is the most waste in `rounds` rounds, or in `randomized` the least loss."""

    bins: Bins
    rounds: int
    worth: Score
    split: Bins | None
    following: list[int]


def verify(data: object) -> Claim:
    """What the certificate proves. Raises a `Refusal` that names the first fault."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Malformed(f"This is not a {FORMAT} file.")
    if data.get("version") != VERSION:
        raise Malformed(f"This is version {quoted(data.get('version'))} of {FORMAT}; only {VERSION} is read.")
    game, bins, listed = parse_variant(data.get("game")).name, parse_bins(data.get("bins")), data.get("nodes")
    if not isinstance(listed, list) or not listed:
        raise Malformed("The certificate lists no nodes.")
    nodes = [_read(entry, f"Node {at}", game, len(listed)) for at, entry in enumerate(listed)]
    holds = _forces_loss if game == "randomized" else _keeps_waste
    for at, node in enumerate(nodes):
        if not holds(node, [nodes[number] for number in node.following]):
            raise Unproved(f"Node {at} claims more than its split and the nodes after it show.")
    root = nodes[0]
    if game == "randomized":
        score: Score = _fraction(data.get("score"), "The score")
        proved = root.bins == _padded(bins) and score == root.worth
    else:
        score = parse_count(data.get("score"), "The score", most=MAX_ROUNDS)
        allowed = 0 if game == "ulam" else weight(bins, score) - (1 << score)
        proved = root.rounds == score and _waste(_padded(bins), root) <= allowed
    if not proved:
        raise Unproved(f"Node 0 does not give a score of {score} from the certificate's position.")
    return Claim(game, bins, score)


def _keeps_waste(node: _Node, following: list[_Node]) -> bool:
    if node.split is None:
        return sum(node.bins) <= 1
    wastes = map(_waste, successors(node.bins, node.split), following)
    return all(after.rounds == node.rounds - 1 for after in following) and sum(wastes) <= node.worth


def _waste(bins: Bins, node: _Node) -> Score:
    """The most that a position wastes by following a node: see "Borrowing a plan" in docs/solver.md."""
    q = node.rounds
    spare_pennies = (1 << q) + node.worth - weight(node.bins, q)
    own = accumulate((*bins[:-1], 0))
    planned = accumulate((*node.bins[:-1], node.bins[-1] + spare_pennies))
    layers = zip(own, planned, reversed(range(len(bins))), strict=True)
    unplanned = sum(max(have - plan, 0) * comb(q, spare) for have, plan, spare in layers)
    return max(node.worth + unplanned, weight(bins, q) - (1 << q))


def _forces_loss(node: _Node, following: list[_Node]) -> bool:
    if node.split is None:
        return sum(node.bins) == 1 and node.worth <= node.bins[::-1].index(1)
    # A split with chips on both sides always costs a life, so no line of play goes round in a circle.
    return (
        0 < sum(node.split) < sum(node.bins)
        and successors(node.bins, node.split) == tuple(after.bins for after in following)
        and 2 * node.worth <= 1 + sum(after.worth for after in following)
    )


def _read(entry: Any, name: str, game: str, nodes: int) -> _Node:
    if not isinstance(entry, dict):
        raise Malformed(f"{name} must be an object, not {quoted(entry)}.")
    bins = _bins(entry.get("bins"), f"{name}'s bins")
    if game == "randomized":
        rounds, worth = 0, _fraction(entry.get("loss"), f"{name}'s loss")
    else:
        rounds = parse_count(entry.get("rounds"), f"{name}'s rounds", most=MAX_ROUNDS)
        worth = parse_count(entry.get("waste"), f"{name}'s waste", most=_MOST)
    if "split" not in entry:
        return _Node(bins, rounds, worth, None, [])
    split = _bins(entry["split"], f"{name}'s split")
    if not all(map(le, split, bins)):
        raise Unproved(f"{name}'s split takes more chips than a bin holds.")
    following = entry.get("next")
    if not isinstance(following, list) or len(following) != 2:
        raise Malformed(f"{name}'s next must list two nodes, not {quoted(following)}.")
    numbers = [parse_count(number, f"{name}'s next node", most=nodes - 1) for number in following]
    return _Node(bins, rounds, worth, split, numbers)


def _bins(value: object, what: str) -> Bins:
    if not isinstance(value, list) or len(value) > MAX_LIES + 1:
        raise Malformed(f"{what} must list up to {MAX_LIES + 1} counts, not {quoted(value)}.")
    return _padded(tuple(parse_count(count, f"A count in {what}", most=_MOST) for count in value))


def _padded(bins: Bins) -> Bins:
    """Empty leading bins change nothing, so certificates leave them out."""
    return (0,) * (MAX_LIES + 1 - len(bins)) + bins


def _fraction(value: object, what: str) -> Score:
    if not isinstance(value, str) or not _FRACTION.fullmatch(value):
        raise Malformed(f'{what} must be a fraction such as "59/16", not {quoted(value)}.')
    return Fraction(value)
