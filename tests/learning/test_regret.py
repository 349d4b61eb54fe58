"""The learners for regret, Halving, a chosen β and soft advice, against naive ones and against adversaries."""

from copy import deepcopy
from fractions import Fraction
from itertools import product
from math import log, sqrt
from random import Random

import numpy as np
import pytest

import chipgame
from tests.learning import naive_regret as naive

REGRET = ["binning-horizon", "exponential", "ftl", "fpl"]
CASES = [*((name, False) for name in [*REGRET, "halving"]), *((name, True) for name in [*REGRET, "binning"])]


def sample(rng, rounds, experts, soft, silent=0.0):
    skills = [rng.choice([0.1, 0.4, 0.5, 0.9]) for _ in range(experts)]
    outcomes = [rng.randrange(2) for _ in range(rounds)]

    def says(outcome, skill):
        miss = (
            Fraction(sum(rng.random() < skill for _ in range(10)), 10) if soft else int(rng.random() < skill)
        )
        return None if rng.random() < silent else Fraction(abs(outcome - miss))

    return [[says(outcome, skill) for skill in skills] for outcome in outcomes], outcomes


def streamed(master, advice, outcomes):
    found = []
    for says, outcome in zip(advice, outcomes, strict=True):
        found.append(master.predict_one(says))
        master.learn_one(says, outcome)
    return found


@pytest.mark.parametrize(("name", "soft"), CASES)
def test_a_batch_and_a_stream_predict_what_exact_fractions_do(name, soft):
    for seed in range(30):
        rng = Random(seed)
        rounds, experts = rng.randint(1, 20), rng.choice([1, 2, 3, 5])
        advice, outcomes = sample(rng, rounds, experts, soft, rng.choice([0, 0.3]))
        run = chipgame.predict(advice, outcomes, name, None if seed % 3 else rng.randrange(4), soft=soft)
        wanted = pytest.approx(naive.predictions(name, advice, outcomes, run.lies, rounds), abs=1e-12)
        master = chipgame.learner(name, experts=experts, lies=run.lies, rounds=rounds, soft=soft)
        assert run.predictions.tolist() == wanted, seed
        assert streamed(master, advice, outcomes) == wanted, seed
        assert (master.broken_at, master.bound) == (run.broken_at, run.bound)
        assert run.bound is None or run.mistakes <= run.bound


@pytest.mark.parametrize("name", ["exponential", "fpl"])
def test_without_t_the_rate_falls_round_by_round(name):
    advice, outcomes = sample(Random(1), 40, 4, True, 0.1)
    found = streamed(chipgame.learner(name, experts=4, soft=True), advice, outcomes)
    assert found == pytest.approx(naive.predictions(name, advice, outcomes), abs=1e-12)


@pytest.mark.parametrize(
    ("name", "soft"), [("binning-horizon", False), ("binning-horizon", True), ("binning", True)]
)
@pytest.mark.parametrize("seed", range(3))
def test_long_tables_agree_with_exact_fractions_across_blocks(name, soft, seed):
    advice, outcomes = sample(Random(seed), 420, 4, soft, 0.02)
    run = chipgame.predict(advice, outcomes, name, soft=soft)
    losses = [0] * 4
    for number, (says, outcome) in enumerate(zip(advice, outcomes, strict=True), 1):
        if number in (192, 257, 384, 410):
            wanted = naive.prediction(name, losses, says, number, run.lies, 420)
            assert run.predictions[number - 1] == pytest.approx(wanted, abs=1e-11)
        losses = naive.after(losses, says, outcome)


@pytest.mark.parametrize("rates", [[0.5] * 30, [0.3, 0.5, 0.5], [0.45, 0.46, 0.47, 0.9], [0, 1]])
def test_on_votes_soft_binning_is_binning_and_a_long_batch_is_a_stream(rates):
    rng = np.random.default_rng(0)
    advice, outcomes = rng.random((6000, len(rates))) >= rates, np.ones(6000)
    hard, soft = (chipgame.predict(advice, outcomes, "binning", soft=each) for each in (False, True))
    assert np.abs(hard.predictions - soft.predictions).max() <= 2**-20
    run = chipgame.predict(advice, outcomes, "binning-horizon")
    master = chipgame.learner("binning-horizon", experts=len(rates), rounds=6000)
    for row, says in enumerate(advice):
        if row % 97 == 0:
            assert master.predict_one(says) == pytest.approx(run.predictions[row], abs=1e-10)
        if row == 1000:
            break
        master.learn_one(says, 1)
    assert run.regret <= run.regret_bound


def test_fpl_among_many_experts_follows_each_as_often_as_noise_would():
    rng = np.random.default_rng(0)
    advice = rng.random((41, 200)) < np.linspace(0.2, 0.8, 200)
    run = chipgame.predict(advice, [0] * 40 + [None], "fpl")
    rate = sqrt(sum(1 / rank for rank in range(2, 201)) / 41)
    leaders = (run.expert_mistakes - rng.exponential(1 / rate, (20_000, 200))).argmin(axis=1)
    assert run.predictions[-1] == pytest.approx(advice[-1][leaders].mean(), abs=0.012)


def attacked(master, rounds, levels, lies=None):
    """Each round is the one after which the learner's loss, with a share of the experts' lead, is worst."""
    for _ in range(rounds):
        options = []
        for says in product(levels, repeat=master.experts):
            guess = master.predict_one(says)
            for outcome in (0, 1):
                losses = master.expert_mistakes + np.abs(np.subtract(says, outcome))
                if lies is None or losses.min() <= lies:
                    options.append((abs(guess - outcome) + log(np.exp(-losses).sum()), says, outcome))
        master.learn_one(*max(options)[1:])
        assert master.bound is None or master.mistakes <= master.bound
    return master


