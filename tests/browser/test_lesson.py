import re

import pytest
from playwright.sync_api import expect

from chipgame.lesson.steps import STEPS
from tests.browser.pages import button, chip, expect_score, predict, scrolls_sideways
from tests.browsers import PHONE, PROJECTOR

OVERFLOWING = "all => all.filter(each => each.scrollWidth > each.clientWidth + 1).map(each => each.outerHTML)"
ASTRAY = """(all, frame) => all.filter(each => {
  const [inner, outer] = [each, each.closest(frame)].map(element => element.getBoundingClientRect());
  return inner.left < outer.left || inner.right > outer.right || inner.top < outer.top;
}).map(each => each.outerHTML)"""


def press(page, name):
    button(page, name).click()


def says(page, text):
    expect(page.get_by_test_id("point")).to_contain_text(text)


def split(page, *counts):
    """Type how many of each bin that holds chips say 1, and wait for Carol's mistake."""
    score = int(page.get_by_test_id("score").inner_text())
    for field, count in zip(page.locator(".stepper input[inputmode]").all(), counts, strict=True):
        field.fill(str(count))
    press(page, "Split")
    expect_score(page, score + 1)


@pytest.mark.parametrize("screen", [PROJECTOR, PHONE], ids=["projector", "phone"])
def test_a_clicker_reaches_every_step_without_a_reload_and_each_fits(visit, screen):
    page = visit("/lesson", **screen)
    if screen is PROJECTOR:
        press(page, "Projector")
    page.evaluate("window.unloaded = false")
    for step in STEPS.values():
        page.keyboard.press("PageDown")
        expect(page.get_by_role("heading", level=1)).to_have_text(step.title)
        expect(page.locator(".stage :is(.rim, .card)").first).to_be_visible()
        assert page.url.endswith(f"/lesson/{step.name}")
        assert not scrolls_sideways(page), step.name
        assert screen is PHONE or page.evaluate("document.documentElement.scrollHeight") <= 1080, step.name
    assert page.evaluate("window.unloaded") is False


def test_arrows_links_and_the_back_button_keep_the_full_screen(visit):
    page = visit("/lesson/heads", **PROJECTOR)
    press(page, "Full screen")
    page.keyboard.press("ArrowRight")
    page.get_by_role("link", name="Next").click()
    expect(page).to_have_url(re.compile("/sharing$"))
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text(STEPS["futures"].title)
    page.keyboard.press("PageUp")
    expect(page).to_have_url(re.compile("/heads$"))
    assert page.evaluate("document.fullscreenElement !== null")


def test_halving_costs_three_mistakes(visit):
    page = visit("/lesson/halving", **PHONE)
    predict(page, (1, 2, 3))
    says(page, "8 → 4 → 2 → 1")


def test_a_split_moves_the_counters_until_every_future_is_covered(visit):
    page = visit("/lesson/sharing", **PROJECTOR)
    chip(page, 1).click()
    says(page, "8 + 24 = 32, with 8 futures bare")
    expect(page.locator(".cells .bare")).to_have_count(8)
    press(page, "Halve")
    says(page, "16 + 16 = 32, and every future is covered")
    expect(page.locator(".counter")).to_have_count(32)


def test_a_lopsided_split_leaves_less_than_half_of_carols_weight(visit):
    page = visit("/lesson/upper", **PROJECTOR)
    split(page, 1)
    says(page, "W8 was 144, and W7 is 23: less than half")


def test_an_empty_split_that_cannot_cost_a_mistake_says_why(visit):
    page = visit("/lesson/upper")
    split(page, 0)
    says(page, "W8 was 144, and W7 is 16")
    press(page, "Split")
    says(page, "No mistake, and no chip moved")
    expect_score(page, 1)


def test_a_level_split_that_wastes_the_pennies_is_not_called_a_tilt(visit):
    page = visit("/lesson/pennies")
    for counts in ((8,), (4, 4), (1, 8)):
        split(page, *counts)
    says(page, "Round 3 was level, but it spent too many pennies. Carol left you (3, 1)")


def test_the_best_split_of_29_chips_holds_only_a_perfect_carol_to_seven(visit):
    page = visit("/lesson/parity")
    press(page, "Halve")
    says(page, "127 against 134 is the best")
    says(page, "at most 7 from a perfect Carol")


def test_a_game_outlasts_a_double_click_a_turn_of_the_page_back_and_a_reload(visit):
    page = visit("/lesson/bins")
    predict(page, [1])
    button(page, "Predict 1").dblclick(delay=60)
    expect_score(page, 2)
    for away, back in (
        (lambda: page.keyboard.press("PageDown"), lambda: page.keyboard.press("PageUp")),
        (lambda: page.get_by_role("link", name="Next").click(), page.go_back),
        (lambda: page.goto("/lesson/guide"), page.go_back),
    ):
        away()
        expect(page.get_by_test_id("score")).to_have_count(0)
        back()
        expect_score(page, 2)
    page.reload()
    expect_score(page, 2)
    predict(page, [3])


