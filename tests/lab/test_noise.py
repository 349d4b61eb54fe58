import json
from itertools import pairwise

import pytest

import chipgame
from chipgame.lab.noise import LEARNERS, ROUNDS, noise_demo


@pytest.mark.parametrize("name", LEARNERS)
def test_one_click_breaks_the_bare_learner_but_not_the_converted_ones(name):
    for seed in range(15):
        clean = noise_demo(name, seed, 1)
        assert clean["bare"]["mistakes"] <= clean["bare"]["bound"]
        noisy = noise_demo(name, seed, 1, [clean["suggestion"]])
        assert noisy["bare"]["mistakes"] > 2 * noisy["bare"]["bound"]
        for converted in (noisy["c_bin"], noisy["c_exp"]):
            assert converted["mistakes"] <= converted["bound"]
            assert converted["mistakes"] < noisy["bare"]["mistakes"]


@pytest.mark.parametrize("name", LEARNERS)
def test_the_demos_trees_are_small_and_well_formed(name):
    demo = noise_demo(name, 1, 3, [1, 2, 3])
    assert len(json.dumps(demo)) < 100_000
    for run in (demo["c_bin"], demo["c_exp"]):
        assert len(run["trees"]) == run["so_far"][ROUNDS] + 1
        for number, node in enumerate(run["nodes"][1:], 1):
            parent = run["nodes"][node["parent"]]
            assert node["parent"] < number
            assert node["noise"] - parent["noise"] == (node["branch"] == "noise")
            assert node["mistakes"] - parent["mistakes"] == (node["branch"] == "mistake")
        for tree in run["trees"]:
            assert sum(run["nodes"][copy["node"]]["right"] for copy in tree["copies"]) == 1
            assert not any(run["nodes"][node]["right"] for node in tree["dropped"])
    weights = [int(tree["weight"]) for tree in demo["c_bin"]["trees"]]
    assert all(1 <= after <= before / 2 for before, after in pairwise(weights))


@pytest.mark.parametrize(
    "arguments",
    [("x", 0, 1, []), ("thresholds", 0, 4, []), ("thresholds", 0, 1, [1, 2]), ("thresholds", 0, 1, [61])],
)
def test_the_demo_refuses_what_it_cannot_show(arguments):
    with pytest.raises(chipgame.Refusal):
        noise_demo(*arguments)


@pytest.mark.parametrize(
    ("number", "cause"), [("61", "at most 60"), ("0", "at least 1"), ("abc", "a whole number, not 'abc'")]
)
def test_a_bad_example_is_refused_in_the_pages_own_numbers(number, cause):
    with pytest.raises(chipgame.Refusal, match=cause):
        noise_demo("thresholds", 1, 1, [number])


def test_examples_count_from_one_and_a_repeat_counts_once():
    clean, noisy = (noise_demo("thresholds", 1, 2, flipped) for flipped in ([], ["60", "1", "60"]))
    pairs = enumerate(zip(clean["examples"], noisy["examples"], strict=True), 1)
    assert [number for number, (before, after) in pairs if before["label"] != after["label"]] == [1, 60]
    assert noisy["flipped"] == [60, 1]
    for key in ("bare", "c_bin", "c_exp"):
        assert sum(key in example["wrong"] for example in noisy["examples"]) == noisy[key]["mistakes"]