@pytest.mark.parametrize("soft", [False, True])
@pytest.mark.parametrize(
    ("name", "terms"),
    [
        *((name, {"rounds": 12}) for name in REGRET if name != "ftl"),
        ("exponential", {}),
        ("fpl", {}),
        ("binning", {"lies": 3}),
    ],
)
def test_a_greedy_adversary_comes_near_each_guarantee_and_never_breaks_it(name, terms, soft):
    master = chipgame.learner(name, experts=3, soft=soft, **terms)
    attacked(master, 12, (0, 0.25, 1) if soft else (0, 1), terms.get("lies"))
    assert master.regret > 0.15 * master.regret_bound


@pytest.mark.parametrize(("name", "beta"), [("halving", None), ("wm", 0.5), ("wm", "1/10")])
@pytest.mark.parametrize(("experts", "lies"), [(4, 0), (3, 2), (5, 1)])
def test_a_greedy_adversary_keeps_within_the_bounds_on_mistakes(name, beta, experts, lies):
    master = attacked(chipgame.learner(name, experts=experts, lies=lies, beta=beta), 14, (0, 1), lies)
    assert 2 * lies < master.mistakes <= master.bound


def test_no_game_of_five_rounds_beats_phi_and_two_experts_meet_it():
    def worst(master):
        if master.rounds == 5:
            return master.regret
        futures = [deepcopy(master), deepcopy(master)]
        for outcome, future in enumerate(futures):
            future.learn_one([0, 1], outcome)
        return max(map(worst, futures))

    assert worst(chipgame.learner("binning-horizon", experts=2, rounds=5)) == pytest.approx(5 * 6 / 2**5)


def test_the_guarantees_are_the_published_ones():
    def promised(name, **terms):
        return chipgame.learner(name, **terms).regret_bound

    assert promised("binning-horizon", experts=4, rounds=8) == pytest.approx(111 / 64)
    assert promised("binning-horizon", experts=100, rounds=300) == pytest.approx(naive.phi([0] * 100, 300))
    assert promised("exponential", experts=10, rounds=100) == pytest.approx(sqrt(100 * log(10) / 2))
    assert promised("binning", experts=4, lies=2, soft=True) == 59 / 16
    assert [promised("halving", experts=experts, lies=0) for experts in (1, 7, 8, 1000)] == [0, 2, 3, 9]
    assert promised("halving", experts=1, lies=5) == 5
    assert promised("ftl", experts=3) is None


def test_follow_the_leader_can_be_wrong_in_every_round():
    run = chipgame.predict([[0.5, 0]] + [[0, 1], [1, 0]] * 50, [0] * 101, "ftl", soft=True)
    assert (run.mistakes, run.regret, run.bound) == (100.25, 50.25, None)


@pytest.mark.parametrize("beta", [Fraction(0), Fraction(1, 2), Fraction(9, 10)])
def test_a_chosen_beta_is_used_exactly(beta):
    advice, outcomes = sample(Random(2), 80, 6, False)
    losses, wanted = [0] * 6, []
    for says, outcome in zip(advice, outcomes, strict=True):
        votes = zip(losses, says, strict=True)
        wanted.append(int(sum((2 * vote - 1) * beta ** int(loss - min(losses)) for loss, vote in votes) > 0))
        losses = naive.after(losses, says, outcome)
    run, master = (
        chipgame.predict(advice, outcomes, "wm", beta=beta),
        chipgame.learner("wm", experts=6, beta=beta),
    )
    assert run.predictions.tolist() == streamed(master, advice, outcomes) == wanted
    assert master.bound == run.bound
    assert (run.bound is None) == (beta == 0)


def test_tenths_add_up_exactly_so_a_loss_of_just_k_keeps_the_promise():
    run = chipgame.predict([[0.1, 1]] * 30 + [[0.1, 0.2]], [0] * 30 + [None], lies=3, soft=True)
    assert (run.algorithm, run.broken_at, run.best_expert_mistakes) == ("binning", None, 3)
    assert chipgame.predict([[0.1, 1]] * 31, [0] * 31, lies=3, soft=True).broken_at == 31


@pytest.mark.parametrize("name", REGRET)
def test_each_round_with_no_outcome_is_predicted_as_the_next(name):
    advice, outcomes = sample(Random(3), 9, 3, True)
    run = chipgame.predict(advice, outcomes[:5] + [None] * 4, name, soft=True)
    master = chipgame.learner(name, experts=3, rounds=9, soft=True)
    streamed(master, advice[:5], outcomes[:5])
    assert run.predictions[5:].tolist() == pytest.approx([master.predict_one(says) for says in advice[5:]])


def test_a_round_past_t_is_refused_and_changes_nothing():
    master = chipgame.learner("binning-horizon", experts=2, rounds=1)
    master.learn_one([0, 1], 1)
    with pytest.raises(chipgame.Refusal, match="more rounds"):
        master.learn_one([0, 1], 1)
    assert (master.rounds, master.mistakes) == (1, 0.5)


@pytest.mark.parametrize(
    ("name", "terms", "words"),
    [
        ("binning-horizon", {"lies": 2}, "needs the number of rounds"),
        ("bw", {}, "needs k"),
        ("wm", {}, "needs k"),
        ("bw", {"lies": 1, "soft": True}, "choose from: binning, binning-horizon"),
        ("bw", {"lies": 1, "beta": 0.5}, "Only wm"),
        ("wm", {"beta": 1}, "less than 1"),
        ("exponential", {"rounds": 0}, "at least 1"),
    ],
)
def test_a_learner_says_what_it_lacks(name, terms, words):
    with pytest.raises(chipgame.Refusal, match=words):
        chipgame.learner(name, experts=3, **terms)
