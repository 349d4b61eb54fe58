from copy import copy
from fractions import Fraction
from itertools import product
from math import comb, floor, log2
from random import Random

import pytest

import chipgame
from chipgame.learning.concepts import Elimination, Thresholds
from chipgame.theory.conversion import UNTUNED, c_bin_bound, c_exp_bound, copy_weight, tuned_factors
from tests.learning.naive import tail


class FirstLabel:
    """A user's learner, the paper's own example: it trusts the first 1 that it sees."""

    mistake_bound = 1
    label = 0

    def predict_one(self, x):
        return self.label

    def learn_one(self, x, y):
        self.label = 1


def thresholds(size):
    return Thresholds(1, size), [{x: int(x >= t) for x in range(1, size)} for t in range(1, size + 1)]


def disjunctions(size):
    cube = list(product((0, 1), repeat=size))
    return Elimination(size), [{x: int(any(map(min, x, mask))) for x in cube} for mask in cube]


SMALL = [(FirstLabel(), [{0: 0}, {0: 1}]), thresholds(4), disjunctions(2)]


def worst_case(strategy, rules, spare, check=lambda _: None):
    """The most mistakes on any sequence on which rule i has at most spare[i] corrupted labels, for some i.

    The strategy is conservative, so only the rounds in which it errs need be tried.
    """
    check(strategy)
    assert strategy.mistakes < 20
    most = strategy.mistakes
    for x in rules[0]:
        y = 1 - strategy.predict_one(x)
        left = [count - (rule[x] != y) for rule, count in zip(rules, spare, strict=True)]
        if max(left) >= 0:
            after = copy(strategy)
            after.learn_one(x, y)
            most = max(most, worst_case(after, rules, left, check))
    return most


def within_theorem_15(strategy):
    assert 1 <= len(strategy.copies) <= tail(strategy.mistakes, min(strategy.r, strategy.k))


@pytest.mark.parametrize("r", [0, 1, 2])
@pytest.mark.parametrize(("learner", "rules"), SMALL)
def test_theorems_11_and_15_hold_on_every_small_sequence(learner, rules, r):
    strategy = chipgame.CBin(learner, r, learner.mistake_bound)
    worst = worst_case(strategy, rules, [r] * len(rules), within_theorem_15)
    assert 2 * r + learner.mistake_bound <= worst <= strategy.bound


@pytest.mark.parametrize("r", [0, 1, 2])
@pytest.mark.parametrize(("learner", "rules"), SMALL)
def test_theorem_12_holds_on_every_small_sequence(learner, rules, r):
    k = learner.mistake_bound
    tuned, blind = chipgame.CExp(learner, r, k), chipgame.CExp(learner)
    assert 2 * r + k <= worst_case(tuned, rules, [r] * len(rules)) <= tuned.bound
    assert blind.bound is None
    assert worst_case(blind, rules, [r] * len(rules)) <= 4.4035 * (r + k)


@pytest.mark.parametrize(("learner", "rules"), [thresholds(32), disjunctions(4)])
def test_the_theorems_hold_on_seeded_sequences_with_corrupted_instances_and_labels(learner, rules):
    for seed in range(40):
        rng = Random(seed)
        r, rule, k = rng.randrange(4), rng.choice(rules), learner.mistake_bound
        examples = [(x, rule[x]) for x in rng.choices(list(rule), k=60)]
        for position in rng.sample(range(20), r):
            x = rng.choice(list(rule))
            examples[position] = x, 1 - rule[x]
        binomial = chipgame.CBin(learner, r, k)
        for strategy in (binomial, chipgame.CExp(learner, r, k)):
            made = 0
            for x, y in examples:
                made += strategy.predict_one(x) != y
                strategy.learn_one(x, y)
                within_theorem_15(binomial)
            assert made == strategy.mistakes <= strategy.bound


def test_a_copy_weighs_as_much_as_it_has_strings():
    for q, r, k in product(range(7), range(-1, 4), range(-1, 4)):
        strings = sum(s.count("n") <= r and s.count("m") <= k for s in product("0nm", repeat=q))
        assert copy_weight(q, r, k) == strings


def test_theorem_13_c_bin_has_the_smaller_bound():
    tenths = [(Fraction(a, 10), Fraction(b, 10)) for a in range(1, 9) for b in range(1, 10 - a)]
    for r, k in product(range(6), repeat=2):
        printed = [
            q
            for q in range(60)
            if 2**q <= sum(comb(q, i) * (tail(i, r) - tail(i, i - k - 1)) for i in range(r + k + 1))
        ]
        assert c_bin_bound(r, k) == max(printed)
        for alpha, beta in [*tenths, tuned_factors(r, k), (UNTUNED, UNTUNED)]:
            real = (r * log2(1 / alpha) + k * log2(1 / beta)) / log2(2 / (1 + alpha + beta))
            assert c_bin_bound(r, k) <= c_exp_bound(r, k, alpha, beta) == floor(real + 1e-9)


def test_lemma_17_is_false_as_printed():
    r, k, m, alpha, beta = 0, 1, 1, Fraction(1, 10), Fraction(4, 5)
    left = sum(comb(m, i) * tail(i, k) for i in range(r + k + 1))
    assert left == 3 > (1 + alpha + beta) ** m / (alpha**r * beta**k) == Fraction(19, 8)


def test_c_exp_keeps_a_copy_with_exactly_k_mistakes():
    strategy = chipgame.CExp(FirstLabel(), r=0, k=1)
    for _ in range(9):
        strategy.learn_one(0, 1)
    assert strategy.predict_one(0) == 1
    assert strategy.mistakes <= strategy.bound


def test_the_users_learner_is_never_changed_and_a_wrong_one_is_refused():
    learner = FirstLabel()
    chipgame.CBin(learner, 1, 1).learn_one(0, 1)
    assert learner.label == 0
    learner.label = 0.5
    for wrong in (
        lambda: chipgame.CBin(learner, 1, 1).predict_one(0),
        lambda: chipgame.CBin(FirstLabel, 1, 1),
        lambda: chipgame.CBin(learner, -1, 1),
        lambda: chipgame.CExp(learner, alpha=0.5, beta=0.5),
        lambda: chipgame.CExp(FirstLabel()).learn_one(0, 2),
    ):
        with pytest.raises(chipgame.Refusal):
            wrong()
