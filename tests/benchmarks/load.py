"""A busy site: many open games, many rooms, a long life and a large database."""

import sqlite3
from contextlib import closing
from statistics import median

from tests.benchmarks.measure import fresh_server, megabytes, ms, playing, timed, together
from tests.benchmarks.room import broadcast, voting
from tests.servers import Client, Teacher


def crowd(server):
    players = [Client(server.url) for _ in range(2000)]
    games = [player.do("game:new") for player in players]
    teachers = [Teacher(server.url) for _ in range(10)]
    classes = [[teacher.student(f"student {number}") for number in range(100)] for teacher in teachers]
    for teacher, students in zip(teachers, classes, strict=True):
        broadcast(teacher, students, "start", [], activity="majority")
    talks = [
        (student, voting(student, teacher.vote(1), []))
        for teacher, students in zip(teachers, classes, strict=True)
        for student in students
    ]
    talks += [(player, playing(player, game, 1, [])) for player, game in zip(players, games, strict=True)]
    seconds = timed(together, talks)[0]
    assert all(teacher.step("reveal")["poll"]["tally"] == [0, 100] for teacher in teachers)
    return f"{ms(seconds)}, no error, {megabytes(server):.0f} MB"


def long_life(server):
    clients, marks, times = [Client(server.url) for _ in range(50)], [], []
    while len(times) < 100_000:
        together(
            (client, playing(client, client.do("game:new", chips="2^20"), 20, times)) for client in clients
        )
        if len(times) % 20_000 == 0:
            marks.append(f"{megabytes(server):.0f}")
    return " / ".join(marks) + " MB"


def one_player(server):
    client, times = Client(server.url), []
    for _ in range(50):
        together([(client, playing(client, client.do("game:new", chips="2^20"), 20, times))])
    return median(times)


def fill(server, games):
    """Copies of one game of 20 moves."""
    with closing(sqlite3.connect(server.database)) as database, database:
        (model,) = database.execute("SELECT id FROM games LIMIT 1").fetchone()
        database.execute(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?) "
            "INSERT INTO games (id, settings, owner, carol, heat, created) "
            "SELECT lower(hex(randomblob(8))), settings, i, i, 'copy', created FROM n, games WHERE id = ?",
            (games, model),
        )
        database.execute(
            "INSERT INTO revisions SELECT id, revision, kept, plies, score, finished, saved "
            "FROM games, revisions WHERE heat = 'copy' AND game = ? ORDER BY id, revision",
            (model,),
        )


def run():
    with fresh_server() as server:
        yield "2,000 open games each move while ten rooms of 100 vote", crowd(server), "no error"
    with fresh_server("--event-rate", "100000") as server:
        yield "memory at each 20,000 of 100,000 moves", long_life(server), "flat"
    with fresh_server() as empty, fresh_server() as full:
        one_player(full)
        fill(full, 100_000)
        rounds = [(one_player(empty), one_player(full)) for _ in range(3)]
        few, many = map(median, zip(*rounds, strict=True))
        yield "median move, with few / 100,000 games stored", f"{ms(few)} / {ms(many)}", "level"
