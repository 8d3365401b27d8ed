"""Nights with real chips, and counting the taps at their screens."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.poker import LEVELS
from tests.poker.real_chips import CASE


def cash_night(server, **settings):
    return server.open("holdem", real_chips=True, in_money=True, chip_case=CASE, **settings)


def tournament(server, names=(), seats=9, **terms):
    terms = {"levels": LEVELS, **terms}
    host = server.open(
        "holdem",
        real_chips=True,
        seats=seats,
        buy_in_chips=50_000,
        chip_case=CASE,
        tournament=terms,
    )
    for name in names:
        host.do("add_player", name=name)
    return host


def players(member):
    return {each["name"]: each for each in member.view["real_chips"]["players"]}


def tables(member):
    """The names at each table."""
    found = {}
    for name, each in players(member).items():
        if each["table"]:
            found.setdefault(each["table"], []).append(name)
    return found


def row(page, name):
    return page.locator(".real-row").filter(has=page.get_by_text(name, exact=True))


def tap_name(page, name):
    row(page, name).locator(".real-who").click()


def mine(page):
    return page.get_by_role("region", name="Your night")


@contextmanager
def in_taps(page, taps):
    """The block must take exactly this many, and leave nothing open."""
    page.evaluate("() => { window.taps = 0; window.countTap ??= () => { window.taps += 1 } }")
    page.evaluate("addEventListener('click', countTap, true)")
    yield
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.evaluate("taps") == taps
