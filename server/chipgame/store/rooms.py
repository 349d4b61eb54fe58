"""Saved rooms: a journal of events each, and the rooms that this process has replayed."""

import json
import secrets
import time
from collections.abc import Sequence
from typing import Any

from cachetools import LRUCache
from sqlalchemy import Connection, Row, func, select

from chipgame.classroom.room import Event, Room
from chipgame.rules.errors import NotFound, OverLimit
from chipgame.store.database import Database
from chipgame.store.schema import room_events, rooms

# No vowels, so no words; and nothing that a projector blurs into another letter.
_LETTERS = "BCDFGHJKLMNPRSTVWXZ"
CODE_LENGTH = 6
_GONE = "There is no such room. It may have expired."


class Rooms:
    def __init__(self, database: Database, most: int) -> None:
        self._database, self._most = database, most
        self._remembered: LRUCache[str, Room] = LRUCache(200)
        self._append = room_events.insert()
        # The rooms that the transaction under way has locked, as they stand within it.
        self._transaction: object = None
        self._locked: dict[str, Room] = {}

    def open(self, teacher: str) -> Room:
        def insert(connection: Connection) -> Room:
            if (connection.scalar(select(func.count()).select_from(rooms)) or 0) >= self._most:
                raise OverLimit(f"This server holds its limit of {self._most:,} rooms.")
            while True:
                code = "".join(secrets.choice(_LETTERS) for _ in range(CODE_LENGTH))
                row = {"id": secrets.token_hex(8), "code": code, "teacher": teacher}
                if connection.execute(
                    self._database.insert_new(rooms), row | {"touched": time.time()}
                ).rowcount:
                    return Room(row["id"], code, teacher, {}, {})

        return self._database.write(insert)

    def find(self, code: str) -> str | None:
        with self._database.reading() as connection:
            room: str | None = connection.scalar(select(rooms.c.id).where(rooms.c.code == code.upper()))
            return room

    def load(self, room: str) -> Room:
        with self._database.reading() as connection:
            return self._remember(self._caught_up(connection, room))

    def _remember(self, room: Room) -> Room:
        known = self._remembered.get(room.id)
        if known is None or known.revision < room.revision:
            self._remembered[room.id] = room
        return room

    def _caught_up(self, connection: Connection, room_id: str) -> Room:
        room = self._remembered.get(room_id)
        if room is None:
            row = connection.execute(select(rooms).where(rooms.c.id == room_id)).first()
            if row is None:
                raise NotFound(_GONE)
            room = Room(row.id, row.code, row.teacher, {}, {})
        later = (room_events.c.room == room_id) & (room_events.c.revision > room.revision)
        for event in connection.scalars(
            select(room_events.c.event).where(later).order_by(room_events.c.revision)
        ):
            room = room.apply(json.loads(event))
        return room

    def apply(self, room_id: str, event: Event) -> Room:
        """The room after the event, once that is on disk. The room's row is the lock among processes."""

        def append(connection: Connection) -> Room:
            if self._transaction is not connection.get_transaction():
                self._transaction, self._locked = connection.get_transaction(), {}
            if room_id not in self._locked:
                if not connection.execute(
                    rooms.update().where(rooms.c.id == room_id), {"touched": time.time()}
                ).rowcount:
                    raise NotFound(_GONE)
                self._locked[room_id] = self._caught_up(connection, room_id)
            room = self._locked[room_id] = self._locked[room_id].apply(event)
            connection.execute(
                self._append, {"room": room_id, "revision": room.revision, "event": json.dumps(event)}
            )
            return room

        return self._remember(self._database.write(append))

    def of_teacher(self, teacher: str) -> Sequence[Row[Any]]:
        with self._database.reading() as connection:
            return connection.execute(
                select(rooms).where(rooms.c.teacher == teacher).order_by(rooms.c.touched.desc())
            ).all()

    def sweep(self, idle_since: float) -> None:
        def delete(connection: Connection) -> None:
            expired = connection.scalars(
                rooms.delete().where(rooms.c.touched < idle_since).returning(rooms.c.id)
            ).all()
            connection.execute(room_events.delete().where(room_events.c.room.in_(expired)))

        self._database.write(delete)
        self._remembered.clear()
