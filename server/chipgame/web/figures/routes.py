"""Figures and replays. A worker of their own makes them, so that loading Matplotlib holds up nobody's puzzle."""

from flask import Blueprint, Response

from chipgame.web.play.tries import open_to_study
from chipgame.web.site.fields import identifier, long_body
from chipgame.web.site.people import visitor
from chipgame.web.site.state import current_site
from chipgame.web.site.workers.process import Named

# The first figure on a machine also lists its fonts.
_SECONDS = 60

blueprint = Blueprint("figures", __name__)


def _file(maker: str, *arguments: object) -> Response:
    site = current_site()
    site.new_figures.spend(visitor())
    content = site.figures.run(Named(f"chipgame.figures.downloads:{maker}"), *arguments, seconds=_SECONDS)
    return Response(content, mimetype="application/json")


@blueprint.post("/api/figure/<kind>.<suffix>")
def figure(kind: str, suffix: str) -> Response:
    return _file("requested_file", kind, suffix, long_body())


@blueprint.post("/api/figure/game/<game>.<suffix>")
def saved_game(game: str, suffix: str) -> Response:
    return _file(
        "game_file", open_to_study(current_site().games.load(identifier(game, "game"))).match, suffix
    )
