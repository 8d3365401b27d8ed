"""The coach at a blackjack table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pressing import press_when_ready
from tests.support import layout
from tests.support.browsers import scrolls_sideways, serious_faults, visit
from tests.support.server import accepted, eventually

PROFILE = "a-profile-of-the-coach-tests"
# In the order of the deal: player, upcard, player, hole card, and then the draws.
SIXTEEN_AGAINST_TEN = ["TS", "KD", "6H", "9C"]
ELEVEN_AGAINST_SIX = ["5S", "6D", "6H", "TC", "2D", "4C"]
STANDING_ON_ELEVEN = re.compile(r"Standing costs \$8\.\d\d on average, compared with doubling")


@pytest.fixture(scope="module", autouse=True)
def warm(server):
    """The first answer waits for compilation, which may outlast a page's patience."""
    accepted(server.http.post("/api/analysis/drill", json={"kind": "hard"}))


def dealt(page, server, cards, **settings):
    """A player at a new table, with these cards dealt and the turn on their screen."""
    player = server.open("blackjack", stacked_cards=cards, **settings)
    player.do("sit", seat=4)
    player.do("set_service", wanted=False)
    player.do("deal")
    visit(page, player, "blackjack")
    expect(coach(page)).to_be_visible()
    return player


def coach(page):
    return page.get_by_role("region", name="Coach")


def press(page, name):
    """A button ignores presses for a moment after the decision changes."""
    ready = ":not([aria-busy], [aria-disabled])"
    press_when_ready(page.get_by_role("button", name=name, exact=True), ready)


def choose(page, option):
    page.get_by_role("button", name="Coach options").click()
    page.get_by_role("menu").get_by_text(option).click()


def test_a_hint_is_given_only_when_asked_for(page, server):
    dealt(page, server, [*SIXTEEN_AGAINST_TEN, "AD"])
    expect(coach(page).get_by_role("button", name="Hint")).to_be_visible()
    expect(coach(page)).not_to_contain_text("Basic strategy")

    page.keyboard.press("c")
    expect(coach(page)).to_contain_text("Basic strategy: Hit")
    expect(coach(page)).to_contain_text("16 must risk a card")
    values = [r"Hit .\$5\.35", r"Stand .\$5\.41", r"Double .\$10\.69"]
    expect(coach(page).get_by_role("listitem")).to_have_text([*map(re.compile, values)])
    assert serious_faults(page) == []

    press(page, "Hit")
    expect(coach(page)).to_contain_text("Hitting is right")
    expect(coach(page).get_by_role("button", name="Hint")).to_be_visible()
    expect(coach(page).get_by_role("listitem")).to_have_count(0)


def test_a_play_that_the_cards_left_make_better_is_no_mistake(page, server):
    dealt(page, server, ["TS", "KD", "2H", "9C", "4D"])
    choose(page, "Always on")
    expect(coach(page)).to_contain_text("Hard 12 against a 10")
    press(page, "Hit")
    expect(coach(page)).to_contain_text("Basic strategy: Hit")
    expect(coach(page)).to_contain_text("With the cards that are left, standing is better")
    press(page, "Stand")
    expect(coach(page)).to_contain_text("Well spotted")


def test_insurance_is_advised_on(page, server):
    dealt(page, server, ["TS", "AD", "9H", "7C"])
    press(page, "Hint")
    expect(coach(page)).to_contain_text("Basic strategy: No insurance")
    page.get_by_role("button", name="Insure for $5").click()
    expect(coach(page)).to_contain_text(re.compile(r"Taking insurance costs \$0\.39"))
    page.set_viewport_size(layout.SIZES["short phone"])
    expect(coach(page)).to_contain_text("Should not insure")


