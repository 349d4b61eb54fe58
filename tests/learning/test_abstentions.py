"""Every guarantee against every adversary who may also make experts abstain."""

from copy import deepcopy
from functools import cache
from itertools import combinations_with_replacement, groupby, product

import pytest

import chipgame
from tests.learning.naive import ALGORITHMS


def worst_case(name, experts, lies):
    """The most that can be lost while some expert stays within k, by playing the real learner."""
    conservative = name in ("bw", "ebw")
    masters = {((0,) * experts, 0): chipgame.learner(name, experts=experts, lies=lies)}

    def sorted_advice(counts):
        # Experts with equal records are interchangeable.
        sizes = [len(list(group)) for _, group in groupby(counts)]
        for parts in product(*(combinations_with_replacement((1, 0, None), size) for size in sizes)):
            yield [vote for part in parts for vote in part]

    @cache
    def most(counts, made):
        master, best = masters[counts, made], 0
        for advice in sorted_advice(counts):
            guess = master.predict_one(advice)
            for outcome in (0, 1):
                after = [count + (vote != outcome) for count, vote in zip(counts, advice, strict=True)]
                loss = abs(guess - outcome)
                if min(after) > lies or (conservative and not loss):
                    continue
                # Only Weighted Majority tells apart the experts that are out.
                after = after if name == "wm" else [min(count, lies + 1) for count in after]
                if not loss and (tuple(after) == counts or (name == "wm" and max(after) > 2 * lies + 1)):
                    continue
                key = tuple(sorted(after)), made + 1 if conservative else 0
                if key not in masters:
                    masters[key] = _relabelled(master, advice, outcome, after)
                best = max(best, loss + most(*key))
        return best

    return most((0,) * experts, 0), masters[(0,) * experts, 0].bound


def _relabelled(master, advice, outcome, after):
    """The learner after this round, with the round's advice dealt so that the records stay in order."""
    order = sorted(range(len(after)), key=lambda expert: (after[expert], master.expert_mistakes[expert]))
    child = deepcopy(master)
    child.learn_one([advice[expert] for expert in order], outcome)
    return child


@pytest.mark.parametrize("name", ALGORITHMS)
@pytest.mark.parametrize(("experts", "lies"), [(1, 2), (2, 2), (3, 1), (3, 2), (4, 1), (5, 0)])
def test_no_way_of_abstaining_breaks_a_guarantee(name, experts, lies):
    worst, bound = worst_case(name, experts, lies)
    assert lies <= worst <= bound


@pytest.mark.parametrize(("experts", "lies", "value"), [(3, 2, 5), (5, 2, 6)])
def test_ebw_keeps_the_mistake_that_it_saves_even_with_abstentions(experts, lies, value):
    assert worst_case("ebw", experts, lies) == (value, value)
    assert chipgame.bounds(experts, lies).bw == value + 1
