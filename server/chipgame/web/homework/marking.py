"""What only its teacher can do with a set."""

import time

import msgspec
from flask import Blueprint, Response, request

from chipgame.common.errors import Forbidden, Malformed
from chipgame.homework.deadlines import parse_deadline
from chipgame.homework.gradebook import gradebook, progress_view, student_rows
from chipgame.homework.messages import StudentRowJson
from chipgame.homework.sets import Homework, Student, parse_identity
from chipgame.homework.views import solutions
from chipgame.homework.work import Desk, Work
from chipgame.store.pacing import in_turns
from chipgame.web.site.fields import Fields, body, identifier, number
from chipgame.web.site.links import link_hash, new_key
from chipgame.web.site.people import visitor
from chipgame.web.site.shell import page
from chipgame.web.site.state import current_site
from chipgame.web.site.workers.visitor import solver
from chipgame.web.teacher.routes import account_view

blueprint = Blueprint("marking", __name__)

DONE = {"ok": True}


def taught_set(name: str) -> Homework:
    site = current_site()
    homework = site.homework.load(identifier(name, "homework"))
    if not site.teachers.may_act(visitor().person, homework.teacher):
        raise Forbidden(
            "Only this homework's teacher can do that. On another computer, open your private link first."
        )
    return homework


def _chosen(name: str) -> tuple[Homework, Student, Fields]:
    homework, fields = taught_set(name), body()
    return homework, current_site().homework.student(homework.id, number(fields, "student")), fields


def _rows(homework: Homework) -> list[StudentRowJson]:
    store = current_site().homework
    return list(in_turns(student_rows(homework, store.everybody(homework.id), store.works(homework.id))))


@blueprint.get("/homework/<name>/results")
def results_page(name: str) -> str:
    homework = taught_set(name)
    return page("homework", homework.title, script="results", id=homework.id, account=account_view())


@blueprint.get("/api/homework/<name>/results")
def results(name: str) -> Response:
    homework = taught_set(name)
    view = progress_view(homework, _rows(homework), time.time())
    # Flask's encoder would hold up the players while it wrote a lecture hall's marks.
    return Response(msgspec.json.encode(view), mimetype="application/json")


@blueprint.get("/homework/<name>/gradebook.csv")
def gradebook_file(name: str) -> Response:
    homework, reader = taught_set(name), request.args.get("for", "spreadsheet")
    content = "".join(in_turns(gradebook(homework, _rows(homework), reader)))
    saved_as = f'attachment; filename="homework-{homework.id[:6]}-{reader}.csv"'
    return Response(content, mimetype="text/csv", headers={"Content-Disposition": saved_as})


@blueprint.post("/api/homework/<name>/preview")
def preview(name: str) -> dict[str, str]:
    homework, key = taught_set(name), new_key()
    current_site().homework.enrol(homework.id, link_hash(key), "Preview", "", time.time(), preview=True)
    return {"key": key}


@blueprint.post("/api/homework/<name>/deadline")
def reschedule(name: str) -> dict[str, bool]:
    """A deadline in the past is likelier a slip than meant, so it needs `past`."""
    homework, fields = taught_set(name), body()
    deadline = parse_deadline(fields.get("deadline"), fields.get("zone", homework.deadline.zone))
    if deadline.has_passed(time.time()) and deadline.at != homework.deadline.at and not fields.get("past"):
        raise Malformed(
            f"That deadline has already passed: it is {deadline.as_json()['text']}. All work since then would be late."
        )
    current_site().homework.reschedule(
        homework.id, deadline, bool(fields.get("acceptsLate", homework.accepts_late))
    )
    return DONE


@blueprint.post("/api/homework/<name>/delete")
def delete(name: str) -> dict[str, bool]:
    body()
    current_site().homework.delete(taught_set(name).id)
    return DONE


@blueprint.post("/api/homework/<name>/student/work")
def students_work(name: str) -> Response:
    homework, student, fields = _chosen(name)
    index = number(fields, "question", len(homework.questions) - 1)
    work = current_site().homework.works(homework.id, student.id)[student.id].get(index, Work())
    return solver().respond(solutions, Desk.of(homework, student, index, work, time.time())._replace(now=0))


@blueprint.post("/api/homework/<name>/student/extension")
def extend(name: str) -> dict[str, bool]:
    """A `deadline` of null takes the extension back."""
    homework, student, fields = _chosen(name)
    until = None
    if fields.get("deadline") is not None:
        until = parse_deadline(fields["deadline"], homework.deadline.zone).at
        if until <= homework.deadline.at:
            raise Malformed("An extension must be later than the class's deadline.")
    current_site().homework.amend(homework.id, student.id, extension=until)
    return DONE


@blueprint.post("/api/homework/<name>/student/link")
def reissue(name: str) -> dict[str, str]:
    homework, student, _ = _chosen(name)
    key = new_key()
    current_site().homework.amend(homework.id, student.id, link=link_hash(key))
    return {"key": key}


@blueprint.post("/api/homework/<name>/student/identity")
def correct(name: str) -> dict[str, bool]:
    homework, student, fields = _chosen(name)
    called, student_number = parse_identity(fields)
    current_site().homework.amend(homework.id, student.id, name=called, number=student_number)
    return DONE


@blueprint.post("/api/homework/<name>/student/counted")
def count(name: str) -> dict[str, bool]:
    homework, student, fields = _chosen(name)
    if fields.get("counted") is False:
        current_site().homework.amend(homework.id, student.id, counted=False)
    else:
        current_site().homework.count_only(homework.id, student)
    return DONE
