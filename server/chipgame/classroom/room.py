"""A room is its list of events. Applying one gives a new room, or the reason why not."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from chipgame.classroom.activities import Activity, Experts, heat_id
from chipgame.classroom.conduct import conduct
from chipgame.classroom.members import MAX_MEMBERS, Member, likeness
from chipgame.rules.errors import Forbidden, IllegalMove, NotFound, OverLimit, Refusal, Stale

Event = Mapping[str, Any]

MAX_EVENTS = 300_000
MAX_UNDO = 50


class Room(NamedTuple):
    """`stage` counts the teacher's steps, so that a double click takes only one. The last activity is the live one."""

    id: str
    code: str
    teacher: str
    members: dict[str, Member]
    names: dict[str, str]
    revision: int = 0
    stage: int = 0
    locked: bool = False
    activities: tuple[Activity, ...] = ()
    earlier: tuple[tuple[Activity, ...], ...] = ()

    @property
    def activity(self) -> Activity | None:
        return self.activities[-1] if self.activities else None

    @property
    def present(self) -> list[Member]:
        return [member for member in self.members.values() if member.present]

    def member(self, person: str) -> Member:
        member = self.members.get(person)
        if member is None or not member.present:
            raise Forbidden("You are not in this room. Join it first.")
        return member

    def person(self, number: int) -> str:
        for person, member in self.members.items():
            if member.number == number and member.present:
                return person
        raise NotFound("That member is no longer in the room.")

    def apply(self, event: Event) -> Room:
        if self.revision >= MAX_EVENTS:
            raise OverLimit(f"This room has reached its limit of {MAX_EVENTS:,} events. Open a new one.")
        match event["do"]:
            case "join":
                room = self._join(event["person"], event["nickname"])
            case "vote":
                room = self._vote(self.member(event["person"]), event["poll"], event["choice"], event["at"])
            case "rename":
                room = self._name(self.person(event["member"]), event["member"], event["nickname"])
            case "remove":
                room = self._remove(self.person(event["member"]))
            case "lock":
                room = self._replace(locked=event["locked"])
            case _:
                room = self._step(event)
        return room._replace(revision=self.revision + 1)

    def _join(self, person: str, nickname: str) -> Room:
        known = self.members.get(person)
        if known and known.present:
            return self
        if self.locked:
            raise Forbidden("The teacher has locked this room.")
        if len(self.names) >= MAX_MEMBERS:
            raise OverLimit(f"This room is full: it holds {MAX_MEMBERS:,} members.")
        return self._name(person, known.number if known else len(self.members) + 1, nickname)

    def _name(self, person: str, number: int, nickname: str) -> Room:
        if self.names.get(likeness(nickname), person) != person:
            raise Refusal(f"Somebody here is already called {nickname}. Pick another nickname.")
        names = self._names_without(person) | {likeness(nickname): person}
        return self._replace(members=self.members | {person: Member(number, nickname)}, names=names)

    def _names_without(self, person: str) -> dict[str, str]:
        if person not in self.members:
            return self.names
        return {name: holder for name, holder in self.names.items() if holder != person}

    def _remove(self, person: str) -> Room:
        member = self.members[person]._replace(present=False)
        room = self._replace(members=self.members | {person: member}, names=self._names_without(person))
        activity = self.activity
        if activity and activity.poll:
            return room._with(activity._replace(poll=activity.poll.without(member.number)))
        return room

    def _with(self, activity: Activity) -> Room:
        return self._replace(activities=(*self.activities[:-1], activity))

    def _vote(self, member: Member, poll: int, choice: int, now: float) -> Room:
        activity = self.activity
        if activity is None or activity.poll is None or activity.poll.number != poll:
            raise Stale("That vote is over: the class has moved on.")
        if isinstance(activity, Experts) and member.number not in activity.panel.chips:
            raise IllegalMove("You joined after this game began. You will be a chip in the next one.")
        return self._with(activity._replace(poll=activity.poll.cast(member.number, choice, now)))

    def _step(self, event: Event) -> Room:
        if event["stage"] != self.stage:
            raise Stale("The room had already moved on, perhaps in another tab.")
        room = self._replace(stage=self.stage + 1)
        if event["do"] == "undo":
            if not self.earlier:
                raise IllegalMove("There is nothing to undo.")
            return room._replace(activities=self.earlier[-1], earlier=self.earlier[:-1])
        activity = conduct(self.activity, event, heat_id(self.id, room.stage), room.stage, self.present)
        room = room._replace(earlier=(*self.earlier[1 - MAX_UNDO :], self.activities))
        return (
            room._replace(activities=(*self.activities, activity))
            if event["do"] == "start"
            else room._with(activity)
        )
