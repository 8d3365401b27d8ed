"""A lesson, counting down a deck, a counter's coach and a test shoe."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.blackjack_page import button, press
from tests.support.browsers import scrolls_sideways, serious_faults, visit
from tests.support.layout import SIZES, faults_at_each_size
from tests.support.school import Pupil
from tests.support.server import Member, accepted


@pytest.fixture(scope="module", autouse=True)
def warm(server):
    """The first answer waits for compilation, which may outlast a page's patience."""
    accepted(server.http.post("/api/analysis/drill", json={"kind": "hard"}))


def enrolled(page, server):
    pupil = Pupil(server)
    page.add_init_script(f"localStorage['feltside.profile'] ??= '\"{pupil.profile}\"'")
    return pupil


def fits(page, **options):
    size = page.viewport_size
    assert faults_at_each_size(page, **{"scrolls": True} | options) == {}
    page.set_viewport_size(size)


def hi_lo(cards):
    names = cards.evaluate_all("cards => cards.map(card => card.ariaLabel)")
    return sum((name[0] in "23456") - (name[0].lower() in "1jqka") for name in names)


def count_shown(page):
    so_far = int(page.locator(".drill-facts dd").inner_text().replace("−", "-"))
    return so_far + hi_lo(page.locator(".drill-scene").get_by_role("img"))


def type_answer(page, answer):
    page.get_by_role("textbox", name="Running count").fill(str(answer))
    page.keyboard.press("Enter")


def test_a_lesson_is_read_practised_and_passed_and_its_miss_comes_back(page, server):
    pupil = enrolled(page, server)
    for lesson in ("rules", "hard", "soft", "pairs", "surrender"):
        pupil.take_test(lesson)
    page.goto(server.url)
    page.get_by_role("link", name=re.compile("Next: The running count")).click()
    expect(page.get_by_role("region", name="To remember")).to_contain_text("2 to 6+1")

    page.get_by_role("link", name="Practise it").click()
    type_answer(page, "lots")
    expect(page.get_by_role("alert").filter(has_text="Type a number")).to_be_visible()
    fits(page)
    type_answer(page, count_shown(page))
    expect(page.get_by_role("region", name="Coach")).to_contain_text("1 of 1")
    assert serious_faults(page) == []

    page.get_by_role("link", name="Take the test").click()
    for number in range(1, 11):
        expect(page.get_by_text(f"Question {number} of 10")).to_be_visible()
        last = count_shown(page)
        if number == 4:
            page.reload()
            expect(page.get_by_text("Question 4 of 10")).to_be_visible()
            assert count_shown(page) == last
        type_answer(page, last + (number == 10))
    expect(page.get_by_role("heading", name="Passed: 9 of 10")).to_be_visible()
    expect(page.get_by_role("region", name="What you missed").locator("li")).to_have_count(1)

    page.get_by_role("link", name="Next: Judging the decks").click()
    page.go_back()
    expect(page.get_by_text("Question 1 of 10")).to_be_visible()
    page.go_forward()
    page.get_by_role("link", name="Practise it").click()
    full = re.search(r"(\d+)%", page.locator(".drill-tray").get_attribute("aria-label"))
    fits(page)
    page.set_viewport_size(SIZES["short phone"])
    press(page, str(round(6 - 6 * int(full[1]) / 100)))
    press(page, "Check")
    expect(page.get_by_role("region", name="Coach")).to_contain_text("1 of 1")

    page.get_by_role("link", name="School").click()
    expect(page.get_by_text("6 of 10 passed")).to_be_visible()
    fits(page)
    assert serious_faults(page) == []
    page.get_by_role("link", name="1 mistake to practise").click()
    type_answer(page, last)
    expect(page.get_by_text("It comes back in 1 day.")).to_be_visible()
    press(page, "Next")
    expect(page.get_by_role("heading", name="That is all for now")).to_be_visible()


def test_a_deck_is_counted_down_against_the_clock(new_page, server):
    page = new_page({"width": 320, "height": 640})
    pupil = enrolled(page, server)
    page.goto(f"{server.url}/drills?kind=deck")
    page.get_by_role("radio", name="3").check()
    press(page, "Start")
    deck, count = button(page, "Next cards"), 0
    expect(deck).to_be_visible()
    fits(page)
    for _ in range(16):
        count += hi_lo(deck.locator(".card"))
        page.keyboard.press("Space")
    for key in ["Minus"] * (count < 0) + [str(abs(count))]:
        press(page, key)
    assert not scrolls_sideways(page)
    press(page, "Check")
    expect(page.get_by_role("heading", name=re.compile(r"Right: .*, in [\d.]+ s"))).to_be_visible()
    assert pupil.ask("/school")["best_countdown"] > 0


