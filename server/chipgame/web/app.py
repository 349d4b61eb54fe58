"""The app factory."""

import mimetypes
from importlib.resources import files

from flask import Flask, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from chipgame.rules.errors import Malformed, NotFound, OverLimit, Refusal, Unavailable
from chipgame.web import (
    class_pages,
    coach_pages,
    home_pages,
    lab_pages,
    lesson_pages,
    pages,
    puzzle_pages,
    trick_pages,
    worst_case_pages,
)
from chipgame.web.assets import routes as assets
from chipgame.web.config import Config
from chipgame.web.friends import FriendEvents
from chipgame.web.game_events import GameEvents
from chipgame.web.middleware import behind_proxies, finish_response
from chipgame.web.site import Site
from chipgame.web.sockets import MAX_MESSAGE, Sockets, refusal_json
from chipgame.web.student_events import StudentEvents
from chipgame.web.teacher_events import TeacherEvents

BLUEPRINTS = (
    assets.blueprint,
    pages.blueprint,
    home_pages.blueprint,
    coach_pages.blueprint,
    puzzle_pages.blueprint,
    trick_pages.blueprint,
    class_pages.blueprint,
    lesson_pages.blueprint,
    lab_pages.blueprint,
    worst_case_pages.blueprint,
)

_STATUS = {"forbidden": 403, "missing": 404, "stale": 409, "unavailable": 503}


def _refuse(refusal: Refusal, status: int | None = None) -> ResponseReturnValue:
    status = status or _STATUS.get(refusal.code, 400)
    if request.path.startswith(("/api/", "/healthz")) or request.accept_mimetypes.best == "application/json":
        return refusal_json(refusal), status
    return render_template("refusal.html", title="That did not work", reason=str(refusal)), status


def _refuse_http(error: HTTPException) -> ResponseReturnValue:
    refusals = {
        404: NotFound("There is no page at this address."),
        413: OverLimit(
            f"That request is too large: the limit is {(request.max_content_length or 0) // 1024:,} KB."
        ),
        500: Unavailable("The server failed on that request. Its log has the cause."),
    }
    return _refuse(refusals.get(error.code or 500) or Malformed(f"{error.name}."), error.code)


def create_app(config: Config) -> Flask:
    """There is no secret key, because there is no session: a token is checked only against its stored hash."""
    # Windows can map .js to plain text, which stops modules.
    mimetypes.add_type("text/javascript", ".js")
    static, templates = (str(files(f"chipgame.{folder}")) for folder in ("static", "templates"))
    app = Flask("chipgame", static_folder=static, static_url_path="/static", template_folder=templates)
    app.config["MAX_CONTENT_LENGTH"] = MAX_MESSAGE
    site = app.extensions["site"] = Site(config, Sockets(app, config))
    for events in (GameEvents, FriendEvents, StudentEvents, TeacherEvents):
        site.sockets.on(events(site).handlers())
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    app.register_error_handler(Refusal, _refuse)
    app.register_error_handler(HTTPException, _refuse_http)
    app.after_request(finish_response)
    app.wsgi_app = behind_proxies(app.wsgi_app, config)  # type: ignore[assignment]
    return app
