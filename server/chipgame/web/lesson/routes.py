"""The lesson, its guide, its worksheet and the answers."""

from flask import Blueprint, Response, render_template

from chipgame.common.errors import NotFound, quoted
from chipgame.common.numbers import MAX_ROUNDS
from chipgame.lesson import exercises, facts
from chipgame.lesson.steps import CHAPTERS, EXERCISES, MIDGAME, STEPS, Step
from chipgame.lesson.worksheet import worksheet
from chipgame.rules.moves import NamedSplit, parse_named
from chipgame.rules.position import parse_bins, start
from chipgame.web.site.fields import body, moves_in
from chipgame.web.site.shell import page
from chipgame.web.site.workers.visitor import solver

blueprint = Blueprint("lesson", __name__)


def _step(name: str) -> Step:
    if name not in STEPS:
        raise NotFound(f"The lesson has no step {quoted(name)}.")
    return STEPS[name]


@blueprint.get("/lesson")
@blueprint.get("/lesson/<name>")
def lesson(name: str | None = None) -> str:
    chapters = [
        {"title": title, "steps": [{"name": step.name, "title": step.title} for step in steps]}
        for title, steps in CHAPTERS.items()
    ]
    # The contents page shows the tree.
    step = _step(name or "tree")
    known = {step.name: solver().study(step.facts)}
    return page("lesson", step.title if name else "Lesson", chapters=chapters, facts=known)


@blueprint.get("/lesson/guide")
def guide() -> str:
    quoting = ("halving", "heads", "sharing", "lower-proof", "rivals", "parity", "coin")
    quoted_facts = {name: solver().study(STEPS[name].facts) for name in quoting}
    return render_template("lesson_guide.html", title="Teacher's guide", facts=quoted_facts)


@blueprint.get("/lesson/worksheet")
def worksheet_page() -> str:
    return render_template("lesson_worksheet.html", title="Worksheet", **solver().study(worksheet))


@blueprint.get("/lesson/answers")
def answers() -> str:
    return render_template(
        "lesson_answers.html", title="Answers to the worksheet", **solver().study(worksheet)
    )


@blueprint.get("/api/lesson/<name>")
def step_facts(name: str) -> Response:
    return solver().respond(_step(name).facts)


@blueprint.post("/api/lesson/<name>/game")
def play_step(name: str) -> Response:
    """The step's game after the reader's own `moves`. It is not saved."""
    if name not in EXERCISES:
        raise NotFound(f"The lesson has no game {quoted(name)}.")
    return solver().respond(exercises.played, EXERCISES[name], moves_in(body(), "moves", MAX_ROUNDS))


@blueprint.post("/api/lesson/sharing")
def share_futures() -> Response:
    """The futures after the split in which `chips` say 1."""
    split = NamedSplit(parse_named(body().get("chips")))
    return solver().respond(facts.shared_out, MIDGAME, split)


@blueprint.post("/api/lesson/continuous")
def pour() -> Response:
    """From `bins`, or else from `chips` and `lies`."""
    fields = body()
    bins = parse_bins(fields["bins"]) if "bins" in fields else start(fields.get("chips"), fields.get("lies"))
    return solver().respond(facts.continuous, bins)


@blueprint.post("/api/lesson/sandbox")
def rerun_proofs() -> Response:
    fields = body()
    return solver().respond(facts.proofs, start(fields.get("chips"), fields.get("lies")))
