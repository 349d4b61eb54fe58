import re

import pytest
from playwright.sync_api import expect

from chipgame.lesson.steps import STEPS
from tests.browser.pages import button, chip, expect_score, predict, scrolls_sideways
from tests.browsers import PHONE, PROJECTOR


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
