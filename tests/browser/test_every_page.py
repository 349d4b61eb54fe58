"""Every page, in both themes and both browsers."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from chipgame.lesson.steps import STEPS
from tests.browser import firefox
from tests.browser.pages import button, scrolls_sideways
from tests.browsers import PHONE, PROJECTOR
from tests.servers import Teacher

pytestmark = pytest.mark.system

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
PAGES = [
    *("/", "/games", "/puzzles", "/analysis", "/trick", "/class", "/join", "/nowhere"),
    *(
        "/play",
        "/play?seat=paul&bot=friend",
        "/play?seat=paul&game=ulam&chips=2^100&lies=16",
        "/play?game=randomized",
    ),
    *(
        "/lab",
        "/lab/bounds",
        "/lab/arena",
        "/lab/noise",
        "/lab/experts",
        "/lesson/guide",
        "/lesson/worksheet",
    ),
    *(f"/lesson/{name}" for name in STEPS),
]
LOOKS = {
    "light projector": {"color_scheme": "light", **PROJECTOR},
    "dark phone": {"color_scheme": "dark", **PHONE},
}


def check(page):
    expect(page.locator("h1").first).to_be_attached()
    page.wait_for_load_state("networkidle")
    page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({preload: false})")["violations"]
    assert [
        (rule["id"], [(node["html"][:150], node["failureSummary"]) for node in rule["nodes"][:3]])
        for rule in found
    ] == []
    assert not scrolls_sideways(page)


@pytest.fixture(params=LOOKS)
def look(request):
    return {**LOOKS[request.param], "reduced_motion": "reduce"}


@pytest.mark.parametrize("path", PAGES)
def test_axe_finds_nothing(visit, look, path):
    check(visit(path, **look))


def test_axe_finds_nothing_as_a_game_a_trick_and_a_table_go_on(visit, look):
    page = visit("/play?seat=paul&chips=4&lies=0", **look)
    page.get_by_role("textbox").fill("1")
    for name in ("Hint", "Split", "Outcome 1"):
        button(page, name).click()
        check(page)
    expect(button(page, "Retry from here")).to_be_visible()
    check(page)
    for path in ("/games", "/play?seat=watch", "/trick"):
        page.goto(path)
        check(page)
    button(page, "I have my number").click()
    while not page.get_by_test_id("result").count():
        check(page)
        page.keyboard.press("y")
    check(page)
    page.goto("/lab/experts")
    page.locator("input[type=file]").set_input_files(AXE.parents[2] / "static" / "lab" / "example.csv")
    expect(page.locator(".felt")).to_be_visible()
    check(page)


def test_axe_finds_nothing_in_a_room(visit, server, look):
    wall = visit("/class", **look)
    button(wall, "Open a room").click()
    phone = visit(f"/join/{wall.get_by_test_id('room-code').inner_text()}", **look)
    check(phone)
    phone.get_by_label("Nickname").fill("Ada")
    steps = [
        *(
            (phone, "Join"),
            (wall, "Members"),
            (wall, "Start: The class is Carol"),
            (phone, "Predict 1"),
            (wall, "Reveal"),
        ),
        *((wall, "Activities"), (wall, "Start: Beat the bound"), (wall, "Activities")),
        *(
            (wall, "Start: The class are the experts"),
            (wall, "Ask the class"),
            (phone, "Yes"),
            (wall, "Reveal"),
        ),
    ]
    for page, name in steps:
        button(page, name).click()
        check(wall)
        check(phone)


@pytest.fixture(scope="module")
def fox(tmp_path_factory):
    with firefox.launched(tmp_path_factory.mktemp("firefox")) as browser:
        yield browser


def test_firefox_draws_every_page_at_phone_width(fox, server):
    for path in PAGES:
        fox.visit(server.url + path, 360, 740)
        fox.find("h1")
        assert fox.evaluate("document.documentElement.scrollWidth <= innerWidth")["value"], path
    assert fox.errors == []


def test_firefox_plays_a_game_and_votes_in_a_room(fox, server):
    fox.visit(f"{server.url}/play?seat=paul&chips=2&lies=0", 1920, 1080)
    for selector, text in [(".chip", "2"), ("button", "Split"), ("button", "Outcome 1")]:
        fox.click(selector, text)
    fox.find("[data-testid=result]", "You forced 1 mistake")
    teacher = Teacher(server.url)
    teacher.step("start", activity="majority")
    fox.visit(f"{server.url}/join/{teacher.code}", 360, 740)
    fox.click("input")
    fox.evaluate("document.execCommand('insertText', false, 'Ada')")
    fox.click("button", "Join")
    fox.click("button", "Predict 1")
    fox.find("[role=status]", "Your vote is in")
    assert teacher.step("reveal")["poll"]["tally"] == [0, 1] and fox.errors == []
