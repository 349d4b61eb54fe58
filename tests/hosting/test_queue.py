"""Two processes, and a Redis between them that fails."""

import subprocess
import sys

import pytest
import requests
from playwright.sync_api import expect

from tests.browser.pages import button
from tests.hosting.link import Link
from tests.hosting.services import Redis, free_port, wait_until
from tests.servers import Server, Teacher

pytestmark = pytest.mark.system

FAULTS = {"down": (Redis.stop, Redis.start), "hung": (Redis.freeze, Redis.thaw)}


def health_becomes(server, status):
    def check():
        assert requests.get(f"{server.url}/healthz").status_code == status

    wait_until(check, AssertionError)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_step_is_saved_and_says_that_it_was_not_passed_on(pair, redis, fault):
    teacher = Teacher(pair[0].url)
    near, far = teacher.student("Ada"), teacher.student("Bo", pair[1].url)
    assert "warning" not in teacher.view
    breaks, mends = FAULTS[fault]
    breaks(redis)
    teacher.step("start", activity="majority")
    assert "message queue is down" in teacher.view["warning"]
    assert near.hear("room:state")["activity"]["poll"]["open"]
    for server in pair:
        health_becomes(server, 503)
    assert "warning" in far.do("alive")
    mends(redis)
    for server in pair:
        health_becomes(server, 200)
    far.do("room:vote", **teacher.vote(1))
    teacher.step("reveal")
    assert "warning" not in teacher.view
    while far.hear("room:state")["activity"]["poll"]["open"]:
        pass


@pytest.mark.parametrize("cut_off", ["teacher", "student"])
def test_a_phone_is_told_to_catch_up_when_only_one_process_lost_the_queue(shared, redis, tmp_path, cut_off):
    with (
        Link(redis.port) as link,
        Server(tmp_path, *shared) as sound,
        Server(tmp_path, *shared, "--message-queue", f"redis://127.0.0.1:{link.port}") as shaky,
    ):
        teachers, students = (shaky, sound) if cut_off == "teacher" else (sound, shaky)
        teacher = Teacher(teachers.url)
        student = teacher.student("Ada", students.url)
        link.stalled = True
        teacher.step("start", activity="majority")
        health_becomes(shaky, 503)
        student.do("alive")
        assert "room:state" not in dict(student.heard)
        student.heard.clear()
        link.stalled = False
        assert student.hear("resync") == {}
        health_becomes(shaky, 200)


def test_phones_catch_up_on_a_step_whose_process_died_before_passing_it_on(shared, redis, tmp_path):
    with (
        Link(redis.port) as link,
        Server(tmp_path, *shared) as stays,
        Server(tmp_path, *shared, "--message-queue", f"redis://127.0.0.1:{link.port}") as dies,
    ):
        teacher = Teacher(dies.url)
        student = teacher.student("Ada", stays.url)
        teacher.step("start", activity="majority")
        student.hear("room:state")
        student.heard.clear()
        link.stalled = True
        teacher.step("close")
        dies.kill()
        assert student.hear("resync") == {}


def test_the_wall_warns_and_a_phone_catches_up_by_itself(pair, redis, visit):
    teacher = Teacher(pair[0].url)
    wall = visit("/healthz", on=pair[0])
    wall.context.add_cookies([{"name": "chipgame", "value": teacher.token, "url": wall.url}])
    wall.goto(f"/class/{teacher.room}")
    phone = visit(f"/join/{teacher.code}", on=pair[1])
    phone.get_by_label("Nickname").fill("Ada")
    button(phone, "Join").click()
    expect(wall.get_by_test_id("head-count")).to_have_text("1")
    redis.stop()
    teacher.step("start", activity="majority")
    expect(wall.get_by_test_id("warning")).to_contain_text("message queue is down")
    expect(button(phone, "Predict 1")).to_be_hidden()
    redis.start()
    expect(button(phone, "Predict 1")).to_be_visible()
    expect(wall.get_by_test_id("warning")).to_be_hidden()


def test_a_queue_that_cannot_be_reached_stops_the_start(tmp_path):
    flags = ["--port", "0", "--no-browser", "--database", tmp_path / "games.db"]
    flags += ["--message-queue", f"redis://127.0.0.1:{free_port()}"]
    ran = subprocess.run([sys.executable, "-m", "chipgame", "serve", *flags], capture_output=True, text=True)
    assert ran.returncode == 2 and "queue cannot be reached" in ran.stderr
