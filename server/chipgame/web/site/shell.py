"""The shell that every page shares, and the calls that belong to no feature."""

from typing import Any

from flask import Blueprint, render_template, request

from chipgame.common.messages import BotJson
from chipgame.players.registry import offered
from chipgame.rules.game import SEATS, Seat
from chipgame.rules.games import VARIANTS
from chipgame.web.site.people import is_embedded, sent_token, visitor
from chipgame.web.site.state import current_site

blueprint = Blueprint("site", __name__)
blueprint.add_app_template_global(is_embedded)


def page(folder: str, title: str, script: str = "main", **data: Any) -> str:
    """The page drawn by static/FOLDER/SCRIPT.js and styled by static/FOLDER/style.css, given `data`."""
    visitor()
    data |= {"root": request.script_root, "embedded": is_embedded()}
    return render_template("page.html", folder=folder, script=script, title=title, data=data)


def bots_view() -> dict[str, dict[Seat, list[BotJson]]]:
    return {
        variant.name: {seat: [bot.as_json() for bot in offered(seat, variant)] for seat in SEATS}
        for variant in VARIANTS
    }


@blueprint.get("/api/cookie")
def cookie() -> dict[str, bool]:
    """Every page hands out a token, so a call from a page that comes without one means blocked cookies."""
    return {"kept": sent_token() is not None}


@blueprint.get("/healthz")
def health() -> dict[str, bool]:
    current_site().database.check()
    current_site().sockets.check()
    return {"ok": True}
