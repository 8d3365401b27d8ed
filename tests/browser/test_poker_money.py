"""Settling up: expenses, payments, a banker, rounding and ticks."""

import re

from playwright.sync_api import expect

from tests.browser.poker import (
    LEVELS,
    button,
    finish,
    looks_right,
    new_phone,
    open_on,
    press,
    watch,
)
from tests.browser.pressing import drum, finger_on
from tests.browser.test_poker_layout import NAMES, SOFA, fits, sheet_fits

REAL_DOLLARS = {"real_chips": True, "in_money": True}


def counted_night(server, *players):
    """Each player is a name, a buy-in and a cash-out, and has a phone. The night has not ended."""
    host, guests = server.open("holdem", **REAL_DOLLARS), []
    for player, (name, bought, _) in enumerate(players, 1):
        guests.append(host.invite(name))
        guests[-1].do("add_player", name=name, chips=bought)
        host.do("answer_entry", player=player, approve=True)
    for player, (_, _, counted) in enumerate(players, 1):
        host.do("cash_out", player=player, chips=counted)
    return host, guests


def worked_night(server):
    counts = ("Ann", 4000, 1000), ("Ben", 2000, 5550), ("Cleo", 2000, 0), ("Dev", 2000, 3775)
    return counted_night(server, *counts)


def payments(page):
    return page.get_by_role("list", name="Payments").get_by_role("listitem")


def owes(page, sentence):
    expect(page.locator(".poker-my-balance")).to_have_text(sentence)


def test_the_worked_night_is_settled_on_two_phones(new_page, server):
    host, guests = worked_night(server)
    table = open_on(new_phone(new_page), host)
    press(table, "Ledger")
    expect(table.get_by_role("dialog")).to_contain_text("$3.25 over")
    finish(table, "Close")
    host.do("share_difference", method="winners")
    host.do("end_night")
    ann, ben = (open_on(new_phone(new_page), guest) for guest in guests[:2])
    expect(payments(table)).to_have_count(3)
    expect(button(table, "Add an expense")).to_have_count(0)

    press(table, "Expenses, banker and rounding")
    press(table, "Add an expense")
    table.get_by_label("What for").fill("Food")
    table.get_by_label("Cost").fill("300")
    table.get_by_label("Paid by").select_option(label="Cleo")
    table.get_by_role("switch", name="Shared by everyone").click()
    table.get_by_role("switch", name="Dev").click()
    finish(table, "Save")
    press(table, re.compile("^Food"))
    table.get_by_label("Cost").fill("30")
    finish(table, "Save")
    owes(ann, "You owe $23.33 to Ben and $16.67 to Dev.")
    expect(ann.get_by_role("list", name="Also counted")).to_contain_text("Paid by Cleo")

    press(table, "Banker and rounding")
    table.get_by_label("Round to").select_option(label="$1")
    finish(table, "Save")
    press(table, "Add a payment")
    table.get_by_label("From").select_option(label="Ann")
    table.get_by_label("To", exact=True).select_option(label="Ben")
    table.get_by_label("Amount").fill("10")
    finish(table, "Save")
    expect(payments(ben)).to_have_text(["Ann pays Dev $17", "Ann pays Ben $13"])
    press(table, re.compile("Already paid"))
    finish(table, "Take back")
    press(table, "Banker and rounding")
    table.get_by_role("radio", name="With a banker").click()
    table.get_by_role("combobox", name="Banker").select_option(label="Ben")
    finish(table, "Save")
    owes(ben, "You owe $17 to Dev, and get $40 from Ann.")

    expect(button(ann, re.compile("^Tick off "))).to_have_count(1)
    press(ann, "Tick off Ann to Ben, $40")
    owes(ann, "You are settled up.")
    owes(ben, "You owe $17 to Dev.")
    press(ben, "Untick Ann to Ben, $40")
    owes(ann, "You owe $40 to Ben.")
    looks_right(table)
    looks_right(ann)


def test_a_double_tap_leaves_a_payment_ticked(page, server):
    host, (ann, _) = counted_night(server, ("Ann", 2000, 0), ("Ben", 2000, 4000))
    host.do("end_night")
    tap = finger_on(button(open_on(page, ann), "Tick off Ann to Ben, $20"))
    tap()
    owes(page, "You are settled up.")
    drum(page, tap)
    assert [each["text"] for each in host.get("/holdem/settlement")["payments"]] == [
        "Ann has paid Ben $20"
    ]


