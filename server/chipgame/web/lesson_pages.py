"""The lesson, its guide and its worksheet."""

from collections.abc import Callable
from functools import cache

from flask import Blueprint, render_template

from chipgame.coach.views import View
from chipgame.rules.errors import NotFound, quoted
from chipgame.rules.moves import NamedSplit, parse_named
from chipgame.rules.position import parse_bins, start
from chipgame.web import lesson_views
from chipgame.web.coach_pages import solver
from chipgame.web.fields import body
from chipgame.web.lesson_steps import CHAPTERS, MIDGAME, STEPS, Step
from chipgame.web.lesson_worksheet import worksheet
from chipgame.web.pages import page

blueprint = Blueprint("lesson", __name__)


def _step(name: str) -> Step:
    if name not in STEPS:
        raise NotFound(f"The lesson has no step {quoted(name)}.")
    return STEPS[name]


@cache
def _worked_out(facts: Callable[[], View]) -> View:
    return solver().study(facts)


@blueprint.get("/lesson")
@blueprint.get("/lesson/<name>")
def lesson(name: str | None = None) -> str:
    chapters = [
        {"title": title, "steps": [{"name": step.name, "title": step.title} for step in steps]}
        for title, steps in CHAPTERS.items()
    ]
    return page("lesson", _step(name).title if name else "Lesson", chapters=chapters)


@blueprint.get("/lesson/guide")
def guide() -> str:
    quoting = ("halving", "heads", "sharing", "lower-proof", "rivals", "parity", "coin")
    facts = {name: _worked_out(STEPS[name].facts) for name in quoting}
    return render_template("lesson_guide.html", title="Teacher's guide", facts=facts)


@blueprint.get("/lesson/worksheet")
def worksheet_page() -> str:
    return render_template("lesson_worksheet.html", title="Worksheet", **_worked_out(worksheet))


@blueprint.get("/api/lesson/<name>")
def step_facts(name: str) -> View:
    return _worked_out(_step(name).facts)


@blueprint.post("/api/lesson/sharing")
def share_futures() -> View:
    """The futures after the split in which `chips` say 1."""
    split = NamedSplit(parse_named(body().get("chips")))
    return lesson_views.shared_out(MIDGAME, split)


@blueprint.post("/api/lesson/continuous")
def pour() -> View:
    """From `bins`, or else from `chips` and `lies`."""
    fields = body()
    bins = parse_bins(fields["bins"]) if "bins" in fields else start(fields.get("chips"), fields.get("lies"))
    return solver().study(lesson_views.continuous, bins)


@blueprint.post("/api/lesson/sandbox")
def rerun_proofs() -> View:
    fields = body()
    return solver().study(lesson_views.proofs, start(fields.get("chips"), fields.get("lies")))
