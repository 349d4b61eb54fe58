"""How long another player waits beside a full room, and while a room of 300,000 events loads or gives its results."""

import json
import random
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from tests.benchmarks.measure import fresh_server, ms, timed
from tests.servers import Client, Teacher

MEMBERS, EVENTS = 1000, 299_990


def journal():
    """A thousand experts who answer question after question. The first is always right."""
    dice, people = random.Random(0), [f"{number:064}" for number in range(MEMBERS)]
    for number, person in enumerate(people):
        yield {"do": "join", "person": person, "nickname": f"student {number}"}
    yield {"do": "start", "stage": 0, "activity": "experts", "lies": 3}
    for stage in range(1, EVENTS, 3):
        yield {"do": "ask", "stage": stage, "question": f"Will question {stage // 3} be a yes?"}
        for person in people:
            choice = 1 if person == people[0] else dice.randrange(2)
            yield {"do": "vote", "person": person, "poll": stage + 1, "choice": choice, "at": 0}
        yield {"do": "reveal", "stage": stage + 1}
        yield {"do": "truth", "stage": stage + 2, "truth": 1}


def stored_room(server):
    """A teacher whose long room the server has not yet loaded."""
    teacher = Teacher(server.url)
    server.stop()
    rows = zip([teacher.room] * EVENTS, range(1, EVENTS + 1), map(json.dumps, journal()), strict=False)
    with closing(sqlite3.connect(server.database)) as database, database:
        database.executemany("INSERT INTO room_events (room, revision, event) VALUES (?, ?, ?)", rows)
    server.start()
    return teacher


def beside_a_player(server, work):
    """The seconds that `work` takes, and the longest that a move and its undo each wait meanwhile."""
    player, waits = Client(server.url), []
    game = player.do("game:new", bot="halving")
    with ThreadPoolExecutor(1) as pool:
        job = pool.submit(timed, work)
        while not waits or not job.done():
            moving, game = timed(player.move, game, prediction=0)
            undoing, game = timed(player.do, "game:undo", game=game["game"], revision=game["revision"])
            waits += [moving, undoing]
    return job.result()[0], max(waits)


def full_room():
    with fresh_server() as server:
        teacher = Teacher(server.url)
        phones = [teacher.student(f"student {number}") for number in range(MEMBERS)]
        teacher.step("start", activity="experts", lies=3)

        def question():
            teacher.step("ask")
            teacher.step("reveal")
            teacher.step("truth", truth=1)

        _, wait = beside_a_player(server, question)
        yield (
            f"a question goes out to {len(phones):,} phones: another player's longest wait",
            ms(wait),
            "50 ms",
        )


def run():
    yield from full_room()
    with fresh_server() as server:
        owner = stored_room(server)
        phones = [Client(server.url) for _ in range(20)]

        def load():
            for phone in phones:
                phone.send("room:join", {"room": owner.room})
            assert Teacher(server.url, owner.token, owner.room).view["revision"] == EVENTS
            assert all(phone.answer()["ok"] for phone in phones)

        def download():
            answer = owner.http("GET", f"/class/{owner.room}/results.csv", stream=True)
            assert sum(chunk.count(b"\n") for chunk in answer.iter_content(65536)) > 290_000

        for what, work in (("loads for its wall and 20 phones", load), ("gives its results file", download)):
            seconds, wait = beside_a_player(server, work)
            yield (
                f"a room of 300,000 events {what}, in {seconds:.1f} s: another player's longest wait",
                ms(wait),
                "50 ms",
            )
