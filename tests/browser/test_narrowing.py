"""Par narrows while it is in sight."""

import pytest
from playwright.sync_api import expect

HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.mark.parametrize(
    ("path", "figure"), [("/play?chips=8&lies=1", "par"), ("/analysis?bins=8,0", "value")]
)
def test_par_narrows_only_while_the_page_shows(visit, path, figure):
    page, waiting = visit("/healthz"), []

    def answer(route, **bounds):
        found = route.fetch(url=route.request.url.replace("classroom.test", "127.0.0.1")).json()
        route.fulfill(json=found | (bounds and bounds | {"value": None, "narrowing": True}))

    def hold_longer(route):
        if route.request.post_data_json.get("longer"):
            waiting.append(route)
        else:
            answer(route, lower=2, upper=6)

    def search(number):
        for _ in range(750):
            if len(waiting) < number:
                page.wait_for_timeout(20)
        return waiting[number - 1]

    page.route("**/api/solve", hold_longer)
    page.goto(path)
    expect(page.get_by_test_id(figure)).to_have_text("2–6")
    answer(search(1), lower=4, upper=6)
    expect(page.get_by_test_id(figure)).to_have_text("4–6")
    search(2)
    with page.expect_event("requestfailed"):
        page.evaluate(HIDE, True)
    page.evaluate(HIDE, False)
    answer(search(3))
    expect(page.get_by_test_id(figure)).to_have_text("5")
    assert len(waiting) == 3
