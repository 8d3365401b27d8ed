"""What an old browser gets, and what anyone gets when a page fails to load or to draw."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.blackjack_page import press, shows
from tests.support.browsers import serious_faults, visit

# The lint reads only our own source. Taking these away also catches a library that needs one.
WITHOUT_NEW_BUILT_INS = """
for (const name of "at findLast findLastIndex toReversed toSorted toSpliced with".split(" "))
  delete Array.prototype[name];
for (const name of ["union", "intersection", "difference"]) delete Set.prototype[name];
for (const name of ["timeout", "any"]) delete AbortSignal[name];
delete String.prototype.at;
delete Object.hasOwn;
delete Object.groupBy;
delete Promise.withResolvers;
delete URL.canParse;
delete AbortSignal.prototype.throwIfAborted;
delete window.structuredClone;
delete window.requestIdleCallback;
delete window.BroadcastChannel;
"""


@pytest.fixture
def old(page):
    page.add_init_script(WITHOUT_NEW_BUILT_INS)
    return page


def heading(page, name):
    return page.get_by_role("heading", name=name)


def test_an_old_browser_joins_a_poker_night_from_the_lobby_and_watches_it(old, server):
    host = server.open("holdem")
    host.do("sit", seat=1, name="Ann")
    old.goto(server.url)
    old.get_by_role("button", name="Casinos").click()
    expect(old.get_by_role("radio", name="The Palms")).to_be_visible()
    press(old, "Close")
    old.get_by_label("Room code").fill(host.code)
    press(old, "Join")
    old.get_by_label("Your name").fill("Ben")
    old.keyboard.press("Enter")
    shows(old, "Ann")
    host.do("sit", seat=2, name="Cy")
    host.do("start_hand")
    shows(old, "Cy")
    old.goto(f"{server.url}/r/{host.code}/tv")
    shows(old, "Ann", "Cy")


def test_every_other_page_says_that_it_needs_a_newer_browser(old, server):
    visit(old, server.open("blackjack"), "blackjack")
    expect(heading(old, "Blackjack needs a newer browser")).to_be_visible()
    for path in ("/lab", "/drills", "/review"):
        old.goto(server.url + path)
        expect(heading(old, "needs a newer browser")).to_be_visible()
    old.get_by_role("link", name="Go to the lobby").click()
    shows(old, "Host a poker night")


def test_scripts_that_never_arrive_leave_a_message_and_a_way_on(page, server):
    page.route(re.compile(r"\.js$"), lambda route: route.abort())
    page.goto(server.url)
    message = page.get_by_role("main")
    expect(message).to_contain_text("Feltside has not started")
    message.evaluate("main => main.getAnimations().forEach(wait => wait.finish())")
    expect(message).to_have_css("opacity", "1")
    page.unroute_all()
    page.get_by_role("link", name="Try again").click()
    shows(page, "Play blackjack")


def test_a_screen_that_fails_to_load_says_so_and_back_leaves_it(page, server):
    page.route(re.compile("/DrillsPage"), lambda route: route.abort())
    page.goto(server.url)
    press(page, "More")
    page.locator("a[href='/drills']").click()
    expect(heading(page, "This screen could not be loaded")).to_be_visible()
    assert serious_faults(page) == []
    page.go_back()
    shows(page, "Play blackjack")


def test_a_screen_that_fails_to_draw_says_so_and_reloads(page, server):
    page.route("**/api/casinos", lambda route: route.fulfill(json=[{"id": "palms"}]))
    page.goto(server.url)
    page.get_by_role("button", name="Casinos").click()
    expect(heading(page, "This screen could not be drawn")).to_be_visible()
    page.unroute_all()
    press(page, "Reload")
    shows(page, "Play blackjack")
