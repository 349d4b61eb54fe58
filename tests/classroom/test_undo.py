import pytest

from chipgame.common.errors import IllegalMove, Refusal
from tests.classroom.rehearsal import Rehearsal

FIVE = ("Ada", "Bo", "Cy", "Di", "Ed")


@pytest.fixture
def lesson():
    lesson = Rehearsal(*FIVE)
    lesson.start("majority")
    return lesson


def test_undoing_a_timer_takes_only_the_timer_and_redo_starts_it_afresh(lesson):
    lesson.step("timer", seconds=30)
    lesson.vote(**dict.fromkeys(FIVE, 1))
    assert lesson.wall["undo"] == "timer"
    lesson.undo()
    assert (lesson.wall["activity"]["poll"]["seconds"], len(lesson.wall["voted"])) == (None, 5)
    lesson.step("redo")
    assert (lesson.wall["activity"]["poll"]["seconds"], len(lesson.wall["voted"])) == (30, 5)


def test_a_removed_vote_does_not_count_until_its_student_is_brought_back(lesson):
    lesson.vote(Ada=1, Bo=1, Cy=1, Di=0, Ed=0)
    lesson.step("reveal")
    lesson.ask("presence", member=1, present=False)
    lesson.undo()
    assert lesson.wall["voted"] == [2, 3, 4, 5]
    lesson.step("reveal")
    assert lesson.wall["activity"]["poll"]["tally"] == [2, 2]
    assert (lesson.rows[0].answer, lesson.rows[0].note) == (1, "removed, so not counted")
    lesson.ask("presence", member=1, present=True)
    lesson.undo()
    lesson.step("redo")
    assert lesson.wall["activity"]["poll"]["tally"] == [2, 3]


def test_next_round_after_its_undo_brings_back_the_votes(lesson):
    lesson.vote(Ada=1)
    lesson.step("reveal")
    lesson.step("ask")
    lesson.vote(Bo=0, Cy=1)
    lesson.undo()
    assert (lesson.wall["redo"], lesson.wall["setAside"]) == ("next round", "votes")
    lesson.step("ask")
    assert (lesson.wall["voted"], lesson.wall["redo"]) == ([2, 3], None)


def test_a_changed_majority_ends_the_redo_and_the_later_votes_stay_on_file(lesson):
    lesson.vote(Ada=1)
    lesson.step("reveal")
    lesson.step("ask")
    lesson.vote(Bo=1)
    lesson.undo()
    lesson.undo()
    lesson.vote(Ada=0)
    lesson.step("redo")
    assert lesson.wall["activity"]["steps"][1]["prediction"] == 0
    with pytest.raises(IllegalMove, match="nothing to redo"):
        lesson.step("redo")
    last = lesson.rows[-1]
    assert (last.round, last.nickname, last.answer, last.note) == (2, "Bo", 1, "taken back")


def test_a_removed_student_can_be_renamed_and_is_not_brought_back_as_a_twin(lesson):
    lesson.ask("presence", member=1, present=False)
    lesson.join("another phone", "Ada")
    with pytest.raises(Refusal, match="Rename one of them"):
        lesson.ask("presence", member=1, present=True)
    lesson.ask("rename", member=1, nickname="First Ada")
    lesson.ask("presence", member=1, present=True)
    assert lesson.wall["members"][0] == {
        "number": 1,
        "nickname": "First Ada",
        "present": True,
        "moving": False,
    }


def test_a_new_phone_keeps_its_students_chip_alive():
    lesson = Rehearsal("Ada", "Bo")
    lesson.start("experts")
    lesson.question(1, Ada=0, Bo=1)
    lesson.ask("move", member=1, moving=True)
    lesson.join("tablet", "ADA")
    lesson.question(1, tablet=1, Bo=0)
    assert [chip["mistakes"] for chip in lesson.wall["chips"]] == [1, 1]
    assert len(lesson.wall["members"]) == 2
