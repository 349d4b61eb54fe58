import csv
import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.browsers import PHONE
from tests.learning.example import example_csv

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.querySelector("h1").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def downloaded(page, name):
    with page.expect_download() as download:
        press(page, name)
    return download.value.path().read_text("utf-8-sig")


def choose(page, text, name="table.csv"):
    page.get_by_label("Choose a table").set_input_files(
        {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
    )


def test_the_keyboard_finds_a_point_and_plays_it(visit):
    page = visit("/lab/bounds?from=20&to=40&lies=1&at=28")
    page.get_by_role("slider").press("ArrowRight")
    expect(page.get_by_role("heading", name="N = 29, k = 1")).to_be_visible()
    expect(page.get_by_test_id("exact")).to_have_text("7")
    expect(page).to_have_url(re.compile("at=29"))
    page.get_by_role("slider").press("Enter")
    expect(page.get_by_role("heading", level=1)).to_contain_text("29 chips")


def test_a_click_on_a_marked_point_plays_it(visit):
    page = visit("/lab/bounds?from=2&to=2048&lies=1")
    page.locator(".chart circle[fill=none]").last.click(force=True)
    expect(page.get_by_role("heading", level=1)).to_contain_text("1,093 chips")


def test_a_finger_chooses_a_point_before_it_plays_it(visit):
    page = visit("/lab/bounds?from=2&to=2048&lies=1", **PHONE)
    ring = page.locator(".chart circle[fill=none]").last
    ring.tap(force=True)
    expect(page.get_by_role("heading", name="N = 1,093")).to_be_visible()
    ring.tap(force=True)
    expect(page.get_by_role("heading", level=1)).to_contain_text("1,093 chips")


def test_the_chart_downloads_as_files_that_stand_alone(visit):
    page = visit("/lab/bounds?from=1&to=8&lies=3", color_scheme="dark")
    expect(page.get_by_text("Every exact value is proved")).to_be_visible()
    text = downloaded(page, "Download SVG")
    drawing = ElementTree.fromstring(text)
    assert drawing.find("{*}metadata").text == "chipgame-bounds-chart v1"
    assert len(drawing.findall(".//{*}polyline")) == 5
    assert "var(" not in text
    rows = list(csv.DictReader(downloaded(page, "Download CSV").splitlines()))
    assert (rows[3]["chips"], rows[3]["exact"], rows[3]["ebw"]) == ("4", "8", "9")


@pytest.mark.parametrize("pair", ["Random against Random", "Exact solver against Halving"])
def test_a_cell_of_the_arena_opens_a_game_that_ends_with_its_score(visit, pair):
    page = visit("/lab/arena?chips=5&lies=1&seed=3")
    cell = page.get_by_title(f"{pair}:")
    score = cell.get_attribute("data-score")
    cell.click()
    page.get_by_label("Speed").select_option("16")
    expect(page.get_by_test_id("result")).to_be_visible()
    expect(page.get_by_test_id("score")).to_have_text(score)


def test_one_corrupt_label_breaks_only_the_bare_learner_and_the_link_keeps_it(visit):
    page = visit("/lab/noise")
    expect(page.get_by_test_id("bare")).to_contain_text("Holding")
    page.locator(".example").nth(1).click()
    expect(page.get_by_test_id("bare")).to_contain_text("Broken")
    expect(page).to_have_url(re.compile("corrupt=2"))
    page.reload()
    for name, verdict in (("bare", "Broken"), ("c_bin", "Holding"), ("c_exp", "Holding")):
        expect(page.get_by_test_id(name)).to_contain_text(verdict)
    copies = page.locator(".copies").first.get_by_role("listitem")
    page.get_by_label("Round", exact=True).fill("1")
    expect(copies).to_have_count(1)
    press(page, "Step")
    expect(copies).to_have_count(2)


def test_a_table_dropped_on_the_front_page_is_run_replayed_and_exported(visit):
    page = visit("/lab")
    expect(page.get_by_text("drop a CSV")).to_be_visible()
    page.evaluate(DROP, ["weather.csv", example_csv()])
    expect(page.get_by_text("is hindsight")).to_be_visible()
    expect(page.locator(".chip", has_text="satellite")).to_be_visible()
    rows = list(csv.DictReader(downloaded(page, "Export the predictions").splitlines()))
    page.get_by_label("Round", exact=True).fill("79")
    press(page, "Step")
    expect(page.get_by_test_id("score")).to_have_text(str(sum(row["bw"] != row["outcome"] for row in rows)))


def test_a_wrong_cell_loses_no_choice_and_names_stay_text(visit):
    page = visit("/lab/experts")
    choose(page, "day,<b>a</b>,b,outcome\n<i>Mon</i>,1,0,1\nTue,1,1,0\nWed,1,maybe,1\n")
    expect(page.get_by_role("alert")).to_contain_text("Row 4, column 'b'")
    page.get_by_label("at most: k").fill("0")
    press(page, "Run again")
    expect(page).to_have_url(re.compile("lies=0"))
    page.get_by_role("checkbox", name="b", exact=True).uncheck()
    press(page, "Run again")
    expect(page.get_by_text("break k = 0 in round 2")).to_be_visible()
    expect(page.locator(".chip")).to_have_text("<b>a</b>")
    expect(page.get_by_text("<i>Mon</i>", exact=True)).to_be_visible()
    choose(page, example_csv(), "another.csv")
    expect(page.get_by_text("Experts: 8 of 9")).to_be_visible()


@pytest.mark.parametrize(
    ("path", "drawn"),
    [
        ("", ".drop"),
        ("/bounds?from=2^99&to=2^100&lies=1", ".readout"),
        ("/arena", "a.bout"),
        ("/noise?learner=disjunctions&r=3&corrupt=2,5,9", ".copies li"),
        ("/experts?table=example&algorithm=binning", ".chip"),
    ],
)
def test_each_part_fits_a_phone(visit, path, drawn):
    page = visit(f"/lab{path}", **PHONE)
    expect(page.locator(drawn).first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
