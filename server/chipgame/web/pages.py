"""The home page, a game's pages, and the shell that every page shares."""

import json
from functools import cache
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from chipgame.coach.views import View, bot_view, match_view, settings_view
from chipgame.common.messages import GameViewJson
from chipgame.players.duel import duel
from chipgame.players.match import Settings
from chipgame.players.registry import offered
from chipgame.rules.errors import Forbidden
from chipgame.rules.game import SEATS, VARIANTS
from chipgame.web.fields import identifier, number
from chipgame.web.game_events import GameEvents, requested_settings
from chipgame.web.network import reachable_address
from chipgame.web.people import COOKIE, person_of, visitor
from chipgame.web.site import current_site

_GAMES_A_PAGE = 50

blueprint = Blueprint("pages", __name__)


def page(folder: str, title: str, script: str = "main", **data: Any) -> str:
    """The page drawn by static/FOLDER/SCRIPT.js and styled by static/FOLDER/style.css, given `data`."""
    visitor()
    data |= {"root": request.script_root}
    return render_template("page.html", folder=folder, script=script, title=title, data=data)


def bots_view() -> View:
    return {
        game: {seat: [bot_view(bot) for bot in offered(seat, game)] for seat in SEATS} for game in VARIANTS
    }


@cache
def _demonstration() -> GameViewJson:
    """Two rounds and a split: under five seconds of motion, which needs no pause button."""
    match = duel(16, 1).match
    return match_view(match.rewound(2 * match.plies_a_round + 1))


@blueprint.get("/")
def home() -> str:
    return page(
        "home", "Play the liar game", bots=bots_view(), recent=_games(0, 3), demonstration=_demonstration()
    )


@blueprint.get("/play")
def play() -> ResponseReturnValue:
    saved = GameEvents(current_site()).start(visitor(), *requested_settings(request.args.to_dict()))
    return redirect(url_for(".game", game=saved.id), 303)


def _game_page(game: str, watching: bool) -> str:
    site = current_site()
    saved = site.games.load(identifier(game, "game"))
    address = reachable_address(site.config, request.url_root)
    return page("play", "Play", game=saved.id, watching=watching, address=address)


@blueprint.get("/game/<game>")
def game(game: str) -> str:
    return _game_page(game, watching=False)


@blueprint.get("/watch/<game>")
def watch(game: str) -> str:
    return _game_page(game, watching=True)


@blueprint.route("/invite/<invitation>", methods=["GET", "POST"])
def invite(invitation: str) -> ResponseReturnValue:
    """Only a POST takes the seat, so that a chat program's preview of the link does not."""
    site = current_site()
    saved = site.games.invited_to(identifier(invitation, "invitation"))
    if request.method == "POST":
        if not person_of(request.cookies.get(COOKIE)):
            raise Forbidden("A seat needs this site's cookie. Allow it, and open the invitation again.")
        return redirect(url_for(".game", game=GameEvents(site).accept(visitor(), invitation).id), 303)
    seat = next(seat for seat in SEATS if seat not in saved.people)
    own = bool(saved.seats(visitor().person))
    return page(
        "play",
        "An invitation",
        "invitation",
        settings=settings_view(saved.match.settings),
        seat=seat,
        own=own,
    )


def _games(skip: int, most: int) -> list[View]:
    person = visitor().person
    return [
        {
            "game": row.id,
            "settings": settings_view(Settings.parse(json.loads(row.settings))),
            "seat": next((seat for seat in SEATS if getattr(row, seat) == person), None),
            "score": row.score,
            "finished": row.finished,
            "saved": row.saved,
        }
        for row in current_site().games.of_person(person, skip, most)
    ]


@blueprint.get("/games")
def games() -> str:
    skip = number({"skip": 0, **request.args.to_dict()}, "skip")
    found = _games(skip, _GAMES_A_PAGE + 1)
    older = skip + _GAMES_A_PAGE if len(found) > _GAMES_A_PAGE else None
    return page("home", "My games", "games", games=found[:_GAMES_A_PAGE], older=older)


@blueprint.get("/healthz")
def health() -> View:
    current_site().database.check()
    return {"ok": True}
