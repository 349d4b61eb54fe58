"""The play page in a real browser."""

from statistics import median

from playwright.sync_api import expect, sync_playwright

from tests.benchmarks.measure import fresh_server, ms, quantile
from tests.browser.pages import button
from tests.browsers import launch

# From the stepper's click until a future has changed and the page is laid out again.
NUDGE = """async () => {
  const shown = () => document.querySelector("[data-testid=future-1]").textContent;
  await new Promise((done) => setTimeout(done, 60));
  const [before, began] = [shown(), performance.now()];
  document.querySelector("[aria-label='One more from B0']").click();
  for (let turns = 0; shown() === before; turns++) await (turns < 50 ? null : new Promise(requestAnimationFrame));
  document.body.offsetHeight;
  return (performance.now() - began) / 1000;
}"""
FRAMES = """(seconds) => new Promise((done) => {
  const stamps = [];
  const frame = (now) => {
    stamps.push(now / 1000);
    if (stamps.at(-1) - stamps[0] < seconds) requestAnimationFrame(frame);
    else done(stamps.slice(1).map((stamp, index) => stamp - stamps[index]));
  };
  requestAnimationFrame(frame);
})"""
WEIGHT = """() => ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
  .reduce((bytes, entry) => bytes + entry.encodedBodySize, 0)"""


def run():
    with fresh_server() as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(base_url=server.url, viewport={"width": 1366, "height": 768})
        page.goto("/play", wait_until="networkidle")
        yield "the play page as sent, font and all", f"{page.evaluate(WEIGHT) / 1000:.1f} KB", "100 KB"
        for chips, lies in (("300", 2), ("2^100", 16)):
            page.goto(f"/play?seat=paul&chips={chips}&lies={lies}&game=ulam")
            expect(page.get_by_test_id("par")).not_to_have_text("…")
            if lies > 2:
                button(page, "Exact numbers").click()
            page.context.set_offline(True)
            times = [page.evaluate(NUDGE) for _ in range(40)]
            page.context.set_offline(False)
            yield (
                f"moving a chip to the new futures, offline, N = {chips}: p50 / worst",
                f"{ms(median(times))} / {ms(max(times))}",
                "16.7 ms",
            )
        page.goto("/play?seat=watch&chips=300&lies=3")
        page.wait_for_load_state("networkidle")
        gaps = page.evaluate(FRAMES, 10)
        assert page.locator(".crowd").get_attribute("data-chips") == "300"
        yield (
            "frames a second with 300 chips moving, and the p95 frame",
            f"{len(gaps) / sum(gaps):.1f}, {ms(quantile(gaps, 0.95))}",
            "60",
        )
