"""Stored rooms keep showing what they showed, whatever the rules have since become.

Each line of rooms-of-1.0.0.jsonl is a room that release 1.0.0 ran under random steps, removals and undos:
its journal, its results file, and what its wall and its phones were sent along the way.
"""

import csv
import io
import json
from pathlib import Path

import pytest

from chipgame.classroom import decide
from chipgame.classroom.results import Finish
from chipgame.classroom.views import phone_view, wall_view
from chipgame.common.errors import OverLimit, Unavailable
from chipgame.players import registry
from chipgame.rules.games import PREDICTION
from tests.classroom.rehearsal import Rehearsal, replayed, rows_of

LINES = Path(__file__).with_name("rooms-of-1.0.0.jsonl").read_text(encoding="utf-8").splitlines()
every_room = pytest.mark.parametrize(
    "stored", list(map(json.loads, LINES)), ids=lambda stored: stored["code"]
)


def cut_to(old, new):
    """`new` without the fields that have been added since."""
    if isinstance(old, dict):
        return {name: cut_to(value, new[name]) for name, value in old.items()}
    if isinstance(old, list):
        return [cut_to(*pair) for pair in zip(old, new, strict=True)]
    # A timer's seconds were read a moment after the clock.
    return pytest.approx(new, abs=5) if isinstance(old, float) and old > 100 else new


@every_room
def test_the_wall_and_the_phones_show_what_they_showed(stored):
    for shown in stored["shown"]:
        old = shown["wall"]
        room = replayed(stored["journal"][: old["revision"]], stored["room"], stored["code"])
        games = {finish["game"] for finish in old["finishes"]}
        finishes = [Finish(*finish) for finish in stored["finishes"] if finish[1] in games]
        if room.poll and not room.poll.revealed:
            # The one difference: that release could count a removed student, as in "5 of 4 voted".
            old["voted"] = [voter for voter in old["voted"] if old["members"][voter - 1]["present"]]
        assert cut_to(old, wall_view(room, finishes, shown["now"])) == old
        for phone in shown["phones"]:
            assert cut_to(phone, phone_view(room, f"person{phone['number']}")) == phone


@every_room
def test_the_results_keep_every_row_and_every_cell(stored):
    room = replayed(stored["journal"], stored["room"], stored["code"])
    rows = rows_of(room, [Finish(*finish) for finish in stored["finishes"]])
    # What the first version held: no abstainer or score of the majority, and only the latest rerun's predictions.
    kept = [
        row._replace(
            prediction=row.prediction if row.rerun_prediction == "" else row.rerun_prediction,
            score="" if row.round else row.score,
        )[:9]
        for row in rows
        if not row.note and (row.kind != "class is Carol" or row.answer != "")
    ]
    _, *old = csv.reader(io.StringIO(stored["results"]))
    assert [list(map(str, row)) for row in kept] == [row[:9] for row in old]


@every_room
def test_the_teacher_can_undo_all_the_way_back_and_redo_it(stored):
    lesson = Rehearsal()
    lesson.room = replayed(stored["journal"], stored["room"], stored["code"])
    votes = sum(row.answer != "" for row in lesson.rows)
    while lesson.wall["undo"]:
        lesson.undo()
    assert lesson.wall["activity"] is None and sum(row.answer != "" for row in lesson.rows) >= votes
    lesson.step("redo")
    assert lesson.wall["undo"] == "start"


def test_a_tighter_limit_or_a_renamed_bot_closes_no_room(monkeypatch):
    lesson = Rehearsal("Ada", "Bo", "Cy")
    lesson.start("experts")
    for _ in range(3):
        lesson.question(1, Ada=1)
    lesson.start("heat", paul="halving")
    lesson.start("majority", paul="halving")
    lesson.vote(Ada=1)
    lesson.step("reveal")
    rows, tally = lesson.rows, lesson.wall["activity"]["poll"]["tally"]
    for limit in ("MAX_MEMBERS", "MAX_EVENTS", "MAX_ROUNDS"):
        monkeypatch.setattr(decide, limit, 1)
    monkeypatch.setattr(registry.find("paul", "halving", PREDICTION), "name", "halver")
    lesson.room = replayed(lesson.journal)
    assert (lesson.rows, lesson.wall["activity"]["poll"]["tally"]) == (rows, tally)
    with pytest.raises(OverLimit):
        lesson.join("Di")


@pytest.mark.parametrize("event", [{"do": "quiz", "stage": 0}, {"do": "award", "member": 1}, {"do": "tidy"}])
def test_an_event_from_a_newer_release_is_named(event):
    with pytest.raises(Unavailable, match="newer chipgame"):
        replayed([*Rehearsal("Ada").journal, event])
