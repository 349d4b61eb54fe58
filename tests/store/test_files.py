"""Where the SQLite file goes, and how it is written."""

from pathlib import Path

import pytest

from chipgame.common.errors import Malformed
from chipgame.store.database import Database
from chipgame.store.rooms import Rooms

MISREAD = {"My%20Class/a.db": "My Class/a.db", "what?/b.db": "what"}


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def _open_a_room(address):
    database = Database(address)
    room = Rooms(database, 9).open("teacher")
    database.close()
    return room


def _files():
    return {path.as_posix() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "path", [*MISREAD, "a#b/c@d.db", "file:e.db?mode=ro", "Überprüfung 100%.db", "a/b://c"]
)
def test_a_path_is_taken_as_it_is_written(path):
    _open_a_room(path)
    assert _files() == {Path(path).as_posix()}


@pytest.mark.parametrize(("path", "misread"), MISREAD.items())
def test_games_that_the_first_release_misplaced_still_open(path, misread, caplog):
    room = _open_a_room(f"sqlite:///{path}")
    assert _files() == {misread}
    assert Rooms(Database(path), 9).find(room.code) == room.id
    assert path in caplog.text and misread in caplog.text and not Path(path).exists()


def test_a_file_at_the_path_wins_and_the_misplaced_one_is_named(caplog):
    named, misplaced = _open_a_room("My%20Class/a.db"), _open_a_room("My Class/a.db")
    rooms = Rooms(Database("My%20Class/a.db"), 9)
    assert rooms.find(named.code) and not rooms.find(misplaced.code) and "My Class/a.db" in caplog.text


def test_an_unrelated_file_is_not_taken_for_a_misplaced_database(caplog):
    Path("what").write_text("notes")
    _open_a_room("what?/b.db")
    assert _files() == {"what", "what?/b.db"} and Path("what").read_text() == "notes" and not caplog.text


@pytest.mark.parametrize("address", [":memory:", "sqlite://", "mysql://localhost/games", "postgresql://a:b"])
def test_an_address_that_would_keep_nothing_is_refused(address):
    with pytest.raises(Malformed):
        Database(address)
    assert not _files()


def test_every_connection_syncs_through_to_the_drive():
    database = Database("games.db")
    with database.reading() as first, database.reading() as second:
        for connection in (first, second):
            names = ("journal_mode", "synchronous", "fullfsync")
            assert [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names] == ["wal", 2, 1]
