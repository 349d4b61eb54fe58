import pickle
import subprocess
import sys
from fractions import Fraction
from math import floor

import numpy as np
import pytest

import chipgame
from chipgame.learning.online import binning_probability, covering, runs, weighted_votes
from chipgame.learning.online.tails import Precision
from chipgame.theory import tails
from chipgame.theory.exponential import tuned_beta
from tests.learning import naive
from tests.learning.naive import ALGORITHMS


def sample(seed, rounds, rates, silence=0.0):
    rng = np.random.default_rng(seed)
    outcomes = rng.integers(0, 2, rounds)
    advice = (outcomes[:, None] ^ (rng.random((rounds, len(rates))) < rates)).astype(float)
    advice[rng.random(advice.shape) < silence] = np.nan
    return advice, outcomes


def expected(name, advice, outcomes, k):
    rows = [[None if np.isnan(vote) else int(vote) for vote in row] for row in advice]
    exact = naive.predictions(name, rows, outcomes.tolist(), k, tuned_beta(len(rows[0]), k))
    steps = binning_probability.grid(k)
    return [floor(guess * steps + Fraction(1, 2)) / steps for guess in exact]


def streamed(name, advice, outcomes, k):
    master = chipgame.learner(name, experts=advice.shape[1], lies=k)
    found = []
    for says, outcome in zip(advice, outcomes, strict=True):
        master.predict_one(1 - says)
        found.append(master.predict_one(says))
        master.learn_one(says, outcome)
    return master, found


@pytest.mark.parametrize("name", ALGORITHMS)
def test_small_tables_give_the_predictions_of_whole_numbers_in_batch_and_in_a_stream(name):
    for seed in range(60):
        rng = np.random.default_rng(seed)
        rates = rng.uniform(0, 0.7, rng.choice([1, 2, 3, 4, 7, 16, 29]))
        advice, outcomes = sample(seed, rng.integers(1, 50), rates, rng.choice([0, 0.2]))
        run = chipgame.predict(advice, outcomes, name, lies=None if seed % 2 else int(rng.integers(0, 20)))
        master, found = streamed(name, advice, outcomes, run.lies)
        assert run.predictions.tolist() == found == expected(name, advice, outcomes, run.lies), seed
        assert (master.mistakes, master.bound, master.broken_at) == (run.mistakes, run.bound, run.broken_at)
        assert run.mistakes == np.abs(run.predictions - outcomes).sum()
        assert run.bound is None or run.mistakes <= run.bound


@pytest.mark.parametrize("name", ALGORITHMS)
@pytest.mark.parametrize("rates", [[0.5] * 6, [0.2, 0.5], [0.1, 0.4, 0.95], [0.3, 0.3, 0.32, 0.6]])
def test_long_tables_give_the_predictions_of_whole_numbers(name, rates):
    advice, outcomes = sample(1, 560, rates, 0.02)
    run = chipgame.predict(advice, outcomes, name)
    assert run.predictions.tolist() == expected(name, advice, outcomes, run.lies)


@pytest.mark.parametrize("name", ALGORITHMS)
def test_the_exact_fallbacks_alone_give_the_same_predictions(name, monkeypatch):
    advice, outcomes = sample(2, 120, [0.4] * 5, 0.05)
    quick = chipgame.predict(advice, outcomes, name)
    for module in (weighted_votes, covering, binning_probability):
        monkeypatch.setattr(module, "ROUNDOFF", 1.0)
    monkeypatch.setattr(binning_probability, "EXTENDED", Precision(1.0, 1.0))
    assert chipgame.predict(advice, outcomes, name).predictions.tolist() == quick.predictions.tolist()
    monkeypatch.setattr(binning_probability, "_DIGITS", 12)
    assert chipgame.predict(advice, outcomes, name).predictions.tolist() == quick.predictions.tolist()


@pytest.mark.parametrize("name", ["bw-prime", "wm"])
def test_an_expert_too_light_for_a_double_still_breaks_a_tie(name):
    # The third expert falls far behind, and then decides between two equal leaders.
    advice = [[1, 1, 0]] * 3000 + [[1, 0, 1]]
    assert chipgame.predict(advice, [1] * 3001, name, lies=3000).predictions[-1] == 1


@pytest.mark.parametrize("name", ALGORITHMS)
def test_k_in_the_thousands_keeps_the_guarantee(name):
    run = chipgame.predict(*sample(3, 12_000, [0.5] * 10), name)
    assert run.hindsight
    assert 5000 < run.lies == run.best_expert_mistakes
    assert 0 < run.mistakes <= run.bound < 2.1 * run.lies


