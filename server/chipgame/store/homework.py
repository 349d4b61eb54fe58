"""Saved homework. It is apart from the saved games, so nothing that sweeps, lists or limits those touches it."""

import json
import time
from collections import defaultdict
from collections.abc import Sequence

from cachetools import LRUCache
from sqlalchemy import ColumnElement, Connection, func, select

from chipgame.common.errors import NotFound, OverLimit
from chipgame.homework.deadlines import Deadline
from chipgame.homework.gradebook import same_number
from chipgame.homework.kinds import Task
from chipgame.homework.sets import MAX_STUDENTS, PREVIEW, Homework, Question, Student
from chipgame.homework.work import Work
from chipgame.store.database import Database
from chipgame.store.pacing import in_turns
from chipgame.store.schema import homework_sets as sets
from chipgame.store.schema import homework_students as students
from chipgame.store.schema import homework_work as work

FORMAT = 1

_GONE = "There is no such homework. Its teacher may have deleted it."
_NO_LINK = (
    "This private link is cut short, or no longer works. Copy all of it, or ask your teacher for a new one: "
    "your work is kept."
)
_HEAD = select(sets.c.id, sets.c.teacher, sets.c.title, sets.c.deadline, sets.c.zone, sets.c.accepts_late)
_STUDENTS = select(*(students.c[field] for field in Student._fields))

Content = tuple[tuple[Question, ...], tuple[tuple[Task, ...], ...]]


def _entry(homework: str, student: int) -> ColumnElement[bool]:
    return (students.c.homework == homework) & (students.c.id == student)


def _holding(homework: str, link: str) -> ColumnElement[bool]:
    return (students.c.homework == homework) & (students.c.link == link)


def _lock(connection: Connection, homework: str) -> None:
    """The set's row is the lock among processes, so nothing is added to one that is being deleted."""
    if not connection.execute(sets.update().where(sets.c.id == homework), {"touched": time.time()}).rowcount:
        raise NotFound(_GONE)


