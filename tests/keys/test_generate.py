import pytest

from tests.keys import bins_of, rows
from tests.keys.generate import with_hedge_value, with_regret, with_threshold, with_values

MOST_CHIPS = (64, 50, 24, 15, 11, 9, 7, 6, 6)


@pytest.mark.parametrize("name", ["starts", "positions"])
def test_the_generator_reproduces_the_small_rows(name):
    sample = [row for row in rows(name) if sum(bins := bins_of(row)) <= MOST_CHIPS[len(bins) - 1]]
    questions = [row | {"ulam": "", "prediction": "", "randomized": ""} for row in sample]
    assert len(sample) > 50 and list(with_values(questions)) == sample


def test_the_generator_reproduces_the_thresholds_of_up_to_two_lies():
    sample = [row for row in rows("thresholds") if int(row["lies"]) <= 2 and int(row["rounds"]) <= 30]
    assert len(sample) > 50 and [with_threshold(row | {"chips": ""}) for row in sample] == sample


def test_the_generator_reproduces_the_small_rows_of_horizon():
    sample = [row for row in rows("horizon") if sum(bins_of(row)) * int(row["rounds"]) <= 50]
    assert len(sample) > 100 and [with_regret(row | {"value": "", "binning": ""}) for row in sample] == sample


def test_the_generator_reproduces_the_small_rows_of_hedge():
    sample = [row for row in rows("hedge") if sum(bins_of(row)) <= 9]
    answers = [float(with_hedge_value(row | {"value": ""})["value"]) for row in sample]
    assert len(sample) > 50 and answers == pytest.approx([float(row["value"]) for row in sample], abs=1e-13)
