"""What only the teacher's token can do in a room."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from chipgame.classroom.activities import Activity, Experts, Heat, Majority
from chipgame.classroom.members import parse_line, parse_nickname
from chipgame.classroom.results import Finish
from chipgame.classroom.room import Room
from chipgame.players.bot import Ply
from chipgame.players.match import Match, ply_json
from chipgame.rules.errors import Forbidden, Malformed, NotFound, quoted
from chipgame.rules.moves import Prediction
from chipgame.rules.numbers import parse_lies
from chipgame.web.fields import Fields, identifier, number
from chipgame.web.people import Asker
from chipgame.web.room_views import member_view, public_view, teacher_view
from chipgame.web.site import Site
from chipgame.web.sockets import Answer, Handler
from chipgame.web.starting import requested_settings

MAX_QUESTION = 200
MAX_TIMER = 3600

Details = dict[str, Any]
Reader = Callable[[Room, Fields], Details]


def taught_room(site: Site, asker: Asker, room_id: object) -> Room:
    room = site.rooms.load(identifier(room_id, "room"))
    if room.teacher != asker.person:
        raise Forbidden("Only the teacher who opened this room can do that, from the browser that opened it.")
    return room


def finishes_of(site: Site, activities: Sequence[Activity]) -> list[Finish]:
    heats = [activity.id for activity in activities if isinstance(activity, Heat)]
    rows = site.games.of_heats(heats) if heats else ()
    return [Finish(row.heat, row.id, row.owner, row.score) for row in rows if row.finished]


class TeacherEvents:
    def __init__(self, site: Site) -> None:
        self._site, self._sockets = site, site.sockets

    def handlers(self) -> dict[str, Handler]:
        steps: dict[str, Reader] = {
            "start": self._start,
            "ask": self._ask,
            "close": lambda room, fields: {},
            "timer": lambda room, fields: {"deadline": time.time() + number(fields, "seconds", MAX_TIMER)},
            "reveal": self._reveal,
            "truth": lambda room, fields: {"truth": number(fields, "truth", 1)},
            "allow": lambda room, fields: {"lies": parse_lies(fields.get("lies"))},
            "wall": self._wall,
            "undo": lambda room, fields: {},
        }
        upkeep: dict[str, Reader] = {
            "rename": lambda room, fields: (
                _member(room, fields) | {"nickname": parse_nickname(fields.get("nickname"))}
            ),
            "remove": _member,
            "lock": _lock,
        }
        return {
            "room:open": self._open,
            "room:host": self._host,
            **{f"room:{name}": partial(self._step, name, read) for name, read in steps.items()},
            **{f"room:{name}": partial(self._keep, name, read) for name, read in upkeep.items()},
        }

    def _open(self, asker: Asker, fields: Fields) -> Answer:
        self._site.new_rooms.spend(asker)
        return self._host(asker, {"room": self._site.rooms.open(asker.person).id})

    def _host(self, asker: Asker, fields: Fields) -> Answer:
        room = taught_room(self._site, asker, fields.get("room"))
        self._sockets.listen(asker, f"wall:{room.id}")
        return self._view(self._site.rooms.load(room.id))

    def _view(self, room: Room) -> Answer:
        return teacher_view(room, finishes_of(self._site, room.activities[-1:]))

    def _show(self, asker: Asker, room: Room) -> Answer:
        view = self._view(room)
        self._sockets.tell(f"wall:{room.id}", "room:wall", view, but=asker)
        return view

    def _tell_member(self, room: Room, person: str) -> None:
        self._sockets.tell(f"member:{room.id}:{person}", "room:you", member_view(room, room.members[person]))

    def _step(self, name: str, read: Reader, asker: Asker, fields: Fields) -> Answer:
        room = taught_room(self._site, asker, fields.get("room"))
        room = self._site.rooms.apply(
            room.id, {"do": name, "stage": number(fields, "stage"), **read(room, fields)}
        )
        self._sockets.tell(f"room:{room.id}", "room:state", public_view(room))
        if name == "undo" or (name in ("start", "truth") and isinstance(room.activity, Experts)):
            for person in room.names.values():
                self._tell_member(room, person)
        return self._show(asker, room)

    def _keep(self, name: str, read: Reader, asker: Asker, fields: Fields) -> Answer:
        before = taught_room(self._site, asker, fields.get("room"))
        details = read(before, fields)
        room = self._site.rooms.apply(before.id, {"do": name, **details})
        if "member" in details:
            self._tell_member(room, before.person(details["member"]))
        return self._show(asker, room)

    def _paul_move(self, match: Match) -> Details:
        return ply_json(match.step(self._site.solver).plies[-1])

    def _start(self, room: Room, fields: Fields) -> Details:
        kind = fields.get("activity")
        if kind == "experts":
            return {"activity": kind, "lies": parse_lies(fields.get("lies", 1))}
        if kind not in ("majority", "heat"):
            raise Malformed(
                f"There is no activity {quoted(kind)}. The activities are majority, heat and experts."
            )
        settings, seats = requested_settings(
            {**fields, "seat": "carol", "bot": "optimal"} if kind == "majority" else fields
        )
        match = Match.begin(settings)
        if len(seats) != 1 or not match.bots:
            raise Malformed("In this activity each student takes one seat, and a bot takes the other.")
        if match.game.phase == "over":
            raise Malformed("That game is over before it begins. Use more chips.")
        details = {"activity": kind, "settings": settings.as_json()}
        if kind == "heat":
            return details | {"seat": seats[0]}
        if settings.setup.variant == "randomized":
            raise Malformed("A vote is for 0 or 1, so the class plays prediction or ulam.")
        return details | {"split": self._paul_move(match)}

    def _ask(self, room: Room, fields: Fields) -> Details:
        if isinstance(activity := room.activity, Majority):
            return {
                "split": self._paul_move(activity.match) if activity.match.game.phase == "split" else None
            }
        return {"question": parse_line(fields.get("question", ""), "A question", MAX_QUESTION)}

    def _reveal(self, room: Room, fields: Fields) -> Details:
        """Paul's reply to either majority, as votes may still be on their way in."""
        if isinstance(activity := room.activity, Majority) and activity.match.game.phase == "prediction":
            return {
                "replies": [self._paul_move(activity.match.play(Ply(Prediction(side)))) for side in (0, 1)]
            }
        return {}

    def _wall(self, room: Room, fields: Fields) -> Details:
        if fields.get("member") is not None and isinstance(heat := room.activity, Heat):
            played = self._site.games.of_heats([heat.id], room.person(number(fields, "member")))
            if not played:
                raise NotFound("That student has not started a game yet.")
            return {"game": played[-1].id, "member": number(fields, "member")}
        if fields.get("game") is None:
            return {"game": None}
        saved = self._site.games.load(identifier(fields["game"], "game"))
        if not isinstance(heat := room.activity, Heat) or saved.heat != heat.id:
            raise NotFound("That game is not part of this activity.")
        return {"game": saved.id, "member": room.members[saved.owner].number}


def _member(room: Room, fields: Fields) -> Details:
    return {"member": number(fields, "member")}


def _lock(room: Room, fields: Fields) -> Details:
    if not isinstance(fields.get("locked"), bool):
        raise Malformed("The field locked must be true or false.")
    return {"locked": fields["locked"]}