def test_a_counter_is_graded_on_their_index_and_their_ramp(page, server):
    pupil = enrolled(page, server)
    cards = ["5S", "2D", "4H", "3C", "6S", "6D", "6H", "TS", "9D", "TH", "9C"]
    terms = {"stacked_cards": cards, "rules": {"decks": 1}, "starting_cash": 100_000}
    player = server.open("blackjack", None, pupil.profile, **terms)
    player.do("sit", seat=4), player.do("set_service", wanted=False)
    visit(page, player, "blackjack")
    coach = page.get_by_role("region", name="Coach")
    press(page, "Coach options")
    page.get_by_role("menuitem", name="What I play").click()
    page.get_by_role("radio", name="The school's").check()
    expect(page.get_by_role("dialog")).to_contain_text("18 index plays, and bets from $10 to $80")
    press(page, "Grade me on this")

    press(page, "New Game")
    press(page, "Double")
    expect(coach).to_contain_text("Doubling is right: that is your index.")
    press(page, "Hint")
    expect(coach).to_contain_text("Your ramp: Bet $80")
    fits(page, within=".bj-dock", scrolls=False)
    press(page, "New Game")
    expect(coach).to_contain_text("You bet $10, and your ramp says to bet $80.")
    page.set_viewport_size(SIZES["phone"])
    expect(coach).to_contain_text("Should bet $80")
    press(page, "Stand")
    expect(button(page, "New Game")).to_be_visible()

    page.goto(f"{server.url}/review")
    accuracy = page.get_by_role("region", name="Accuracy").get_by_role("listitem")
    expect(accuracy).to_contain_text(["Index plays 1 of 1", "Bets 1 of 2"])
    expect(page.get_by_text("Counting with Hi-Lo: 18 ind")).to_be_visible()

    page.get_by_role("link", name="School").click()
    page.get_by_role("link", name="A test shoe").click()
    press(page, "Begin the test")
    expect(page.get_by_role("region", name="Test shoe")).to_be_visible()
    assert not page.get_by_text("The coach now grades").count()


def test_a_test_shoe_gives_no_hints_asks_the_count_and_ends_in_a_report(page, server):
    enrolled(page, server)
    short_shoe = '{"decks": 1, "penetration": 0.5}'
    page.add_init_script(f"localStorage['feltside.lab.rules.1'] = '{short_shoe}'")
    page.add_init_script("localStorage['feltside.count'] = '\"shown\"'")
    page.goto(f"{server.url}/school/test-shoe")
    press(page, "Begin the test")
    panel = page.get_by_role("region", name="Test shoe")
    expect(panel).to_contain_text("No hints")
    saved = page.evaluate("JSON.parse(localStorage['feltside.tables.1'])[0]")
    player, checks = Member(server, saved["code"], saved["token"]), 0

    while player.view["shoe"]["number"] == 1:
        view = player.do("deal")
        while turn := view["turn"]:
            expect(page.get_by_role("region", name="Coach")).to_have_count(0)
            view = player.do("stand" if "stand" in turn["actions"] else "decline_insurance")
        if view["shoe"]["number"] == 1:
            expect(page.get_by_role("dialog", name="What is the running count?")).to_be_visible()
            if not checks:
                fits(page, within="[role=dialog]")
            type_answer(page, view["shoe"]["running_count"] + (not checks))
            expect(page.get_by_role("dialog")).to_have_count(0)
            checks += 1
            if checks == 1:
                page.reload()
                expect(panel).to_be_visible()
                fits(page, within=".bj-dock", scrolls=False)
    press(page, "See the report")

    expect(page.get_by_text(f"Counts{checks - 1} of {checks}")).to_be_visible()
    expect(page.get_by_text("At a casino's 105 rounds")).to_be_visible()
    assert serious_faults(page) == []
    fits(page)


def test_the_labs_game_is_practised_at_a_table(page, server):
    pupil = enrolled(page, server)
    page.goto(f"{server.url}/lab/plan")
    button(page, "Practise this game").click(timeout=60_000)
    expect(page.get_by_text("Bankroll: $20,000")).to_be_visible()
    strategy = pupil.ask("/strategy")["strategy"]
    top_bet = max(step["bet"] for step in strategy["ramp"]["steps"])
    assert len(strategy["indices"]) == 18
    expect(page.get_by_role("region", name="Coach")).to_contain_text(f"${top_bet // 100}")
