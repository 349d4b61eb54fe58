import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browsers import by_name, launch

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    """If no browser can be started, these tests fail. They are never skipped."""
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser, server):
    """Open a page as a new person. The test fails on a script error or a breach of the security policy."""
    contexts, errors = [], []

    def open_page(path, on=server, **options):
        contexts.append(browser.new_context(base_url=by_name(on.url), **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", lambda said: "Content Security Policy" in said.text and errors.append(said.text))
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors
