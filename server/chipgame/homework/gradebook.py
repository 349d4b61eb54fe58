"""What the teacher sees of a whole class, and the gradebook's files."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from chipgame.common.errors import Malformed, Refusal, quoted
from chipgame.common.spreadsheet import csv_chunks, row_chunks
from chipgame.homework.messages import ProgressJson, QuestionTallyJson, StudentRowJson
from chipgame.homework.sets import Homework, Student
from chipgame.homework.views import Works, marks_view, outline_view

FORMAT, VERSION = "chipgame-gradebook", 1

# A spreadsheet leaves these alone. Others it may take for a number or a date: 007, 1E5, 12-03, MAR1.
_SAFE = re.compile(r"[1-9][0-9]{0,10}|[A-Za-z]{1,2}[0-9]+")


def same_number(number: str) -> str:
    return number.casefold()


def student_rows(
    homework: Homework, students: Sequence[Student], works: Mapping[int, Works]
) -> Iterator[StudentRowJson]:
    claims = Counter(same_number(student.number) for student in students if student.counted)
    for student in students:
        own, deadline = works.get(student.id, {}), homework.deadline_of(student)
        marks = marks_view(homework, student, own)
        last = max((made.ended or 0 for work in own.values() for made in work.tries), default=0)
        yield {
            "student": student.id,
            "name": student.name,
            "number": student.number,
            "started": student.started,
            "extension": None if deadline == homework.deadline else deadline.as_json(),
            "counted": student.counted,
            "shared": student.counted and claims[same_number(student.number)] > 1,
            "marks": marks,
            "earned": sum(mark["earned"] for mark in marks),
            "onTime": sum(mark["earned"] for mark in marks if not mark["late"]),
            "minutesLate": deadline.minutes_late(last),
        }


def _tally(homework: Homework, index: int, rows: Sequence[StudentRowJson]) -> QuestionTallyJson:
    question = homework.questions[index]
    marks = [row["marks"][index] for row in rows if row["counted"] and row["marks"][index]["used"]]
    solved = sum(mark["standing"] == "solved" for mark in marks)
    in_first_game = sum(mark["standing"] == "playing" and mark["used"] == 1 for mark in marks)
    return {
        **question.as_json(),
        "title": question.rules.title,
        "tried": len(marks),
        "solved": solved,
        "failed": len(marks) - solved - in_first_game,
    }


def progress_view(homework: Homework, rows: list[StudentRowJson], now: float) -> ProgressJson:
    tallies = [_tally(homework, index, rows) for index in range(len(homework.questions))]
    failures = [(tally["failed"], -tally["solved"]) for tally in tallies]
    worst = max(failures)
    return {
        **outline_view(homework, homework.deadline, now),
        "tallies": tallies,
        "hardest": failures.index(worst) if worst[0] else None,
        "students": rows,
    }


@dataclass
class _AsTyped:
    """The one form in which spreadsheets keep 007 as it is. A student number never holds a quotation mark."""

    text: str

    def __str__(self) -> str:
        return f'="{self.text}"'


def _note(row: StudentRowJson) -> str:
    if not row["counted"]:
        return "set aside"
    return "same number as another row" if row["shared"] else ""


def _full(homework: Homework, rows: Sequence[StudentRowJson], guarded: bool) -> Iterator[str]:
    def cells(row: StudentRowJson) -> list[object]:
        number, clock = row["number"], homework.deadline.clock
        due = row["extension"]["at"] if row["extension"] else homework.deadline.at
        return [
            row["name"],
            _AsTyped(number) if guarded and not _SAFE.fullmatch(number) else number,
            *(mark["earned"] for mark in row["marks"]),
            *(
                row["earned"],
                homework.points,
                row["onTime"],
                "yes" if row["minutesLate"] else "no",
                row["minutesLate"],
            ),
            *(clock(row["started"]).isoformat(), clock(due).isoformat(), _note(row)),
        ]

    header = [
        *("name", "student_number", *(f"q{place}" for place in range(1, len(homework.questions) + 1))),
        *("total", "out_of", "total_on_time", "late", "minutes_late", "started", "deadline", "note"),
    ]
    return csv_chunks(FORMAT, VERSION, header, map(cells, rows))


def _canvas(homework: Homework, rows: Sequence[StudentRowJson]) -> Iterator[str]:
    """Canvas takes one row for each student, so it is not for us to choose between two."""
    if shared := next((row for row in rows if row["shared"]), None):
        raise Refusal(
            f"Two entries have the student number {shared['number']}. First choose which one counts."
        )
    header = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", homework.title]
    # Canvas would take a further column for an assignment, and does not read this row's section.
    possible = ["Points Possible", "", "", "", f"{FORMAT} v{VERSION}", homework.points]
    grades = ([row["name"], "", "", row["number"], "", row["earned"]] for row in rows if row["counted"])
    return row_chunks([header, possible, *grades])


def gradebook(homework: Homework, rows: Sequence[StudentRowJson], reader: str) -> Iterator[str]:
    """The text of the file, piece by piece."""
    if reader not in ("spreadsheet", "script", "canvas"):
        raise Malformed(f"A gradebook is for a spreadsheet, a script or canvas, not {quoted(reader)}.")
    return _canvas(homework, rows) if reader == "canvas" else _full(homework, rows, reader == "spreadsheet")
