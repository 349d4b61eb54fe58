"""The classroom's pages: opening a room, the wall, joining, and the results."""

import segno
from flask import Blueprint, Response, redirect, request, url_for
from flask.typing import ResponseReturnValue

from chipgame.classroom.results import results_csv
from chipgame.rules.errors import Malformed, NotFound
from chipgame.web.network import reachable_address
from chipgame.web.pages import bots_view, page
from chipgame.web.people import visitor
from chipgame.web.site import current_site
from chipgame.web.student_events import WRONG_CODE, room_with_code
from chipgame.web.teacher_events import finishes_of, taught_room

blueprint = Blueprint("classroom", __name__)


@blueprint.get("/class")
def lobby() -> str:
    site = current_site()
    rooms = [
        {"room": row.id, "code": row.code, "touched": row.touched}
        for row in site.rooms.of_teacher(visitor().person)
    ]
    return page("class", "Teach a class", script="lobby", rooms=rooms, keptDays=site.config.keep_rooms)


@blueprint.get("/class/<room_id>")
def wall(room_id: str) -> str:
    site = current_site()
    room = taught_room(site, visitor(), room_id)
    address = reachable_address(site.config, request.url_root)
    qr = address and segno.make(f"{address}/join/{room.code}", error="m").svg_data_uri(
        border=2, light="white", omitsize=True
    )
    return page(
        "class", f"Room {room.code}", script="wall", room=room.id, address=address, qr=qr, bots=bots_view()
    )


@blueprint.get("/class/<room_id>/results.csv")
def results(room_id: str) -> Response:
    site = current_site()
    room = taught_room(site, visitor(), room_id)
    headers = {"Content-Disposition": f'attachment; filename="room-{room.code}.csv"'}
    return Response(
        results_csv(room, finishes_of(site, room.activities)), mimetype="text/csv", headers=headers
    )


@blueprint.get("/join")
def enter_code() -> ResponseReturnValue:
    if code := "".join(request.args.get("code", "").split()):
        return redirect(url_for(".join", code=code.upper()[:32]))
    return page("class", "Join a room", script="phone", room=None)


@blueprint.get("/join/<code>")
def join(code: str) -> ResponseReturnValue:
    try:
        room = room_with_code(current_site(), visitor(), code)
    except (Malformed, NotFound):
        return page(
            "class", "Join a room", script="phone", room=None, code=code[:32], problem=WRONG_CODE
        ), 404
    return page("class", "Join a room", script="phone", room=room, code=code.upper())
