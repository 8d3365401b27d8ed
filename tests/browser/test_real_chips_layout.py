"""The most crowded screens of a night with real chips, measured at every size."""

import re

from playwright.sync_api import expect

from tests.browser.poker import button, choose, dialog, finish, open_on, press, says, watch
from tests.browser.real_chips import cash_night, mine, players, tables, tap_name, tournament
from tests.support.layout import SIZES, faults_at_each_size

FIRST = ["Bartholomew", "Ann", "Maximiliana", "Dan", "Wei", "Guadalupe", "Olu", "Jo", "Tom", "Zoë"]
LAST = ["Featherstonehaugh", "Li", "Hernández", "K", "Okafor", "Ng", "Roy", "Berg", "Diaz", "Fox"]
NAMES = [f"{first} {last}" for last in LAST for first in FIRST]
FIXED = ".poker-bar, .poker-headline, .real-dock, .banner, .poker-big-face > *, .poker-big-facts"
SOFA = ["TV", "laptop"]


def fits(page):
    """The list scrolls between the bar and the foot, so it is measured apart from them."""
    parts = ".real-row, .real-summary > *"
    assert faults_at_each_size(page, parts, within=".real-body", scrolls=True) == {}
    assert faults_at_each_size(page, FIXED, within=".real-foot") == {}


def tv_fits(page):
    parts = f"{FIXED}, .real-tv li, .real-tv h2, .real-waiting, .real-summary > *"
    assert faults_at_each_size(page, parts, sizes=SOFA, least={"text": 14}) == {}


def sheet_fits(page):
    expect(page.locator(".dialog-body")).to_be_visible()
    assert faults_at_each_size(page, within=".dialog-body", scrolls=True) == {}
    finish(page, "Close")


def test_a_cash_night_of_forty(new_page, server):
    host = cash_night(server)
    guest = host.invite(NAMES[0])
    guest.do("add_player", name=NAMES[0], chips=125_050)
    host.do("answer_entry", player=1, approve=True)
    for name in NAMES[1:40]:
        host.do("add_player", name=name)
    for player in range(2, 12):
        host.do("cash_out", player=player, chips=player * 425)
    guest.do("cash_out", player=1, chips=123_475)
    page, phone = open_on(new_page(), host), open_on(new_page(), guest)
    expect(button(page, "Approve")).to_be_visible()
    fits(page)
    press(page, f"Rebuy: {NAMES[0]}")
    sheet_fits(page)
    press(page, f"Cash out: {NAMES[0]}")
    page.get_by_label("Each colour").check()
    sheet_fits(page)
    tap_name(page, NAMES[2])
    sheet_fits(page)
    tv = watch(new_page(), host)
    expect(tv.locator(".real-board li")).to_have_count(40)
    tv_fits(tv)
    press(page, "Approve")
    for player in range(12, 41):
        host.do("cash_out", player=player, chips=1000)
    says(phone, "The count is")
    fits(phone)
    press(page, "Fix the count")
    sheet_fits(page)


def test_a_clock_alone(page, server):
    host = tournament(server)
    host.do("start_clock")
    host.do("set_level", index=1)
    expect(button(open_on(page, host), "Pause the clock")).to_be_visible()
    assert faults_at_each_size(page, FIXED) == {}


def test_a_tournament_of_a_hundred(new_page, server):
    rebuys = {"rebuy_until": 2, "rebuy_chips": 50_000, "rebuy_price": 2000, "re_entry_until": 2}
    host = tournament(server, NAMES[1:], bounty=500, **rebuys)
    guest = host.invite(NAMES[0])
    guest.do("add_player", name=NAMES[0])
    host.do("draw_seats")
    tv = watch(new_page(), host)
    expect(tv.locator(".real-board li")).to_have_count(100)
    tv_fits(tv)
    phone = open_on(new_page(), guest)
    expect(phone.get_by_text("Waiting for the clock to start.").first).to_be_visible()
    expect(button(phone, "Rebuy")).to_have_count(0)
    host.do("start_clock")
    expect(button(phone, "Rebuy")).to_be_visible()
    phone.close()
    host.do("set_level", index=1)
    everyone = players(host)
    host.do("knock_out", player=everyone[NAMES[1]]["player"])
    short = next(names for names in tables(host).values() if NAMES[0] not in names)
    for name in short[:3]:
        host.do("knock_out", player=everyone[name]["player"])
    expect(tv.locator(".real-waiting")).to_be_visible()
    tv_fits(tv)
    page = open_on(new_page(), host)
    expect(button(page, "Move a player")).to_be_visible()
    fits(page)
    press(page, "Move a player")
    sheet_fits(page)
    press(page, f"Out: {NAMES[0]}")
    sheet_fits(page)
    press(page, re.compile(f"^Rebuy: {NAMES[0]}"))
    sheet_fits(page)
    host.do("move_player", player=everyone[NAMES[0]]["player"], table=13, seat=1)
    phone = open_on(new_page(), guest)
    expect(dialog(phone, "Time to move")).to_be_visible()
    sheet_fits(phone)
    expect(mine(phone)).to_contain_text("Table13")
    fits(phone)


def test_a_final_table_and_its_sheets(page, new_page, server):
    host = tournament(server, NAMES[:11], seats=10)
    host.do("start_clock")
    host.do("knock_out", player=11)
    tv = watch(new_page(), host)
    expect(tv.get_by_role("region", name="The final table")).to_be_visible()
    tv_fits(tv)
    page.set_viewport_size(SIZES["laptop"])
    open_on(page, host)
    expect(page.get_by_role("region", name="Moves")).to_be_in_viewport(ratio=1)
    pause = button(page, "Pause the clock").bounding_box()
    press(page, "Everyone has been told")
    assert button(page, "Pause the clock").bounding_box() == pause
    choose(page, "Agree a deal")
    for name in NAMES[:10]:
        page.get_by_label(f"{name}'s stack").fill("55,000")
    expect(page.locator(".poker-deal li > .amount").first).to_have_text("$22")
    assert faults_at_each_size(page, within=".dialog-body", scrolls=True) == {}
    press(page, "Close")
    finish(page, "Discard")
    tap_name(page, NAMES[10])
    press(page, "Correct the knock-out")
    expect(page.get_by_label("Place")).to_be_visible()
    sheet_fits(page)
    press(page, "Add players")
    sheet_fits(page)
