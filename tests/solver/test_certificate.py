import ast
import json
import random
import sys
from fractions import Fraction
from pathlib import Path

import pytest

from chipgame import Refusal, verify
from chipgame.rules.position import start
from chipgame.solver.certificates import checker
from chipgame.solver.certificates.writer import certificate
from chipgame.solver.solve import analyse, forget
from tests.benchmarks.baseline import Baseline
from tests.keys import HORIZONS, STARTS, THRESHOLDS
from tests.solver.minimax import minimax, small_positions

GAMES = ["ulam", "prediction", "randomized"]


def certify(bins, game, seconds=60, rounds=None, proving=60):
    analysis = analyse(bins, game, rounds=rounds)
    analysis.run(seconds)
    return json.loads(json.dumps(certificate(analysis, proving))), analysis.solution()


@pytest.mark.parametrize("game", GAMES)
def test_small_certificates_prove_the_true_value(game):
    for bins in small_positions(seed=1, count=40 if game == "randomized" else 150):
        claim, truth = verify(certify(bins, game)[0]), minimax(bins, game)
        assert claim == (game, bins, truth)
        assert claim.lower == claim.upper == truth


@pytest.mark.parametrize("game", ["ulam", "prediction"])
def test_large_certificates_are_valid_and_compact(game):
    rng = random.Random(2)
    starts = [start(rng.getrandbits(rng.randint(20, 100)) + 2, rng.randint(0, 6)) for _ in range(25)]
    lopsided = [
        tuple(rng.getrandbits(rng.choice((0, 2, 9, 60))) + (i == 1) for i in range(4)) for _ in range(60)
    ]
    for bins in [*starts, *lopsided, start(2**20, 12 if game == "ulam" else 8)]:
        forget()
        data, solution = certify(bins, game, proving=0)
        assert verify(data).score == solution.value
        assert len(data["nodes"]) < 3000


def test_the_hardest_thresholds_are_proved_without_trusting_the_solver():
    for game, lies, rounds, chips in THRESHOLDS:
        # With few chips, the plain search needs up to a minute to refute a `prediction` start.
        if lies >= 4 and (game == "ulam" or chips > 100):
            score = verify(certify(start(chips, lies), game, proving=0)[0]).score
            assert score <= rounds if game == "ulam" else score >= rounds
            plain = Baseline(game, seconds=60)
            plain.size = lies + 1
            assert not plain.decide(start(chips - plain.sign, lies), rounds)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"score": 8}, "does not give a score of 8"),
        ({"bins": ["60", "0"]}, "does not give a score of 9"),
        ({"version": 3}, "version 3 of chipgame-certificate"),
        ({"format": "other"}, "not a chipgame-certificate"),
        ({"nodes": []}, "no nodes"),
        ({"game": "hedge"}, "no certificates for the game hedge"),
        ({"carol": None}, "Carol's half must be an object"),
        ({"carol": {"score": 10, "nodes": []}}, "Carol's nodes do not give a score of 10"),
        ({"carol": {"score": 9, "nodes": [{"bins": [], "rounds": 1, "waste": 0}]}}, "no rule of this game"),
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


def test_four_experts_with_three_mistakes_to_spare_are_worth_exactly_eight():
    data = certify((4, 0, 0, 0), "prediction")[0]
    claim = verify(data)
    assert (claim.lower, claim.upper) == (8, 8)
    with pytest.raises(Refusal, match="Carol's nodes do not give a score of 8"):
        verify(data | {"carol": {"score": 8, "nodes": []}})


@pytest.mark.parametrize("game", ["ulam", "prediction"])
def test_answer_key_starts_are_certified_from_both_sides(game):
    for key in [key for key in STARTS if len(key.bins) <= 6][::5]:
        claim = verify(certify(key.bins, game)[0])
        assert claim.lower == claim.upper == getattr(key, game)


def test_answer_key_regrets_are_certified_from_both_sides():
    for bins, rounds, value, _ in HORIZONS[::7]:
        claim = verify(certify(bins, "horizon", rounds=rounds)[0])
        assert (claim.lower, claim.upper, claim.rounds) == (value, value, rounds)


@pytest.mark.parametrize(
    ("bins", "game", "rounds"), [(start(10**6, 3), "randomized", None), ((100,), "horizon", 100)]
)
def test_an_unsettled_position_has_a_certificate_of_its_bounds(bins, game, rounds):
    forget()
    data, solution = certify(bins, game, seconds=0, rounds=rounds)
    claim = verify(data)
    assert solution.lower == claim.lower < claim.upper == solution.upper


@pytest.mark.parametrize(
    ("bins", "game", "rounds", "upper"),
    [
        ((3, 1, 0), "prediction", None, 6),
        ((4, 0, 0), "randomized", None, Fraction(59, 16)),
        ((3,), "horizon", 4, Fraction(9, 8)),
    ],
)
def test_with_no_time_a_certificate_proves_the_papers_bound(bins, game, rounds, upper):
    data, solution = certify(bins, game, rounds=rounds, proving=0)
    claim = verify(data)
    assert claim.lower <= solution.value < claim.upper == upper


@pytest.mark.parametrize(
    ("game", "bins", "lower", "upper"),
    [
        ("ulam", (29, 0), None, 9),
        ("prediction", (4, 0, 0, 0), 8, None),
        ("randomized", (4, 0, 0), Fraction(235, 64), None),
    ],
)
def test_a_file_of_version_1_still_proves_pauls_half(game, bins, lower, upper):
    data = json.loads((Path(__file__).with_name("version_1") / f"{game}.json").read_bytes())
    claim = verify(data)
    assert data["version"] == 1
    assert (*claim, claim.lower, claim.upper) == (game, bins, lower or upper, lower, upper)


@pytest.mark.parametrize(
    ("bins", "game", "rounds", "node"),
    [
        ((2, 0), "ulam", None, {"bins": ["2^300", "0"], "rounds": 9, "waste": "2^500", "by": "splits"}),
        ((2, 0), "randomized", None, {"bins": ["2^300", "2^300"], "loss": "900"}),
        ((2,), "horizon", 2, {"bins": ["1"] * 400, "rounds": 500, "loss": "900"}),
    ],
)
def test_a_file_that_asks_for_endless_work_is_refused(bins, game, rounds, node):
    data = certify(bins, game, rounds=rounds)[0]
    data["carol"]["nodes"] = [node]
    with pytest.raises(Refusal, match="more than 10,000,000 steps"):
        verify(data)


def test_a_node_cannot_rest_on_itself():
    data = certify((5, 0), "prediction")[0]
    node = {"bins": ["5", "0"], "rounds": 4, "waste": "99", "by": "dominance", "like": 0}
    with pytest.raises(Refusal, match="Carol's node 0's like"):
        verify(data | {"carol": {"score": 3, "nodes": [node]}})


def test_the_checker_shares_only_the_rules_with_the_solver():
    own = Path(checker.__file__)
    allowed = ("chipgame.common.", "chipgame.rules.", "chipgame.solver.certificates.checks.")
    for path in [own, *own.with_name("checks").glob("*.py")]:
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        names = [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
        names += [
            "." * node.level + (node.module or "") for node in nodes if isinstance(node, ast.ImportFrom)
        ]
        for name in names:
            assert name.startswith(allowed) or name.split(".")[0] in sys.stdlib_module_names, path
