import random
from math import nan

import pytest

import chipgame
from tests.classroom.rehearsal import Rehearsal


def test_the_majority_has_rows_for_abstainers_and_the_score_so_far():
    lesson = Rehearsal("Ada", "Bo")
    lesson.start("majority")
    lesson.vote(Ada=1)
    assert lesson.rows == []
    lesson.step("reveal")
    lesson.join("Late")
    lesson.step("ask")
    lesson.vote(Bo=0)
    lesson.step("reveal")
    assert [(row.round, row.nickname, row.answer, row.score) for row in lesson.rows] == [
        *((1, "Ada", 1, 1), (1, "Bo", "", 1)),
        *((2, "Ada", "", 2), (2, "Bo", 0, 2), (2, "Late", "", 2)),
    ]


def test_a_revealed_question_is_on_file_before_its_truth():
    lesson = Rehearsal("Ada")
    lesson.start("experts")
    lesson.step("ask", question="Rain?")
    lesson.vote(Ada=1)
    lesson.step("reveal")
    (row,) = lesson.rows
    assert (row.question, row.answer, row.prediction, row.outcome, row.note) == (
        "Rain?",
        1,
        1,
        "",
        "no truth yet",
    )


def bw_predictions(lies, advice, truths):
    learner, predictions = chipgame.learner("bw", experts=len(advice[0]), lies=lies), []
    for answers, truth in zip(advice, truths, strict=True):
        predictions.append(learner.predict_one(answers))
        learner.learn_one(answers, truth)
    return predictions


@pytest.mark.parametrize("size", [1, 2, 5, 12, 70])
def test_the_class_sees_bws_predictions_and_a_rerun_does_not_overwrite_them(size):
    dice, names = random.Random(size), [f"s{number}" for number in range(size)]
    lesson, advice, truths, seen = Rehearsal(*names), [], [], []
    lesson.start("experts", lies=0)
    for _ in range(25):
        if (panel := lesson.wall["activity"])["broken"]:
            lesson.step("allow", lies=panel["best"])
        votes = {name: dice.randrange(2) for name in names if dice.random() < 0.9}
        advice.append([votes.get(name, nan) for name in names])
        truths.append(dice.randrange(2))
        lesson.question(truths[-1], **votes)
        panel = lesson.wall["activity"]
        seen.append((panel["lies"], panel["last"]["prediction"]))
        assert panel["last"]["prediction"] == bw_predictions(panel["lies"], advice, truths)[-1]
    rows, rerun = lesson.rows[::size], bw_predictions(panel["lies"], advice, truths)
    assert [(row.k, row.prediction) for row in rows] == seen
    assert [row.prediction if row.k == panel["lies"] else row.rerun_prediction for row in rows] == rerun
    assert size < 12 or rerun != [row.prediction for row in rows]
