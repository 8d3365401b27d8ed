"""Changing phone, in both games."""

import re

from playwright.sync_api import expect

from tests.browser.poker import (
    button,
    choose,
    dialog,
    finish,
    looks_right,
    new_phone,
    open_on,
    plate,
    press,
    seated,
    shows_stacks,
)
from tests.support.browsers import visit
from tests.support.phone import play_rounds
from tests.support.server import Member, accepted, eventually


def join(page, room, name):
    page.goto(f"{room.server.url}/r/{room.code}")
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_label("Your name", exact=True)).to_have_count(0)
    return page


def member_on(page, room):
    """The same member, for the parts of a game that are quicker over the API."""
    tables = page.evaluate("JSON.parse(localStorage['feltside.tables.1'])")
    return Member(
        room.server, room.code, next(t["token"] for t in tables if t["code"] == room.code)
    )


def sit_down(page):
    press(page, "Take a seat")
    finish(page, "Take this seat")
    return page


def option(page, person, item):
    press(page, f"Options for {person}")
    page.get_by_role("menuitem", name=item).click()


def reviews(page, server, rounds):
    page.goto(f"{server.url}/review")
    press(page, "Erase my record")
    expect(page.get_by_role("dialog")).to_contain_text(f"This erases {rounds} rounds")


def test_blackjack_rounds_follow_a_seat_to_a_new_phone_and_on_to_a_linked_laptop(new_page, server):
    host, table = server.open("blackjack", name="Ann"), new_page()
    visit(table, host, "blackjack")
    old = join(new_phone(new_page), host, "Ben")
    press(old, re.compile("^Take a seat"))
    eventually(lambda: host.view["boxes"])
    play_rounds(member_on(old, host), 2)
    old.close()

    new = join(new_phone(new_page), host, " b\u200ben")
    expect(dialog(new, "Is this you?")).to_be_visible()
    looks_right(new)
    press(new, "That's me: Ben")
    press(table, "Approve")
    eventually(lambda: member_on(new, host).view["me"])
    play_rounds(member_on(new, host), 3)

    choose(new, "People and devices")
    press(new, "Use another device")
    code = new.locator(".room-link-code").inner_text()
    looks_right(new)
    laptop = new_page()
    laptop.goto(server.url)
    laptop.get_by_label("Room code").fill(code.lower())
    laptop.keyboard.press("Enter")
    press(laptop, "Yes, link this device")
    expect(laptop.get_by_role("button", name="New Game")).to_be_visible()
    expect(new.get_by_text("The other device is linked.")).to_be_visible()
    assert [each["name"] for each in host.view["room"]["members"]] == ["Ann", "Ben"]
    reviews(laptop, server, 5)


def test_a_phone_whose_storage_was_erased_keeps_its_tables_and_its_record(page, server):
    page.goto(server.url)
    page.get_by_role("button", name="Play blackjack").click()
    expect(page.get_by_role("button", name="New Game")).to_be_visible()
    room = Member(server, page.url.rpartition("/")[2], "")
    play_rounds(member_on(page, room), 2)
    page.evaluate("localStorage.clear()")
    page.goto(server.url)
    expect(page.get_by_role("link", name=f"Continue table {room.code}")).to_be_visible()
    page.evaluate("localStorage.clear()")
    reviews(page, server, 2)


def test_a_regular_lands_in_their_seat_at_next_weeks_link(new_page, server):
    host = seated(server, 1000)
    ben = sit_down(join(new_phone(new_page), host, "Ben"))
    ben.goto(f"{server.url}/healthz")
    ben.evaluate("localStorage.clear()")
    code = accepted(host.request("POST", "/again"))["code"]
    ben.goto(f"{server.url}/r/{code}")
    expect(button(ben, "My seat")).to_be_visible()
    shows_stacks(ben, "1,000", "1,000")


def test_a_host_on_a_new_phone_is_asked_for_the_code(new_page, server):
    host = server.open("holdem", name="Ann")
    host.do("sit", seat=1, name="Ann", mine=True)
    phone = join(new_phone(new_page), host, "New phone")
    press(phone, "I'm already in")
    press(phone, "That's me: Ann")
    phone.get_by_label("Recovery code").fill(host.recovery_code)
    looks_right(phone)
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    view = member_on(phone, host).view
    assert (view["may_manage"], view["my_seat"], len(view["room"]["members"])) == (True, 1, 1)


def test_someone_who_sat_again_claims_and_merges_and_the_host_takes_it_back(new_page, server):
    host = seated(server, 1000, 1000)
    host.do("start_hand"), host.do("fold")
    table, ben = open_on(new_page(), host), join(new_phone(new_page), host, "ben")
    press(ben, "No, I'm new")
    expect(ben.get_by_label("Your name here")).to_have_value("ben 2")
    finish(ben, "Use this name")
    sit_down(ben)
    shows_stacks(table, "1,005", "995", "1,000")

    choose(ben, "People and devices")
    press(ben, "I'm already in")
    press(ben, "That's me: Ben")
    press(table, "Approve")
    shows_stacks(table, "1,005", "995")
    assert member_on(ben, host).view["my_seat"] == 2

    choose(table, "People and devices")
    looks_right(table)
    option(table, "Ben", "Take back the merge with ben 2")
    shows_stacks(table, "1,005", "995", "1,000")
    option(table, "ben 2", "Merge with someone")
    table.get_by_label("Is the same person as").select_option(label="Ann · at the table")
    press(table, "Merge")
    shows_stacks(table, "1,005", "995")
    option(table, "Ann", "Rename")
    table.get_by_label("Name", exact=True).fill("Annie")
    table.keyboard.press("Enter")
    expect(plate(table, 1)).to_contain_text("Annie")


def test_a_host_who_types_the_name_of_someone_who_left_is_asked(page, server):
    host = seated(server, 1000, 1000, 1000)
    host.do("start_hand"), host.do("fold"), host.do("fold"), host.do("leave", seat=2)
    open_on(page, host)
    press(page, "Add a player")
    page.get_by_label("Name", exact=True).fill("BEN ")
    page.keyboard.press("Enter")
    expect(dialog(page, "Is this the one who left?")).to_be_visible()
    finish(page, "Yes, the same: Ben")
    ledger = [(line["name"], line["bought"]) for line in host.view["ledger"]]
    assert ledger == [("Ann", 1000), ("Ben", 2000), ("Cleo", 1000)]
