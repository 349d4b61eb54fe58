"""Rooms whose journals are too long to replay, or to delete, in one turn."""

import json
import time

import gevent
import pytest
from sqlalchemy import func, select

from chipgame.classroom.room import Room
from chipgame.common.errors import NotFound
from chipgame.store import pacing
from chipgame.store.database import Database
from chipgame.store.rooms import Rooms
from chipgame.store.schema import room_events

EVENTS = 2100


@pytest.fixture
def database(tmp_path):
    return Database(str(tmp_path / "games.db"))


def long_room(database, rooms):
    """A room to which another process has added many events."""
    room = rooms.open("teacher").id
    event = json.dumps({"do": "lock", "locked": True})
    rows = [{"room": room, "revision": revision, "event": event} for revision in range(1, EVENTS + 1)]
    database.write(lambda connection: connection.execute(room_events.insert(), rows).rowcount)
    return room


def test_a_crowd_shares_one_replay_and_others_write_meanwhile(database, monkeypatch):
    rooms, applied, after = Rooms(database, 9), [], Room.after
    room, other = long_room(database, rooms), rooms.open("somebody else").id
    monkeypatch.setattr(pacing, "_TURN_SECONDS", -1)
    monkeypatch.setattr(Room, "after", lambda self, event: applied.append(self.id) or after(self, event))
    crowd = [gevent.spawn(rooms.load, room) for _ in range(5)]
    unlocking = gevent.spawn(rooms.apply, room, {"do": "lock", "locked": False})
    gevent.spawn(rooms.apply, other, {"do": "lock", "locked": True}).get()
    assert 0 < applied.count(room) < EVENTS
    assert all(each.get().revision >= EVENTS for each in crowd)
    assert (unlocking.get().revision, unlocking.get().locked) == (EVENTS + 1, False)
    assert applied.count(room) == EVENTS + 1


def test_an_expired_room_goes_whole_and_is_forgotten_by_every_process(database):
    rooms, elsewhere = Rooms(database, 9), Rooms(database, 9)
    expired, used = long_room(database, rooms), long_room(database, rooms)
    elsewhere.load(expired)
    cutoff = time.time()
    rooms.apply(used, {"do": "lock", "locked": False})
    for process in (rooms, elsewhere):
        process.sweep(cutoff)
        with pytest.raises(NotFound):
            process.load(expired)
    with database.reading() as connection:
        left = connection.execute(select(room_events.c.room, func.count()).group_by(room_events.c.room)).all()
    assert left == [(used, EVENTS + 1)]
