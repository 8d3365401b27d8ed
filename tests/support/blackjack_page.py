"""Playing blackjack in a page, as a player would."""

from playwright.sync_api import expect

from tests.support.browsers import visit


def sit_down(page, server, cards="", seats=(4,), **settings):
    """A shoe deals to each box, the dealer, each box, the hole, and then the draws."""
    host = server.open("blackjack", stacked_cards=cards.split() or None, **settings)
    for seat in seats:
        host.do("sit", seat=seat)
    visit(page, host, "blackjack")
    return host


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def ready(page, name):
    """A button, once the cards have landed and it can be pressed."""
    found = button(page, name).and_(page.locator(":not([aria-busy], [aria-disabled])"))
    expect(found).to_be_visible()
    return found


def press(page, name):
    ready(page, name).click()


def choose(page, item):
    button(page, "Table menu").click()
    page.get_by_role("menuitem", name=item).click()


def shows(page, *lines):
    for line in lines:
        expect(page.get_by_text(line, exact=True).first).to_be_visible()


def cards_of(page, hand):
    cards = page.get_by_role("region", name=hand, exact=True).get_by_role("img")
    return cards.evaluate_all("cards => cards.map(card => card.getAttribute('aria-label'))")
