import ast
import copy
import json
import random
from fractions import Fraction
from pathlib import Path

import pytest

from chipgame import Refusal, verify
from chipgame.rules.position import start
from chipgame.solver.certificates import checker
from chipgame.solver.certificates.writer import certificate
from chipgame.solver.solve import analyse, forget
from tests.benchmarks.baseline import Baseline
from tests.keys import THRESHOLDS
from tests.solver.minimax import minimax, small_positions

GAMES = ["ulam", "prediction", "randomized"]


def certify(bins, game, seconds=60):
    analysis = analyse(bins, game)
    analysis.run(seconds)
    return json.loads(json.dumps(certificate(analysis))), analysis.solution()


@pytest.mark.parametrize("game", GAMES)
def test_small_certificates_prove_the_true_value(game):
    for bins in small_positions(seed=1, count=150):
        assert verify(certify(bins, game)[0]) == (game, bins, minimax(bins, game))


@pytest.mark.parametrize("game", ["ulam", "prediction"])
def test_large_certificates_are_valid_and_compact(game):
    rng = random.Random(2)
    starts = [start(rng.getrandbits(rng.randint(20, 100)) + 2, rng.randint(0, 6)) for _ in range(25)]
    lopsided = [
        tuple(rng.getrandbits(rng.choice((0, 2, 9, 60))) + (i == 1) for i in range(4)) for _ in range(60)
    ]
    for bins in [*starts, *lopsided, start(2**20, 12 if game == "ulam" else 8)]:
        forget()
        data, solution = certify(bins, game)
        assert verify(data).score == solution.value
        assert len(data["nodes"]) < 3000


def test_the_hardest_thresholds_are_proved_without_trusting_the_solver():
    for game, lies, rounds, chips in THRESHOLDS:
        # With few chips, the plain search needs up to a minute to refute a `prediction` start.
        if lies >= 4 and (game == "ulam" or chips > 100):
            score = verify(certify(start(chips, lies), game)[0]).score
            assert score <= rounds if game == "ulam" else score >= rounds
            plain = Baseline(game, seconds=60)
            plain.size = lies + 1
            assert not plain.decide(start(chips - plain.sign, lies), rounds)


@pytest.mark.parametrize("game", GAMES)
def test_no_tampering_proves_more_than_the_truth(game):
    rng, refused = random.Random(3), 0
    for bins in small_positions(seed=4, count=40):
        honest = certify(bins, game)[0]
        for _ in range(25):
            data = copy.deepcopy(honest)
            holder = rng.choice([data, data["nodes"][0], rng.choice(data["nodes"])])
            field = rng.choice([key for key in holder if key not in ("format", "version", "game", "nodes")])
            if holder[field] == []:
                continue
            if isinstance(holder[field], list):
                holder, field = holder[field], rng.randrange(len(holder[field]))
            holder[field] = type(holder[field])(Fraction(holder[field]) + rng.choice((-1, 1)))
            try:
                claim = verify(data)
            except Refusal:
                refused += 1
            else:
                truth = minimax(claim.bins, game)
                assert truth <= claim.score if game == "ulam" else truth >= claim.score
    assert refused > 500


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"score": 8}, "does not give a score of 8"),
        ({"bins": ["60", "0"]}, "does not give a score of 9"),
        ({"version": 2}, "version 2 of chipgame-certificate"),
        ({"format": "other"}, "not a chipgame-certificate"),
        ({"nodes": []}, "no nodes"),
        ({"nodes": [7]}, "Node 0 must be an object"),
        ({"nodes": [{"bins": ["29", "0"], "rounds": 9, "waste": "0"}]}, "Node 0 claims more"),
    ],
)
def test_a_faulty_certificate_is_refused_with_the_cause(change, cause):
    with pytest.raises(Refusal, match=cause):
        verify(certify((29, 0), "ulam")[0] | change)


@pytest.mark.parametrize("chips", [2, 2**100, 3 * 2**60])
def test_a_randomized_value_settled_by_its_bounds_has_a_certificate(chips):
    forget()
    data, solution = certify((chips,), "randomized")
    assert verify(data).score == solution.value


def test_an_unsettled_randomized_position_has_no_certificate():
    with pytest.raises(Refusal, match="needs the exact value"):
        certify(start(10**6, 3), "randomized", seconds=0)


def test_the_checker_shares_only_the_rules_with_the_solver():
    tree = ast.parse(Path(checker.__file__).read_text(encoding="utf-8"))
    modules = [node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    assert {name.split(".")[1] for name in modules if name.startswith("chipgame")} <= {"common", "rules"}
