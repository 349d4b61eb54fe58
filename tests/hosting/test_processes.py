from contextlib import suppress

import pytest
import requests
import websocket

from tests.servers import Client, Teacher

pytestmark = pytest.mark.system


def test_a_room_on_two_servers_survives_one_being_killed_in_mid_vote(pair):
    stays, dies = pair
    teacher = Teacher(stays.url)
    students = [teacher.student(f"s{number}", pair[number % 2].url) for number in range(60)]
    teacher.step("start", activity="majority")
    assert all(student.hear("room:state")["activity"]["poll"]["open"] for student in students)
    acknowledged = {number for number in (0, 1) if students[number].do("room:vote", **teacher.vote(1))}
    assert {teacher.hear("room:voted")["member"] for _ in range(2)} == {1, 2}
    for number, student in enumerate(students[2:], 2):
        with suppress(OSError):
            student.send("room:vote", teacher.vote(1))
        if number == 40:
            dies.kill()
    for number, student in enumerate(students[2:], 2):
        with suppress(OSError, websocket.WebSocketException):
            assert student.answer()["ok"]
            acknowledged.add(number)
    assert set(range(0, 60, 2)) < acknowledged < set(range(60))
    assert {number + 1 for number in acknowledged} <= set(teacher.do("room:host", room=teacher.room)["voted"])
    moved = [Client(stays.url, student.token) for student in students[1::2]]
    for student in moved:
        if student.do("room:join", room=teacher.room)["you"]["vote"] is None:
            student.do("room:vote", **teacher.vote(1))
    assert teacher.step("reveal")["poll"]["tally"] == [0, 60]
    assert moved[0].hear("room:state")["activity"]["poll"]["tally"] == [0, 60]


def test_two_tabs_on_two_servers_give_one_move_and_both_see_it(pair):
    first = Client(pair[0].url)
    tabs = [first, Client(pair[1].url, first.token)]
    state = first.do("game:new", chips="2^20", bot="optimal")
    tabs[1].do("game:join", game=state["game"])
    for revision in range(10):
        for side, tab in enumerate(tabs):
            tab.send("game:move", {"game": state["game"], "revision": revision, "move": {"prediction": side}})
        answers = [tab.answer()["ok"] for tab in tabs]
        assert sorted(answers) == [False, True]
        assert tabs[answers.index(False)].hear("game:update")["revision"] == revision + 1
    assert first.http("GET", "/games").text.count(state["game"]) == 1
    assert tabs[0].do("game:join", game=state["game"]) == tabs[1].do("game:join", game=state["game"])


def test_healthz_follows_the_database_and_play_resumes_with_it(pair, postgres):
    player = Client(pair[0].url)
    game = player.do("game:new")
    assert requests.get(f"{pair[0].url}/healthz").json() == {"ok": True}
    postgres.stop()
    try:
        assert requests.get(f"{pair[0].url}/healthz").status_code == 503
        assert player.move(game, prediction=1)["code"] == "unavailable"
    finally:
        postgres.start()
    assert player.move(game, prediction=1)["revision"] == 1
