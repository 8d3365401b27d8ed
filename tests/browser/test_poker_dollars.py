"""A night that is counted in money, from its set-up to its records."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.poker import (
    button,
    choose,
    dialog,
    finish,
    new_phone,
    open_on,
    pick_winner,
    plate,
    press,
    says,
    seated,
    shows_stacks,
    to_showdown,
)
from tests.browser.test_poker_layout import NAMES, fits, sheet_fits

DOLLARS = {"in_money": True, "small_blind": 25, "big_blind": 50}
# Every amount of this night is 25 cents or more, and every seat and hand is under 10.
_CHIP_COUNT = re.compile(r"\d chips?\b|(?<![$\w.,:])\d[\d,]*\d(?![\w:]|\.\d)")


def counts_no_chips(page):
    """Leaves out what is no amount: the room's code and address, and the faces of drawn chips."""
    words = page.evaluate(
        """() => {
          const copy = document.body.cloneNode(true);
          copy.querySelectorAll("svg, script, .room-invite-card").forEach((e) => e.remove());
          copy.querySelectorAll("*").forEach((e) => e.append(" "));
          return copy.textContent;
        }"""
    )
    assert "$" in words
    assert _CHIP_COUNT.findall(re.sub(r"Room \w+", "", words)) == []


def test_a_night_in_dollars_shows_no_count_of_chips(new_page, server):
    host = server.open("holdem")
    table = open_on(new_page(), host)
    press(table, "Game settings")
    table.get_by_label("Small blind").fill("")
    table.get_by_label("Small blind").press_sequentially("0.25")
    expect(table.get_by_role("radio", name="Count in $")).to_be_checked()
    expect(table.get_by_label("Big blind", exact=True)).to_have_value("0.50")
    expect(table.get_by_label("Chips for a buy-in")).to_have_count(0)
    sheet_fits(table, scrolls=True)
    finish(table, "Save")
    assert (host.view["in_money"], host.view["stakes"]["big_blind"]) == (True, 50)

    ann = open_on(new_phone(new_page), host.invite("Ann"))
    press(ann, "Take a seat")
    counts_no_chips(ann)
    ann.get_by_label("Buy-in").fill("15.50")
    finish(ann, "Take this seat")
    host.do("sit", seat=2, name="Ben")
    host.do("sit", seat=3, name="Cleo")
    host.do("place_button", seat=1)
    host.do("start_hand")
    shows_stacks(table, "$15.50", "$19.75", "$19.50")
    press(ann, "Raise")
    press(ann, "Add $1")
    press(ann, "Add $0.25")
    expect(button(ann, "Raise to $1.25")).to_be_visible()
    counts_no_chips(ann)
    sheet_fits(ann)
    ann.get_by_label("Raise to").fill("1.50")
    finish(ann, "Raise to $1.50")
    expect(table.locator(".poker-pot")).to_contain_text("$2.25")
    counts_no_chips(table)
    to_showdown(host)
    pick_winner(table, "Ann")
    expect(plate(table, 1)).to_contain_text("Gets $4.50")
    counts_no_chips(table)
    host.do("award", ranking=[[1]])
    expect(plate(table, 1)).to_contain_text("Wins $4.50")

    press(ann, "My seat")
    counts_no_chips(ann)
    press(ann, "Top-up")
    ann.get_by_label("Amount").fill("20")
    finish(ann, "Ask the host")
    expect(button(table, "Approve")).to_be_visible()
    counts_no_chips(ann)
    counts_no_chips(table)
    press(table, "Approve")
    choose(table, "Make a correction")
    counts_no_chips(table)
    table.get_by_label("Amount").fill(".75")
    finish(table, "Correct")
    shows_stacks(table, "$37.75", "$19.25", "$18.50")

    press(table, "Ledger")
    for tab, shows in [("Ledger", "Total"), ("Chart", "$30"), ("Log", "$0.75"), ("Hands", "Pot")]:
        table.get_by_role("tab", name=tab).click()
        expect(table.get_by_role("tabpanel")).to_contain_text(shows)
        counts_no_chips(table)
    press(table, re.compile(r"Pot \$4.50"))
    press(table, "Next")
    expect(dialog(table, "Hand 1").locator(".poker-pot")).to_contain_text("$0.25")
    counts_no_chips(table)


def test_only_an_amount_with_cents_leads_to_money(page, server):
    press(open_on(page, server.open("holdem")), "Game settings")
    small, big = page.get_by_label("Small blind"), page.get_by_label("Big blind", exact=True)
    for typed in ("1.5k", "1,500"):
        big.fill("")
        big.press_sequentially(typed)
        expect(page.get_by_role("radio", name="Count in chips")).to_be_checked()
        expect(small).to_have_value("5")
    small.fill("1")
    big.fill("2.50")
    expect(small).to_have_value("1")
    finish(page, "Save")
    expect(page.locator(".poker-terms")).to_contain_text("$1/$2.50")


def test_a_night_in_money_keeps_its_figures_in_another_currency(page, server):
    host = seated(server, None, None, in_money=True, small_blind=100, big_blind=200)
    press(open_on(page, host), "Game settings")
    page.get_by_label("Currency").select_option("JPY")
    finish(page, "Save")
    expect(page.locator(".poker-terms")).to_contain_text("¥1/¥2")
    shows_stacks(page, "¥20", "¥20")


@pytest.mark.parametrize("currency", ["USD", "CHF"])
def test_a_full_table_in_money_fits(new_page, server, currency):
    terms = {"currency": currency, "buy_in_price": 50_075, "ante": 10}
    host = server.open("holdem", seats=10, **terms, **DOLLARS)
    guest = host.invite(NAMES[0])
    guest.do("sit", seat=1, name=NAMES[0])
    for seat, name in enumerate(NAMES[1:], 2):
        host.do("sit", seat=seat, name=name, stack={5: 1225, 7: 4875}.get(seat))
    host.do("start_hand")
    host.do("raise", to=12_575)
    while host.view["turn"]["seat"] != 1:
        host.do("call")
    phone = open_on(new_page(), guest)
    fits(phone)
    to_showdown(host)
    says(phone, "Who wins?")
    fits(phone)


def test_someone_who_has_left_sees_what_they_owe(page, server):
    host = seated(server, 2000, 2000, **DOLLARS)
    cleo = host.invite("Cleo")
    cleo.do("sit", seat=3, name="Cleo")
    host.do("start_hand")
    to_showdown(host)
    host.do("award", ranking=[[1]])
    cleo.do("leave", seat=3)
    expect(open_on(page, cleo).locator(".poker-dock")).to_contain_text("you owe $0.50 to Ann")
    fits(page)
    press(page, "Ledger")
    press(page, "Tick off Cleo to Ann, $0.50")
    expect(page.get_by_role("dialog")).to_contain_text("You are settled up.")
    sheet_fits(page, scrolls=True)