class HomeworkSets:
    """A private link comes here only as its hash, which is called `link`."""

    def __init__(self, database: Database, most: int) -> None:
        self._database, self._most = database, most
        # A set's questions never change.
        self._contents: LRUCache[str, Content] = LRUCache(50)

    def create(self, homework: Homework) -> None:
        """Once, however often it is asked."""
        content = {"format": FORMAT, "questions": homework.questions, "pools": homework.pools}
        row = {
            **{name: getattr(homework, name) for name in ("id", "teacher", "title", "accepts_late")},
            "deadline": homework.deadline.at,
            "zone": homework.deadline.zone,
            "touched": time.time(),
            "content": json.dumps(content, separators=(",", ":")),
        }

        def insert(connection: Connection) -> None:
            if (connection.scalar(select(func.count()).select_from(sets)) or 0) >= self._most:
                raise OverLimit(f"This server holds its limit of {self._most:,} homework sets. Delete one.")
            connection.execute(self._database.insert_new(sets), row)

        self._database.write(insert)

    def load(self, homework: str) -> Homework:
        with self._database.reading() as connection:
            row = connection.execute(_HEAD.where(sets.c.id == homework)).first()
            if row is None:
                raise NotFound(_GONE)
            if (content := self._contents.get(homework)) is None:
                text = connection.scalar(select(sets.c.content).where(sets.c.id == homework))
                if text is None:
                    raise NotFound(_GONE)
                stored = json.loads(text)
                content = self._contents[homework] = (
                    tuple(Question(*each) for each in stored["questions"]),
                    tuple(tuple(map(Task.restore, pool)) for pool in stored["pools"]),
                )
        deadline = Deadline(row.deadline, row.zone)
        return Homework(row.id, row.teacher, row.title, deadline, row.accepts_late, *content)

    def of_teachers(self, teachers: Sequence[str]) -> list[tuple[str, str, Deadline]]:
        """The id, title and deadline of each of their sets."""
        with self._database.reading() as connection:
            theirs = _HEAD.where(sets.c.teacher.in_(teachers)).order_by(sets.c.deadline.desc())
            return [
                (row.id, row.title, Deadline(row.deadline, row.zone)) for row in connection.execute(theirs)
            ]

    def reschedule(self, homework: str, deadline: Deadline, accepts_late: bool) -> None:
        values = {"deadline": deadline.at, "zone": deadline.zone, "accepts_late": accepts_late}
        self._database.write(
            lambda connection: connection.execute(sets.update().where(sets.c.id == homework), values)
        )

    def delete(self, homework: str) -> None:
        def remove(connection: Connection) -> None:
            connection.execute(sets.delete().where(sets.c.id == homework))
            for table in (students, work):
                connection.execute(table.delete().where(table.c.homework == homework))

        self._database.write(remove)
        self._contents.pop(homework, None)

    def enrol(
        self, homework: str, link: str, name: str, number: str, now: float, preview: bool = False
    ) -> None:
        """Once for each link. A preview begins afresh each time."""

        def insert(connection: Connection) -> None:
            _lock(connection, homework)
            if connection.execute(_STUDENTS.where(_holding(homework, link))).first():
                return
            if preview:
                student = PREVIEW
                connection.execute(students.delete().where(_entry(homework, PREVIEW)))
                connection.execute(
                    work.delete().where(work.c.homework == homework, work.c.student == PREVIEW)
                )
            else:
                last = connection.scalar(
                    select(func.max(students.c.id)).where(students.c.homework == homework)
                )
                if (student := (last or 0) + 1) > MAX_STUDENTS:
                    raise OverLimit(f"This homework is full: it holds {MAX_STUDENTS:,} students.")
            row = Student(student, name, number, now)._asdict()
            connection.execute(students.insert(), {"homework": homework, "link": link, **row})

        self._database.write(insert)

    def _one(self, which: ColumnElement[bool], missing: str) -> Student:
        with self._database.reading() as connection:
            row = connection.execute(_STUDENTS.where(which)).first()
        if row is None:
            raise NotFound(missing)
        return Student(*row)

    def holder(self, homework: str, link: str) -> Student:
        return self._one(_holding(homework, link), _NO_LINK)

    def student(self, homework: str, student: int) -> Student:
        return self._one(_entry(homework, student), "This homework has no such student.")

    def everybody(self, homework: str) -> list[Student]:
        enrolled = _STUDENTS.where(students.c.homework == homework, students.c.id != PREVIEW)
        with self._database.reading() as connection:
            return [Student(*row) for row in connection.execute(enrolled.order_by(students.c.id))]

    def amend(self, homework: str, student: int, **values: object) -> None:
        change = students.update().where(_entry(homework, student))
        self._database.write(lambda connection: connection.execute(change, values))

    def count_only(self, homework: str, chosen: Student) -> None:
        """Count this entry, and set aside the others that have its number."""
        number = same_number(chosen.number)
        rivals = [each.id for each in self.everybody(homework) if same_number(each.number) == number]
        change = students.update().where(students.c.homework == homework, students.c.id.in_(rivals))
        self._database.write(
            lambda connection: connection.execute(change.values(counted=students.c.id == chosen.id))
        )

    def works(self, homework: str, student: int | None = None) -> dict[int, dict[int, Work]]:
        """By student and question."""
        wanted = select(work.c.student, work.c.question, work.c.work).where(work.c.homework == homework)
        if student is not None:
            wanted = wanted.where(work.c.student == student)
        found: dict[int, dict[int, Work]] = defaultdict(dict)
        with self._database.reading() as connection:
            for row in in_turns(connection.execute(wanted)):
                found[row.student][row.question] = Work.restore(json.loads(row.work))
        return found

    def save(self, homework: str, student: int, question: int, done: Work) -> bool:
        """Whether it followed the stored step. If not, another request came first and nothing has changed."""
        key = {"homework": homework, "student": student, "question": question}
        values = {"step": done.step, "work": json.dumps(done.as_stored(), separators=(",", ":"))}

        def store(connection: Connection) -> bool:
            _lock(connection, homework)
            if done.step == 1:
                return bool(connection.execute(self._database.insert_new(work), key | values).rowcount)
            return bool(
                connection.execute(work.update().filter_by(**key, step=done.step - 1), values).rowcount
            )

        return self._database.write(store)
