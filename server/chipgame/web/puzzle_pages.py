"""The puzzles' page and calls."""

from datetime import UTC, datetime

from flask import Blueprint

from chipgame.coach import puzzles
from chipgame.coach.views import View
from chipgame.web.fields import body, number
from chipgame.web.pages import page
from chipgame.web.workers.visitor import solver

blueprint = Blueprint("puzzles", __name__)


@blueprint.get("/puzzles")
def puzzle_page() -> str:
    return page(
        "puzzles", "Puzzles", levels=[level.title for level in puzzles.LEVELS], each=puzzles.PUZZLES_A_LEVEL
    )


@blueprint.post("/api/puzzle")
def set_puzzle() -> View:
    """By `level` and `number`, or else the day's. The day turns at midnight UTC, the same for everybody."""
    fields, today = body(), datetime.now(UTC).date()
    if "level" not in fields:
        found = solver().study(puzzles.daily, today)
        return found.as_json() | {"level": puzzles.daily_level(today), "day": today.isoformat()}
    level, index = (
        number(fields, "level", len(puzzles.LEVELS) - 1),
        number(fields, "number", puzzles.PUZZLES_A_LEVEL - 1),
    )
    return solver().study(puzzles.puzzle, level, index).as_json() | {"level": level, "number": index}