@pytest.mark.parametrize(("experts", "lies"), [(1, 3), (4, 2), (29, 1), (10, 2), (100, 16)])
def test_the_guarantees_are_those_of_the_bounds_command(experts, lies):
    known = chipgame.bounds(experts, lies)
    found = [chipgame.learner(name, experts=experts, lies=lies).bound for name in ALGORITHMS]
    assert found == [known.bw, known.bw, known.ebw, known.wm, float(known.binning)]


@pytest.mark.parametrize("name", ALGORITHMS)
def test_a_broken_k_names_its_round_and_claims_no_guarantee(name):
    advice = [[1, 1]] * 5000 + [[0, 1], [0, None], [1, 1], [1, 0], [1, 1]]
    run = chipgame.predict(advice, [1] * 5005, name, lies=1)
    assert (run.broken_at, run.bound, run.hindsight) == (5004, None, False)


def test_hindsight_is_not_held_to_the_limit_on_a_given_k(monkeypatch):
    monkeypatch.setattr(runs, "MAX_TABLE_LIES", 10)
    assert (
        chipgame.predict([[0]] * 30, [1] * 30).lies
        == chipgame.predict([[0]] * 30, [1] * 30, lies=30).lies
        == 30
    )


@pytest.mark.parametrize("name", ALGORITHMS)
def test_a_k_of_a_million_needs_no_number_of_a_million_bits(name, monkeypatch):
    monkeypatch.setattr(tails, "_middle", lambda q: pytest.fail(f"C({q}, {q // 2}) was worked out."))
    # In the last round the weights cancel to the third order, and only whole numbers can decide.
    behind, says = [0, 1, 1, 1, 2, 2, 2, 3], [1, 0, 0, 0, 1, 1, 1, 0]
    advice = [[int(turn >= count) for count in behind] for turn in range(3)] + [says]
    run = chipgame.predict(advice, [1] * 4, name, lies=10**6)
    assert run.mistakes <= 4 and 10**6 < run.bound < 2.01 * 10**6


def test_probabilities_are_cut_at_a_half_and_a_half_says_zero():
    run = chipgame.predict([[0.5, 0.51, np.nan, 0.49]], [1])
    assert run.expert_mistakes.tolist() == [1, 0, 1, 1]


def test_every_kind_of_array_means_the_same():
    advice, outcomes = sample(4, 40, [0.3] * 5)
    wanted = chipgame.predict(advice, outcomes).predictions.tolist()
    for kind in (bool, np.uint8, np.int64, np.float32, object):
        assert chipgame.predict(advice.astype(kind), outcomes.astype(kind)).predictions.tolist() == wanted
    assert streamed("bw", advice.astype(np.uint64), outcomes.astype(bool), 9)[0].rounds == 40
    masked = np.ma.array([[1, 1]], mask=[[True, False]])
    assert chipgame.predict(masked, [1]).expert_mistakes.tolist() == [1, 0]


def test_progress_rises_to_one_and_results_survive_pickling():
    shares = []
    run = chipgame.predict(*sample(5, 10_000, [0.3] * 3), progress=shares.append)
    assert len(shares) > 1
    assert shares == sorted(shares)
    assert shares[-1] == 1
    assert pickle.loads(pickle.dumps(run)).as_json() == run.as_json()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([[0, 1], [1, -1]], [0, 1]), "Expert 2's advice in round 2 is -1"),
        (([[0, 1.5]], [0]), "Expert 2's advice in round 1 is 1.5"),
        (([[0, 256]], [0]), "is 256"),
        (([[0, 1]], [0.5]), "outcome of round 1 must be 0 or 1"),
        (([[0, 1]], [0, 1]), "one outcome for each"),
        (([0, 1], [0, 1]), "a row for each round"),
        (([[0], [0, 1]], [0, 1]), "only numbers"),
        (([["a"]], [0]), "only numbers"),
        (([[0]], [0], "best"), "They are bw, bw-prime"),
        (([[0]], [0], "bw", -1), "at least 0"),
        (([[0]], [0], "bw", 10**9), "at most 1,000,000"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, message):
    with pytest.raises(chipgame.Refusal, match=message):
        chipgame.predict(*arguments)


def test_a_refused_round_changes_nothing():
    master = chipgame.learner("bw", experts=2, lies=1)
    for advice, outcome in [([0, 1, 1], 1), ([0, 2], 1), ([0, 1], 2), ([0, 1], None)]:
        with pytest.raises(chipgame.Refusal):
            master.learn_one(advice, outcome)
    assert (master.rounds, master.expert_mistakes.tolist()) == (0, [0, 0])


def test_importing_chipgame_does_not_load_numpy():
    code = "import sys, chipgame; assert 'numpy' not in sys.modules; chipgame.predict([[1]], [1])"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
