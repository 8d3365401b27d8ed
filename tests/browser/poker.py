"""What people do at a poker night's screens, and what they see there."""

from playwright.sync_api import expect

from tests.browser.pressing import press_when_ready
from tests.support.browsers import PHONE, scrolls_sideways, serious_faults, visit

RED, BLACK = "rgb(255, 47, 47)", "rgb(0, 0, 0)"
LEVELS = [
    {"small_blind": 500, "big_blind": 1000, "length": 20},
    {"small_blind": 1500, "big_blind": 3000, "big_blind_ante": 3000, "length": 20},
    {"is_break": True, "length": 10},
    {"small_blind": 7500, "big_blind": 15_000, "big_blind_ante": 15_000, "length": 20},
]


def _in_reach(page, name):
    in_reach = page.locator("button:not([inert], [inert] *)")
    return page.get_by_role("button", name=name, exact=True).and_(in_reach)


def button(page, name):
    """In the topmost dialog if one is open, and only once it takes presses."""
    return _in_reach(page, name).and_(page.locator(":not([aria-busy])"))


def press(page, name):
    press_when_ready(_in_reach(page, name))


def dialog(page, title):
    return page.get_by_role("dialog", name=title, exact=True)


def finish(page, name):
    """Presses a dialog's last button, and waits for the table."""
    press(page, name)
    expect(page.get_by_role("dialog")).to_have_count(0)


def choose(page, item):
    press(page, "Table menu")
    page.get_by_role("menu").get_by_text(item, exact=True).click()


def says(page, text):
    expect(page.locator(".poker-headline > p")).to_contain_text(text)


def plate(page, seat):
    return page.locator(f"main [data-seat='{seat}'] .poker-plate")


def tap_seat(page, seat):
    plate(page, seat).click()


def shows_stacks(page, *stacks):
    expect(page.locator("main .poker-stack")).to_have_text(list(stacks))


def pick_winner(page, name):
    """For the pot that is being asked about."""
    says(page, "Who wins?")
    page.locator("main .poker-plate", has_text=name).click()


def open_on(page, member):
    visit(page, member, "holdem")
    expect(page.locator(".poker")).to_be_visible()
    return page


def watch(page, member):
    page.goto(f"{member.server.url}/r/{member.code}/tv")
    expect(page.locator(".poker")).to_be_visible()
    return page


def new_phone(new_page):
    return new_page(viewport=PHONE, has_touch=True)


def seated(server, *stacks, **settings):
    """A host's table of Ann, Ben, Cleo and Dev, as many as there are stacks."""
    host = server.open("holdem", **settings)
    for seat, (name, stack) in enumerate(zip(["Ann", "Ben", "Cleo", "Dev"], stacks), 1):  # noqa: B905
        host.do("sit", seat=seat, name=name, stack=stack)
    return host


def to_showdown(host):
    while turn := host.view["turn"]:
        host.do("call" if turn["to_call"] else "check")


def looks_right(page):
    assert serious_faults(page) == []
    assert not scrolls_sideways(page)
