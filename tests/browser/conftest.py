import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browsers import AT_A_PERSONS_PACE, DESKTOP, WITHOUT_SECURE_CONTEXT, launch

expect.set_options(timeout=20_000)


# Not for the whole session: Playwright holds this thread's event loop while it runs.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        launched = launch(playwright)
        yield launched
        launched.close()


@pytest.fixture
def new_page(browser):
    """Opens a page on a device of its own. A script error or a blocked resource fails the test."""
    contexts, faults = [], []

    def note_error(error):
        # Firefox reports a socket that fails as an error of the page, and tests do stop servers.
        if "/socket" not in str(error):
            faults.append(str(error))

    def note_blocked(message):
        if "content security policy" in message.text.lower().replace("-", " "):
            faults.append(message.text)

    def open_page(viewport=DESKTOP, reduced_motion="reduce", **options):
        context = browser.new_context(viewport=viewport, reduced_motion=reduced_motion, **options)
        context.add_init_script(WITHOUT_SECURE_CONTEXT)
        context.add_init_script(AT_A_PERSONS_PACE)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", note_error)
        page.on("console", note_blocked)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()
