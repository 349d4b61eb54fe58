"""A database of each format, frozen as SQL, must keep opening whole."""

import sqlite3
from contextlib import closing
from pathlib import Path

from tests.servers import Server, Teacher

TEACHER, GAME, ROOM = "teacher-token-of-format-one", "353a9a3b279e3e98", "50754213c34f65cd"


def test_a_database_of_format_1_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.db")) as database:
        database.executescript(Path(__file__).with_name("format-1.sql").read_text(encoding="utf-8"))
    with Server(tmp_path, "--keep-rooms", "0") as server:
        teacher = Teacher(server.url, TEACHER, ROOM)
        game = teacher.do("game:join", game=GAME)
        results = teacher.http("GET", f"/class/{ROOM}/results.csv").text.splitlines()
    assert (game["revision"], game["seats"], len(game["steps"])) == (4, ["paul"], 3)
    assert game["steps"][-1]["position"]["names"][0] == ["2", "3", "4", "5"]
    assert teacher.view["locked"] and teacher.view["activity"]["lies"] == 1
    assert results[1:] == [
        '1,"class is Carol",1,"","Lady L",1,1,0,"",""',
        '2,"beat the bound","","","Lady L","","","",0.5,""',
        '3,"class are the experts",1,"Is 91 prime?","Lady L",1,1,0,"",""',
    ]