@pytest.mark.parametrize(
    ("name", "following"), [("upper-proof", "pennies"), ("packing", "coin"), ("continuous", "sandbox")]
)
def test_the_arrows_turn_the_page_after_a_slider_is_dragged(visit, name, following):
    page = visit(f"/lesson/{name}")
    page.get_by_role("slider").click()
    page.keyboard.press("ArrowRight")
    expect(page).to_have_url(re.compile(f"/{following}$"))


def test_the_arrows_still_move_a_slider_that_the_keyboard_is_on(visit):
    page = visit("/lesson/packing")
    page.get_by_role("slider").press("ArrowRight")
    expect(page.get_by_text("N = 13")).to_be_visible()


def test_back_returns_to_the_sandboxs_last_start(visit):
    page = visit("/lesson/sandbox?chips=16&lies=1")
    says(page, "exactly 7")
    page.get_by_label("Chips, N").fill("4")
    button(page, "Run both proofs").dblclick()
    says(page, "exactly 4")
    page.go_back()
    says(page, "exactly 7")
    expect(page.get_by_label("Chips, N")).to_have_value("16")


@pytest.mark.parametrize("screen", [PROJECTOR, PHONE], ids=["projector", "phone"])
def test_pauls_table_and_the_futures_headings_hold_their_text_in_a_wide_font(visit, screen):
    page = visit("/lesson/lower-proof", **screen)
    widen = "document.body.style.font = '1rem DejaVu Sans, Verdana'"
    page.evaluate(widen)
    for made in range(1, 8):
        press(page, f"Weigh round {made}")
    says(page, "Paul forces 7 mistakes")
    assert page.eval_on_selector_all(".checks, .checks :is(th, td)", OVERFLOWING) == []
    assert page.eval_on_selector_all(".handful", ASTRAY, ".checks") == []
    page.goto("/lesson/sharing")
    page.evaluate(widen)
    expect(page.locator(".half")).to_have_count(2)
    assert page.eval_on_selector_all(".half", ASTRAY, ".cells") == []


def test_carols_proof_closes_only_past_the_bound(visit):
    page = visit("/lesson/upper-proof", **PROJECTOR)
    page.get_by_role("slider").fill("7")
    says(page, "Not yet")
    page.get_by_role("slider").fill("8")
    says(page, "BW makes at most 7 mistakes")


def test_a_tilted_balance_is_traced_to_its_round(visit):
    page = visit("/lesson/pennies", **PROJECTOR)
    split(page, 7)
    says(page, "Round 1 was not level")
    press(page, "Start again")
    expect_score(page, 0)


def test_walking_a_line_to_its_end_unfolds_the_tree(visit):
    page = visit("/lesson/tree", **PROJECTOR)
    expect(page.locator(".tree path.shown")).to_have_count(2)
    for made, side in enumerate("1011001", 1):
        page.keyboard.press(side)
        expect(page.locator(".tally")).to_contain_text(str(made))
    says(page, "all 128 lines, and none is shorter than 7")
    expect(page.locator(".tree path.shown")).to_have_count(254)
    page.locator(".tree").click()
    expect(page.locator(".tally")).to_have_text("0 mistakes")


def test_the_race_ends_with_both_scores(visit):
    page = visit("/lesson/rivals", **PROJECTOR)
    page.get_by_label("Speed").select_option("16")
    press(page, "Play")
    says(page, "BW makes 8, and Weighted Majority 9")
    expect(page.locator(".pips b")).to_have_text(["8", "9"])


def test_continuous_experts_pour_from_the_position_in_the_address(visit):
    page = visit("/lesson/continuous?bins=4,0,0", **PROJECTOR)
    press(page, "Halve")
    expect(page.locator(".vat span")).to_have_text(["2", "2", "0", ""])
    press(page, "Run")
    expect(page.get_by_test_id("point").locator(".whole").first).to_have_text("59/16")


def test_the_sandbox_owns_up_to_a_gap_and_refuses_nonsense(visit):
    page = visit("/lesson/sandbox?chips=4&lies=3", **PROJECTOR)
    says(page, "The proofs do not meet. They leave 8 to 9. The solver finds exactly 8")
    page.get_by_label("Chips, N").fill("lots")
    press(page, "Run both proofs")
    expect(page.get_by_role("alert")).to_contain_text("whole number")
    page.get_by_label("Chips, N").fill("1e6")
    press(page, "Run both proofs")
    says(page, "The proofs meet")
    assert page.url.endswith("?chips=1e6&lies=3")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("name", ["guide", "worksheet", "answers"])
def test_each_sheet_prints_on_one_page(visit, name, paper):
    printed = visit(f"/lesson/{name}").pdf(format=paper)
    assert len(re.findall(rb"/Type /Page\b", printed)) == 1
