"""A table set up as in a casino, and the quick bets."""

from playwright.sync_api import expect

from tests.browser.test_blackjack_layout import DECORATION, PARTS
from tests.support.blackjack_page import button, choose, press, ready, shows, sit_down
from tests.support.layout import faults_at_each_size


def test_computer_players_play_on_while_you_sit_out_and_totals_are_hidden(new_page, server):
    page = new_page(reduced_motion="no-preference")
    host = sit_down(page, server, "6S TS 8S 6H 5S 9S KH TH 9H TD")
    choose(page, "Game settings")
    page.get_by_role("tab", name="Practice").click()
    page.get_by_role("switch", name="Hide totals").check()
    page.get_by_role("radio", name="Fast").check()
    for _ in range(2):
        press(page, "Increase Computer players")
    press(page, "Save")
    expect(page.get_by_role("img", name="Computer player:")).to_have_count(2)
    expect(page.locator(".bj-name[data-own] bdi")).to_have_text("You")

    press(page, "New Game")
    ready(page, "Stand")
    shows(page, "Your turn")
    expect(page.locator(".bj-total")).to_have_count(0)
    press(page, "Stand")
    shows(page, "You win $10", "Dealer busts with 26.")
    expect(page.locator(".bj-total")).to_have_count(4)

    page.emulate_media(reduced_motion="reduce")
    assert faults_at_each_size(page, PARTS, ignore=DECORATION) == {}
    choose(page, "Sit out")
    expect(page.get_by_role("region", name="Your hand, seat 4")).to_have_count(0)
    press(page, "Deal me in")
    ready(page, "New Game")
    assert (host.view["round"]["number"], host.view["bankroll"]) == (2, 110_00)


def test_a_bet_is_doubled_up_to_the_bankroll_and_put_back_as_it_was(page, server):
    sit_down(page, server, "KS 7S KH TS")
    ready(page, "New Game")
    expect(button(page, "×2").or_(button(page, "Same as before"))).to_have_count(0)
    page.get_by_label("Your bet").fill("12.5")
    page.get_by_label("Your bet").blur()
    shows(page, "Use whole dollars.")
    assert faults_at_each_size(page, ".field-error", ignore=DECORATION) == {}
    press(page, "Add $10")
    shows(page, "Total bet: $20")
    press(page, "New Game")
    press(page, "Stand")
    expect(button(page, "Same as before")).to_be_disabled()
    for total in ("$40", "$80", "$120"):
        press(page, "×2")
        shows(page, f"Total bet: {total}")
    press(page, "Same as before")
    shows(page, "Total bet: $20")
