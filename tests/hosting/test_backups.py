"""The commands that the hosting page gives, run as they are written."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.servers import Client, Server

pytestmark = pytest.mark.system

PAGE = Path(__file__).parents[2] / "docs" / "hosting.md"


def run_documented(program, folder, **environment):
    (command,) = (
        line for line in PAGE.read_text().splitlines() if line.startswith("    ") and program in line
    )
    return subprocess.run(command, shell=True, cwd=folder, env=os.environ | environment).returncode


def back_up_after_each_move(server, back_up):
    player = Client(server.url)
    game = player.do("game:new")
    for _ in range(2):
        game = player.move(game, prediction=1)
        assert back_up() == 0
    return player.token, player.do("game:join", game=game["game"])


def assert_restored(database, folder, token, game):
    with Server(folder, "--database", database, "--keep-games", "30") as restored:
        assert Client(restored.url, token).do("game:join", game=game["game"]) == game
    assert restored.log.read_text() == ""


def test_sqlite_is_backed_up_again_and_again_during_play(tmp_path):
    (tmp_path / "backup.new").write_text("left by a run that was cut short")
    with Server(tmp_path, "--database", "chipgame.db") as server:
        token, game = back_up_after_each_move(server, lambda: run_documented("sqlite3", tmp_path))
    (tmp_path / "chipgame.db").write_text("spoiled" * 1000)
    assert run_documented("sqlite3", tmp_path) != 0
    assert_restored("backup.db", tmp_path, token, game)


def test_a_mistyped_folder_does_not_replace_the_backup_with_an_empty_one(tmp_path):
    (tmp_path / "backup.db").write_text("the last good backup")
    assert run_documented("sqlite3", tmp_path) != 0
    assert (tmp_path / "backup.db").read_text() == "the last good backup"


def test_postgresql_is_backed_up_again_and_again_during_play(postgres, tmp_path):
    search = f"{postgres.programs}{os.pathsep}{os.environ['PATH']}"
    login = {"PGHOST": "127.0.0.1", "PGPORT": str(postgres.port), "PGUSER": "chip", "PATH": search}
    with Server(tmp_path, "--database", postgres.new_database("chipgame")) as server:
        token, game = back_up_after_each_move(server, lambda: run_documented("pg_dump", tmp_path, **login))
    assert run_documented("pg_dump", tmp_path, **login | {"PGUSER": "nobody"}) != 0
    assert run_documented("pg_restore", tmp_path, **login) == 0
    assert_restored(postgres.url("restored"), tmp_path, token, game)
