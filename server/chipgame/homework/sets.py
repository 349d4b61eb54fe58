"""A set of questions, and the students who have started it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from typing import Any, NamedTuple

from chipgame.classroom.nicknames import parse_line
from chipgame.common.errors import Malformed, OverLimit, quoted
from chipgame.common.numbers import parse_count
from chipgame.homework.deadlines import Deadline
from chipgame.homework.kinds import KINDS, MOST_LIES, Kind, Task
from chipgame.homework.messages import QuestionJson

MAX_QUESTIONS = 12
MAX_STUDENTS = 2000
# The entry that the teacher plays herself. Students are counted from 1.
PREVIEW = 0

_NUMBER = re.compile(r"[^\W_][\w.@/+-]{0,39}")


class Question(NamedTuple):
    kind: str
    lies: int
    points: int
    tries: int

    @property
    def rules(self) -> Kind:
        return KINDS[self.kind]

    def as_json(self) -> QuestionJson:
        return {"kind": self.kind, "lies": self.lies, "points": self.points, "tries": self.tries}


class Homework(NamedTuple):
    """`pools` holds each question's tasks, in the order in which students get them."""

    id: str
    teacher: str
    title: str
    deadline: Deadline
    accepts_late: bool
    questions: tuple[Question, ...]
    pools: tuple[tuple[Task, ...], ...]

    def task(self, question: int, student: int, redeals: int) -> Task:
        pool = self.pools[question]
        return pool[(student - redeals * (len(pool) // 2 - 1)) % len(pool)]

    @property
    def points(self) -> int:
        return sum(question.points for question in self.questions)

    def deadline_of(self, student: Student) -> Deadline:
        return self.deadline._replace(at=max(self.deadline.at, student.extension or 0))


class Student(NamedTuple):
    """One start. Two that give the same `number` share nothing, and the teacher says which is `counted`."""

    id: int
    name: str
    number: str
    started: float
    extension: float | None = None
    counted: bool = True


READY = {
    "Weights and bounds": (
        *(Question("weight", 1, 1, 3), Question("weight", 2, 1, 3)),
        *(Question("bound", 1, 2, 2), Question("carol", 1, 3, 3)),
    ),
    "Why BW is optimal": (
        *(Question("weight", 2, 1, 3), Question("bound", 2, 2, 2), Question("carol", 2, 2, 3)),
        *(Question("puzzle", 1, 2, 3), Question("paul", 1, 3, 3)),
    ),
    "Searching with lies": (
        *(Question("weight", 1, 1, 3), Question("ulam", 1, 4, 3), Question("ulam", 2, 5, 3)),
    ),
}


def parse_title(value: object) -> str:
    if not (title := parse_line(value, "The title", 80)):
        raise Malformed("Give the set a title.")
    return title


def _question(place: int, fields: object) -> Question:
    if not isinstance(fields, dict) or str(fields.get("kind")) not in KINDS:
        raise Malformed(f"Question {place} needs a kind: one of {', '.join(KINDS)}.")
    return Question(
        fields["kind"],
        parse_count(fields.get("lies"), f"Question {place}'s k", 1, MOST_LIES),
        parse_count(fields.get("points"), f"Question {place}'s points", 0, 100),
        parse_count(fields.get("tries"), f"Question {place}'s tries", 1, 10),
    )


def parse_questions(listed: object) -> tuple[Question, ...]:
    if not (isinstance(listed, list) and listed):
        raise Malformed("A set needs at least one question.")
    if len(listed) > MAX_QUESTIONS:
        raise OverLimit(f"A set can have at most {MAX_QUESTIONS} questions.")
    return tuple(_question(place, fields) for place, fields in enumerate(listed, 1))


def parse_identity(fields: Mapping[str, Any]) -> tuple[str, str]:
    """A name and a student number. The number is text, so its leading zeros stay."""
    if not (name := parse_line(fields.get("name", ""), "The name", 80)):
        raise Malformed("Type a name.")
    typed = parse_line(fields.get("number", ""), "The student number", 80)
    number = unicodedata.normalize("NFKC", typed).replace(" ", "")
    if not number:
        raise Malformed("Type a student number.")
    if not _NUMBER.fullmatch(number):
        raise Malformed(
            f"A student number has up to 40 letters, digits and . - _ / @ +, not {quoted(typed)}."
        )
    return name, number
