"""The review of a player's record, and the drills."""

import re
import uuid

import pytest
from playwright.sync_api import expect

from tests.support.browsers import scrolls_sideways, serious_faults
from tests.support.layout import faults_at_each_size
from tests.support.phone import play_rounds, seated
from tests.support.server import accepted

NARROWEST = {"width": 320, "height": 640}
ELEVEN_AGAINST_SIX = ["5S", "6D", "6H", "TC", "4D"]
TWENTY_AGAINST_NINE = ["KS", "9D", "QH", "JC"]


@pytest.fixture(scope="module", autouse=True)
def warm(server):
    """The first answer waits for compilation, which may outlast a page's patience."""
    accepted(server.http.post("/api/analysis/drill", json={"kind": "hard"}))


def record_of(server, *rounds):
    """The token of a new profile that stood in each of these rounds, at a table each."""
    profile = uuid.uuid4().hex
    for cards in rounds:
        player = server.open("blackjack", profile=profile, stacked_cards=cards)
        player.do("sit", seat=1)
        player.do("deal")
        player.do("stand")
    return profile


def adopt(page, server, profile):
    page.goto(f"{server.url}/review#{profile}")
    page.get_by_role("button", name="Use this record").click()


def nothing_to_review(page):
    return page.get_by_role("heading", name="No rounds to review yet")


def test_the_review_separates_mistakes_from_the_rest(page, server):
    profile = record_of(server, ELEVEN_AGAINST_SIX, *[TWENTY_AGAINST_NINE] * 11)
    adopt(page, server, profile)
    practice = page.get_by_role("region", name="Practice shoes")
    expect(practice).to_contain_text("Result+$10012 rounds, $120 bet")
    expect(page.get_by_text("House edge")).to_have_count(0)
    accuracy = page.get_by_role("region", name="Accuracy").get_by_role("listitem")
    expect(accuracy).to_contain_text(["Hard totals 0 of 1", "Pairs 11 of 11"])
    expect(page.get_by_text("Tipsy")).to_have_count(0)
    costliest = page.get_by_role("region", name="Costliest mistakes")
    expect(costliest).to_contain_text("Hard 11 against a 6")
    expect(costliest).to_contain_text("You chose Stand; the play is Double.")

    past = page.get_by_role("region", name="Past rounds")
    expect(past.get_by_role("listitem")).to_have_count(10)
    past.get_by_role("button", name="Older").click()
    expect(past.get_by_role("listitem")).to_contain_text(["Round 2", "Round 1"])
    past.get_by_text("1 mistake").click()
    expect(past.get_by_text("compared with doubling")).to_be_visible()

    drinker = seated(server.open("blackjack", profile=profile))
    for _ in range(4):
        drinker.do("order_drink", drink="old_fashioned")
        play_rounds(drinker, 1)
    page.reload()
    expect(page.get_by_text("4 rounds, $40 bet")).to_be_visible()
    expect(page.get_by_text("in 4 rounds. On average, the same bets and play")).to_be_visible()
    expect(page.get_by_role("img", name="Winnings, real and expected")).to_be_visible()
    expect(practice).to_contain_text("Result+$10012 rounds")
    expect(accuracy).to_contain_text(["Sober", "Tipsy"])
    assert serious_faults(page) == []
    assert faults_at_each_size(page, scrolls=True, within=".review-pair") == {}
    page.set_viewport_size(NARROWEST)
    assert not scrolls_sideways(page)


def test_a_link_is_adopted_only_when_confirmed_and_leaves_the_address_bar(page, server):
    profile = record_of(server, TWENTY_AGAINST_NINE)
    page.goto(f"{server.url}/review#{profile}")
    expect(page.get_by_role("dialog")).to_contain_text("record of 1 round")
    expect(page).to_have_url(f"{server.url}/review")
    page.get_by_role("button", name="Cancel").click()
    page.reload()
    expect(nothing_to_review(page)).to_be_visible()
    assert serious_faults(page) == []

    adopt(page, server, profile)
    page.reload()
    expect(page.get_by_text("1 round, $10 bet")).to_be_visible()

    page.evaluate("addEventListener('copy', event => { window.copied = event.target.value })")
    page.get_by_role("button", name="Copy my link").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("window.copied") == f"{server.url}/review#{profile}"


def test_a_link_that_was_cut_short_says_so(page, server):
    page.goto(f"{server.url}/review#4f2a")
    expect(page.get_by_text("That link is not whole").first).to_be_visible()
    expect(nothing_to_review(page)).to_be_visible()


def test_a_record_can_be_erased(page, server):
    adopt(page, server, record_of(server, TWENTY_AGAINST_NINE))
    page.get_by_role("button", name="Erase my record").click()
    page.get_by_role("dialog").get_by_role("button", name="Erase").click()
    expect(nothing_to_review(page)).to_be_visible()
    page.reload()
    expect(nothing_to_review(page)).to_be_visible()


def test_a_past_mistake_is_drilled_by_keyboard(page, server):
    adopt(page, server, record_of(server, ELEVEN_AGAINST_SIX))
    page.get_by_role("link", name="Practise").click()
    coach = page.get_by_role("region", name="Coach")
    expect(page.get_by_role("heading", name="Hard 11 against a 6")).to_be_visible()
    page.keyboard.press("h")
    expect(coach).to_contain_text(re.compile(r"Hitting costs \$3\.\d\d on average"))
    expect(coach).to_contain_text("0 of 1")

    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Double")).to_be_visible()
    page.keyboard.press("d")
    expect(coach).to_contain_text("Doubling is right")
    expect(coach).to_contain_text("1 of 2")


def test_each_drill_deals_its_kind_of_hand(new_page, server):
    page = new_page(NARROWEST)
    page.goto(f"{server.url}/drills?kind=mistakes")
    expect(page.get_by_role("heading", name="No mistakes to practise")).to_be_visible()
    for tab, hand in {"Hard": "Hard", "Soft": "Soft", "Pairs": "A pair of"}.items():
        page.get_by_role("tab", name=tab).click()
        expect(page.get_by_role("heading", name=re.compile(f"{hand} .* against"))).to_be_visible()
        assert not scrolls_sideways(page)

    page.get_by_role("button", name="Split").click()
    expect(page.get_by_role("region", name="Coach")).to_contain_text("Basic strategy:")
    assert not scrolls_sideways(page)
    assert serious_faults(page) == []
