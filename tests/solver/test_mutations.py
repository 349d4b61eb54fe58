"""No change to a certificate may make it prove a false claim, of the start or of any node."""

import json
import random
from collections import Counter
from contextlib import suppress
from fractions import Fraction

import pytest

from chipgame import Refusal, verify
from chipgame.solver.certificates.checks.plans import excess
from chipgame.solver.certificates.writer import certificate
from chipgame.solver.memory import Memory
from chipgame.solver.solve import analyse
from tests.solver.minimax import least_waste, minimax, regret

# A position, its rounds, and the solver's seconds.
CASES = {
    "ulam": [
        ((3, 0), None, 9),
        ((3, 0, 0), None, 9),
        ((9, 0), None, 9),
        ((3, 0, 0, 0), None, 9),
        ((2, 3, 1), None, 9),
    ],
    "prediction": [
        ((3, 0, 0), None, 9),
        ((4, 0, 0, 0), None, 9),
        ((3, 1, 0), None, 9),
        ((4, 1, 1, 0), None, 9),
    ],
    "randomized": [((4, 0, 0), None, 9), ((3, 1), None, 9), ((5, 0), None, 0), ((1, 2, 1), None, 9)],
    "horizon": [((3,), 4, 9), ((0, 1, 2), 5, 9), ((4,), 2, 9), ((3,), 5, 0)],
}
STEPS = (-1, 1, 1, 2)
RULES = ("residue", "translation", "dominance", "splits")


def honest(game):
    for bins, rounds, seconds in CASES[game]:
        analysis = analyse(bins, game, Memory(), rounds)
        analysis.run(seconds)
        yield json.dumps(certificate(analysis))


def value(game, bins, rounds):
    return regret(bins, rounds) if game == "horizon" else minimax(bins, game)


def is_true(game, node, pauls):
    bins, rounds = tuple(map(int, node["bins"])) or (0,), node.get("rounds", 0)
    if "loss" in node:
        gap = value(game, bins, rounds) - Fraction(node["loss"])
    else:
        gap = int(node["waste"]) - least_waste(bins, rounds)
    return gap >= 0 if pauls else gap <= 0


def all_true(data):
    game, claim = data["game"], verify(data)
    return (
        claim.lower <= value(game, claim.bins, claim.rounds) <= claim.upper
        and all(is_true(game, node, True) for node in data["nodes"])
        and all(is_true(game, node, False) for node in data["carol"]["nodes"])
    )


def mutate(data, rng):
    """Change one thing, and say in which kind of node."""
    half = rng.choice([data, data["carol"]])
    if not half["nodes"] or rng.random() < 0.15:
        holder, kind = half, "claim"
    else:
        at = rng.randrange(len(half["nodes"]))
        holder = half["nodes"][at]
        kind = ("plan" if "split" in holder else "leaf") if half is data else holder.get("by", "splits")
        if half is not data and rng.random() < 0.3:
            # With nothing resting on it, a node is stopped only by its own check.
            half["nodes"], half["score"] = half["nodes"][: at + 1], weakest(data)
        elif rng.random() < 0.1:
            half["nodes"].pop(at)
            return kind
    field = rng.choice([key for key in holder if key not in ("format", "version", "game", "nodes", "carol")])
    if field == "by":
        holder.update(by=rng.choice(RULES), like=0)
    elif field == "split" and rng.random() < 0.2:
        del holder[field]
    elif holder[field] != []:
        if isinstance(holder[field], list):
            holder, field = holder[field], rng.randrange(len(holder[field]))
        small = field in ("loss", "score") and data["game"] in ("randomized", "horizon")
        step = Fraction(rng.choice(STEPS), rng.choice((1, 16, 1024)) if small else 1)
        holder[field] = type(holder[field])(Fraction(holder[field]) + step)
    return kind


def weakest(data):
    return {"ulam": 0, "prediction": 60}.get(data["game"], "60")


@pytest.mark.parametrize("game", CASES)
def test_no_mutated_file_proves_a_false_claim(game):
    rng, refused, accepted = random.Random(3), Counter(), 0
    for text in honest(game):
        assert all_true(json.loads(text))
        for _ in range(400):
            data = json.loads(text)
            kind = mutate(data, rng)
            try:
                assert all_true(data), data
                accepted += 1
            except Refusal:
                refused[kind] += 1
    own = {"ulam": {"translation"}, "prediction": {"residue", "splits", "dominance"}}.get(game, {"splits"})
    assert set(refused) >= {"claim", "plan", "leaf", *own}
    assert accepted > 20


@pytest.mark.parametrize("rule", RULES)
def test_no_rule_proves_more_waste_than_there_is(rule):
    rng, data, taken = random.Random(5), json.loads(next(honest("prediction"))), 0

    def takes(nodes):
        with suppress(Refusal):
            return verify(data | {"carol": {"score": 60, "nodes": nodes}})

    def node(bins, q, waste, by):
        return {"bins": list(bins), "rounds": q, "waste": waste, "by": by}

    cores = [(a, b, 0) for a in range(5) for b in range(5 - a)]
    floors = [node(core, q, least_waste(core, q), "splits") for q in range(1, 8) for core in cores]
    floors = [each for each in floors if each["waste"] > max(excess(each["bins"], each["rounds"]), 0)]
    assert takes(floors)
    for _ in range(300):
        like = rng.randrange(len(floors))
        bins = tuple(max(chips + rng.choice((-1, 0, 0, 1)), 0) for chips in floors[like]["bins"])
        q = floors[like]["rounds"] + rng.choice((0, 0, 0, 1))
        least = least_waste(bins, q)
        assert not takes([*floors, node(bins, q, least + 1, rule) | {"like": like}]), (bins, q)
        taken += bool(least and takes([*floors, node(bins, q, least, rule) | {"like": like}]))
    assert taken
