"""The worksheet's examples, each with its answer worked out."""

from itertools import product

from chipgame.lesson.facts import parity, value
from chipgame.rules.games import ULAM
from chipgame.rules.position import Bins, start, successors
from chipgame.rules.weights import chip_weights, weight
from chipgame.theory.binomial import covering_bound, heavier, packing_bound, successor_weights

# What a template fills one question and its answer from.
Worked = dict[str, object]


def _vote(bins: Bins, split: Bins) -> Worked:
    q = covering_bound(bins) + 1
    sides = successor_weights(bins, split, q - 1)
    return {
        "bins": bins,
        "split": split,
        "after": successors(bins, split),
        "q": q,
        "each": chip_weights(q, len(bins) - 1),
        "next": chip_weights(q - 1, len(bins) - 1),
        "weight": weight(bins, q),
        "sides": sides,
        "prediction": heavier(sides),
    }


def _bound(bins: Bins) -> Worked:
    bound = covering_bound(bins)
    return {
        "bins": bins,
        "bound": bound,
        "weights": {q: weight(bins, q) for q in range(bound - 1, bound + 3)},
    }


def _balance(bins: Bins) -> Worked:
    q = covering_bound(bins)
    every = product(*(range(count + 1) for count in bins))
    level = [split for split in every if min(successor_weights(bins, split, q - 1)) >= 1 << (q - 1)]
    return {"bins": bins, "q": q, "weight": weight(bins, q), "splits": level}


def _ulam(bins: Bins) -> Worked:
    q = packing_bound(bins)
    weights = {at: weight(bins, at) for at in (q - 1, q)}
    return {"bins": bins, "q": q, "weights": weights, "value": value(bins, ULAM)}


def worksheet() -> Worked:
    halving, odd, q, lies = start(100, 0), start(171, 1), 4, 2
    return {
        "halving": {
            "bins": halving,
            "left": [halving[0] >> made for made in range(covering_bound(halving) + 1)],
        },
        "vote": _vote((4, 5), (3, 1)),
        "futures": {"q": q, "lies": lies, "each": chip_weights(q, lies)},
        "bound": _bound(start(12, 1)),
        "balance": _balance((3, 14)),
        "parity": parity(odd),
        "ulam": _ulam(start(10**6, 1)),
    }