def test_a_mistake_is_costed_and_kept_in_the_record_across_tables(page, server):
    page.goto(f"{server.url}/review#{PROFILE}")
    page.get_by_role("button", name="Use this record").click()
    dealt(page, server, ELEVEN_AGAINST_SIX, profile=PROFILE)
    press(page, "Stand")
    expect(coach(page)).to_contain_text(STANDING_ON_ELEVEN)
    cost = re.search(r"\$8\.\d\d", coach(page).inner_text())[0]
    assert serious_faults(page) == []

    second = dealt(page, server, ["KS", "9D", "QH", "JC"], profile=PROFILE)
    press(page, "Stand")
    expect(coach(page)).to_contain_text("Standing is right")
    choose(page, "Review my play")
    expect(page.get_by_role("region", name="Accuracy")).to_contain_text("Accuracy50%")
    expect(page.get_by_role("region", name="Costliest mistakes")).to_contain_text(cost)
    page.get_by_role("link", name="My table").click()
    expect(page).to_have_url(f"{server.url}/r/{second.code}")


def test_play_goes_on_while_the_coach_warms_up_and_is_graded_afterwards(page, server):
    held = []
    page.route("**/api/analysis/advice", lambda route: held.append(route))
    player = dealt(page, server, ELEVEN_AGAINST_SIX)
    press(page, "Hint")
    expect(coach(page)).to_contain_text("Warming up")
    press(page, "Stand")
    expect(page.get_by_role("button", name="New Game")).to_be_visible()
    assert player.view["round"]["settled"]

    (question,) = held
    question.continue_()
    expect(coach(page)).to_contain_text(STANDING_ON_ELEVEN)


def test_neither_a_neighbour_nor_the_timer_is_graded(page, server):
    cards = ["5S", "5H", "6D", "6S", "6H", "TC", "2D"]
    player = server.open("blackjack", stacked_cards=cards, act_seconds=3, bet_seconds=600)
    neighbour = player.invite("Neighbour")
    player.do("sit", seat=1)
    neighbour.do("sit", seat=2)
    visit(page, player, "blackjack")
    expect(coach(page)).to_be_visible()
    player.do("deal")
    with page.expect_response("**/api/analysis/advice"):
        neighbour.do("deal")
    eventually(lambda: (player.view["turn"] or {}).get("seat") != 1)
    neighbour.attempt("stand")

    expect(page.get_by_role("img", name="2 of diamonds")).to_be_visible()
    expect(coach(page)).not_to_contain_text("Standing")


def test_the_count_is_shown_or_quizzed(page, server):
    dealt(page, server, ELEVEN_AGAINST_SIX)
    choose(page, "Show the count")
    expect(coach(page)).to_contain_text("Running +3 True +0.5")
    choose(page, "Quiz me on the count")
    expect(coach(page)).not_to_contain_text("+3")

    press(page, "Stand")
    page.get_by_label("Running count").fill("+2")
    page.get_by_label("True count").fill("0")
    page.get_by_role("button", name="Check my count").click()
    expect(coach(page)).to_contain_text("Running count+3You said +2True count+0.5Right")


def test_a_coach_that_is_off_says_nothing_even_after_a_reload(page, server):
    dealt(page, server, ELEVEN_AGAINST_SIX)
    choose(page, "Coach off")
    page.reload()
    press(page, "Stand")
    expect(page.get_by_role("button", name="New Game")).to_be_visible()
    expect(coach(page)).to_have_text("Coach Off")


def test_on_the_narrowest_phone_the_strip_opens_into_the_whole_advice(new_page, server):
    page = new_page({"width": 320, "height": 640})
    dealt(page, server, SIXTEEN_AGAINST_TEN)
    press(page, "Hint")
    summary = coach(page).get_by_role("button", name="Play: Hit")
    expect(summary).to_be_visible()
    assert not scrolls_sideways(page)
    assert serious_faults(page) == []

    summary.click()
    sheet = page.get_by_role("dialog", name="Hard 16 against a 10")
    expect(sheet.get_by_role("listitem")).to_have_count(3)
    assert serious_faults(page) == []
