"""What a person does on a page."""

from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def chip(page, number):
    return page.locator(f'.chip[data-chip="{number}"]')


def expect_score(page, score):
    expect(page.get_by_test_id("score")).to_have_text(str(score))


def predict(page, scores, name="Predict 0"):
    """Press Carol's button once for each score that it should lead to."""
    for score in scores:
        button(page, name).click()
        expect_score(page, score)


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path().read_text("utf-8-sig")
