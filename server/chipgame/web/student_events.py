"""What a student's phone can ask of a room."""

import time

from chipgame.classroom.activities import Heat
from chipgame.classroom.members import parse_nickname
from chipgame.classroom.room import Room
from chipgame.rules.errors import IllegalMove, NotFound
from chipgame.web.fields import Fields, identifier, number
from chipgame.web.people import Asker
from chipgame.web.room_views import member_view, public_view
from chipgame.web.site import Site
from chipgame.web.sockets import Answer, Handler
from chipgame.web.starting import start_game
from chipgame.web.throttle import Throttle

WRONG_CODE = "No room has that code. Check it against the wall."


def room_with_code(site: Site, asker: Asker, code: object) -> str:
    """Only wrong codes count toward the limit, so a class that all arrives at once never meets it."""
    site.wrong_codes.check(asker)
    room = site.rooms.find(identifier(code, "room code"))
    if room is None:
        site.wrong_codes.spend(asker)
        raise NotFound(WRONG_CODE)
    return room


class StudentEvents:
    def __init__(self, site: Site) -> None:
        self._site, self._rooms, self._sockets = site, site.rooms, site.sockets
        self._votes = Throttle(2, 200, "You are changing your vote too often. Wait a moment.")

    def handlers(self) -> dict[str, Handler]:
        return {"room:join": self._join, "room:vote": self._vote, "room:play": self._play}

    def _join(self, asker: Asker, fields: Fields) -> Answer:
        """With a nickname it joins. Without one it only resumes, and `you` is null for a stranger."""
        by_code = "code" in fields
        room_id = (
            room_with_code(self._site, asker, fields["code"])
            if by_code
            else identifier(fields.get("room"), "room")
        )
        self._sockets.listen(asker, f"room:{room_id}", f"member:{room_id}:{asker.person}")
        room = self._rooms.load(room_id)
        if fields.get("nickname") is not None and not _is_in(room, asker):
            event = {"do": "join", "person": asker.person, "nickname": parse_nickname(fields["nickname"])}
            room = self._rooms.apply(room_id, event)
            joined = {"room": room_id, "revision": room.revision, **room.member(asker.person)._asdict()}
            self._sockets.tell(f"wall:{room_id}", "room:member", joined)
        return public_view(room) | {
            "you": member_view(room, room.member(asker.person)) if _is_in(room, asker) else None
        }

    def _vote(self, asker: Asker, fields: Fields) -> Answer:
        self._votes.spend(asker.person)
        poll, choice = number(fields, "poll"), number(fields, "choice", 1)
        event = {"do": "vote", "person": asker.person, "poll": poll, "choice": choice, "at": time.time()}
        room = self._rooms.apply(identifier(fields.get("room"), "room"), event)
        member = room.member(asker.person)
        self._sockets.tell(
            f"wall:{room.id}", "room:voted", {"revision": room.revision, "member": member.number}
        )
        return {"you": member_view(room, member)}

    def _play(self, asker: Asker, fields: Fields) -> Answer:
        """This student's game in the heat. A new one is dealt at first, and on `again` once the last is finished."""
        room = self._rooms.load(identifier(fields.get("room"), "room"))
        room.member(asker.person)
        heat = room.activity
        if not isinstance(heat, Heat):
            raise IllegalMove("The class is not playing its own games just now.")
        played = self._site.games.of_heats([heat.id], asker.person)
        if played and not (played[-1].finished and fields.get("again") is True):
            return {"game": played[-1].id}
        return {"game": start_game(self._site, asker, heat.settings, [heat.seat], heat=heat.id).id}


def _is_in(room: Room, asker: Asker) -> bool:
    return asker.person in room.members and room.members[asker.person].present
