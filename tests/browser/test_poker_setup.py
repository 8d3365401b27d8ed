"""Setting a night up: real chips, the chip case, and a tournament's terms."""

from playwright.sync_api import expect

from tests.browser.poker import (
    LEVELS,
    button,
    choose,
    dialog,
    finish,
    open_on,
    press,
    seated,
    shows_stacks,
    tap_seat,
)
from tests.browser.test_poker_layout import sheet_fits


def pick(page, *choices):
    for choice in choices:
        page.get_by_role("radio", name=choice, exact=True).click()


def turn_to(page, tab):
    page.get_by_role("tab", name=tab).click()


def test_a_cash_night_with_real_chips_starts_in_dollars(page, server):
    host = server.open("holdem")
    press(open_on(page, host), "Game settings")
    page.get_by_label("Small blind").fill("")
    pick(page, "Real chips")
    expect(page.get_by_role("radio", name="Count in $")).to_be_checked()
    expect(page.get_by_label("Small blind")).to_have_count(0)
    expect(button(page, "Increase Seats")).to_have_count(0)
    press(page, "Chip case")
    press(page, "Enter the chip case")
    page.get_by_label("White: Value").fill("0.10")
    sheet_fits(page, scrolls=True)
    finish(page, "Save")
    assert host.view["in_money"]
    assert host.view["real_chips"]["chip_case"][0] == {"colour": "White", "value": 10, "count": 150}


def test_the_chip_case_makes_stacks_and_blinds_and_is_remembered(page, server):
    host = server.open("holdem")
    press(open_on(page, host), "Game settings")
    pick(page, "Tournament", "Real chips")
    page.get_by_label("Players", exact=True).fill("100")
    turn_to(page, "Chip case")
    press(page, "Enter the chip case")
    expect(page.get_by_role("tabpanel")).to_contain_text("cannot make 100 stacks of 10,000")
    page.get_by_label("Stacks to make").fill("20")
    press(page, "Start with 7,500")
    expect(page.get_by_label("Starting stack")).to_have_value("7,500")
    stack = page.get_by_role("list", name="Each stack").get_by_role("listitem")
    expect(stack).to_have_text(["4 White", "4 Red", "4 Green", "5 Black"])
    expect(page.get_by_role("list", name="Colour-ups")).to_contain_text("White")
    sheet_fits(page, scrolls=True)

    turn_to(page, "Blinds")
    expect(page.locator(".poker-levels")).to_contain_text("Colour up White")
    unpayable = page.get_by_role("row").filter(has=page.get_by_label("Cannot be paid"))
    expect(unpayable).to_have_count(0)
    page.get_by_label("Level 1: Small blind").fill("10")
    expect(unpayable).to_have_count(1)
    sheet_fits(page, scrolls=True)
    page.get_by_label("Level 1: Small blind").fill("25")
    finish(page, "Save")
    saved = host.get("/holdem/settings")
    assert [level.get("small_blind", 0) % 25 for level in saved["tournament"]["levels"][:5]] == [
        0
    ] * 5

    press(open_on(page, server.open("holdem")), "Game settings")
    pick(page, "Real chips", "Tournament")
    turn_to(page, "Chip case")
    expect(page.get_by_label("Black: Value")).to_have_value("1,000")


def test_a_tournaments_terms_are_folded_away_until_asked_for(page, server):
    host = seated(server, None, None, None)
    press(open_on(page, host), "Game settings")
    pick(page, "Count in $", "Tournament")
    turn_to(page, "Entries")
    expect(page.get_by_label("Bounty")).to_have_count(0)
    press(page, "Rebuys and bounties")
    page.get_by_label("Rebuys", exact=True).select_option(label="Through level 2")
    page.get_by_label("Rebuy price").fill("15")
    page.get_by_label("Bounty").fill("5")
    sheet_fits(page, scrolls=True)
    turn_to(page, "Prizes")
    press(page, "Rounding, re-entries and the league's cut")
    page.get_by_label("Round prizes to").select_option(label="$5")
    page.get_by_label("The league's cut").fill("2")
    sheet_fits(page, scrolls=True)
    finish(page, "Save")
    terms = host.get("/holdem/settings")["tournament"]
    chosen = {"rebuy_until": 2, "rebuy_price": 1500, "rebuy_chips": 10_000, "bounty": 500}
    chosen |= {"round_prizes_to": 500, "league_cut": 200, "prizes_follow_entries": True}
    assert {name: terms[name] for name in chosen} == chosen
    expect(page.locator(".poker-terms")).to_contain_text("$25 for 10,000")
    choose(page, "Clock and prizes")
    expect(dialog(page, "Clock and prizes")).to_contain_text("Each knock-out wins $5")
    sheet_fits(page, scrolls=True)


def test_a_rebuy_is_offered_beside_an_add_on_and_can_be_refunded(page, server):
    terms = {"levels": LEVELS, "add_on_until": 2, "add_on_chips": 5000, "add_on_price": 1000}
    terms |= {"rebuy_until": 2, "rebuy_chips": 8000, "rebuy_price": 1500}
    host = seated(server, None, None, buy_in_chips=10_000, tournament=terms)
    host.do("place_button", seat=1)
    host.do("start_hand")
    host.do("fold")
    tap_seat(open_on(page, host), 1)
    press(page, "Add-on or rebuy")
    expect(page.get_by_role("dialog")).to_contain_text("$10 buys 5,000 chips.")
    pick(page, "Rebuy")
    expect(page.get_by_role("dialog")).to_contain_text("$15 buys 8,000 chips.")
    finish(page, "Add the chips")
    shows_stacks(page, "17,500", "10,500")
    choose(page, "Make a correction")
    page.get_by_label("Correction", exact=True).select_option(label="Refund a rebuy")
    finish(page, "Correct")
    shows_stacks(page, "9,500", "10,500")