def test_someone_out_of_a_tournament_can_pay_a_banker_before_its_end(page, server):
    host = server.open("holdem", real_chips=True, tournament={"levels": LEVELS})
    host.do("add_player", name="Ann")
    host.do("add_player", name="Ben")
    cleo = host.invite("Cleo")
    cleo.do("add_player", name="Cleo")
    host.do("start_clock")
    host.do("knock_out", player=3)
    press(open_on(page, cleo), "Ledger")
    ledger = page.get_by_role("dialog")
    expect(ledger).to_contain_text("you owe $20. To whom is known at the end.")
    expect(button(page, re.compile("^Tick off"))).to_have_count(0)
    host.do("set_settling", banker=1)
    press(page, "Tick off Cleo to Ann, $20")
    expect(ledger).to_contain_text("You are settled up.")


def test_right_to_left_names_keep_their_sides(new_page, server):
    host, (sara, _) = counted_night(server, ("שרה", 2000, 0), ("علي", 2000, 4000))
    host.do("add_payment", payer=1, payee=2, amount=500)
    host.do("end_night")
    for page in (open_on(new_phone(new_page), sara), watch(new_page(), host)):
        expect(payments(page)).to_have_count(1)
        for row in page.locator("li:has(.poker-parties)").all():
            parts = row.get_by_text("שרה"), row.locator(".poker-parties svg")
            parts += row.get_by_text("علي"), row.locator(".amount")
            lefts = [part.bounding_box()["x"] for part in parts]
            assert lefts == sorted(lefts)


def test_a_crowded_settle_up_and_its_sheets_fit(new_page, server):
    outs = [0, 123_475, 0, 50_025, 0, 226_500, 0, 0, 0, 0]
    host, guests = counted_night(
        server, *((name, 40_000, out) for name, out in zip(NAMES, outs, strict=True))
    )
    label = "Pizza, beer and more ice"
    host.do("add_expense", payer=3, amount=12_345, label=label, shared_by=[1, 3, 7, 9])
    host.do("add_payment", payer=1, payee=9, amount=1050)
    host.do("set_settling", banker=3)
    host.do("end_night")
    page = open_on(new_page(), guests[2])
    press(page, re.compile("^Tick off Bartholomew"))
    expect(payments(page).filter(has_text="has paid")).to_have_count(1)
    fits(page, scrolls=True)
    fits(watch(page, host), sizes=SOFA)

    page = open_on(new_page(), host)
    expect(payments(page)).to_have_count(9)
    fits(page, scrolls=True)
    for sheet in (re.compile(f"^{label}"), "Add a payment", "Banker and rounding"):
        press(page, sheet)
        sheet_fits(page, scrolls=True)
        finish(page, "Close")


def test_a_tv_shows_a_large_field_in_turns_with_the_leagues_fund(page, server):
    terms = {"levels": LEVELS, "league_cut": 200}
    host = server.open("holdem", real_chips=True, seats=10, tournament=terms)
    for number in range(1, 21):
        host.do("add_player", name=f"Player {number}")
    host.do("start_clock")
    for player in range(20, 1, -1):
        host.do("knock_out", player=player)
    host.do("end_night")
    page.clock.install()
    results = watch(page, host).get_by_role("table", name="Results")
    expect(results).to_contain_text("Player 12")
    expect(results).not_to_contain_text("Player 20")
    expect(page.get_by_role("heading", name="Results Page 1 of 2")).to_be_visible()
    fits(page, sizes=SOFA)
    page.clock.fast_forward(10_000)
    expect(results).to_contain_text("Player 20")
    expect(page.get_by_role("heading", name="Results Page 2 of 2")).to_be_visible()

    open_on(page, host)
    expect(results.get_by_role("row", name="The league's fund")).to_contain_text("+$40")
    expect(results.get_by_role("row", name="Total")).to_have_text("Total$400$400$0")
    expect(payments(page).filter(has_text="fund").first).to_be_visible()
