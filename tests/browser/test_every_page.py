"""Every page, in both themes, and in Firefox."""

from pathlib import Path

import pytest

from tests.browser import firefox
from tests.browser.pages import scrolls_sideways
from tests.browser.scenes import PAGES, SCENES, Stage
from tests.browsers import PHONE, PROJECTOR
from tests.servers import Teacher

pytestmark = pytest.mark.system

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
# What fades for a beat, as a round plays out, is no longer meant to be read.
HIDE_FADING = """() => {
  document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync(".sum.fallen, .hopped :is(.goal-flag, .goal) { visibility: hidden }");
}"""
LOOKS = {
    "light projector": {"color_scheme": "light", **PROJECTOR},
    "dark phone": {"color_scheme": "dark", **PHONE},
}


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("scene", SCENES)
def test_axe_finds_nothing(visit, server, scene, look):
    stage = Stage(visit, server, **LOOKS[look])
    for state, page in SCENES[scene](stage):
        stage.settled(page).evaluate(AXE.read_text(encoding="utf-8"))
        page.evaluate(HIDE_FADING)
        found = page.evaluate("axe.run({preload: false, resultTypes: ['violations']})")["violations"]
        assert [
            (rule["id"], [(node["html"][:150], node["failureSummary"]) for node in rule["nodes"][:3]])
            for rule in found
        ] == [], state
        assert not scrolls_sideways(page), state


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
    for selector, text in [(".chip[data-chip='2']", ""), ("button", "Split")]:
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
