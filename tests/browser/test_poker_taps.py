"""Taps and keys do only what was meant, and a sheet closes without loss."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.poker import (
    button,
    choose,
    dialog,
    new_phone,
    open_on,
    plate,
    press,
    says,
    seated,
    shows_stacks,
    tap_seat,
    to_showdown,
)
from tests.browser.pressing import GAPS_MS, drum, finger_on, presses_apart
from tests.support.layout import SIZES


def table_of(server, players):
    host = server.open("holdem", seats=10)
    for seat in range(1, players + 1):
        host.do("sit", seat=seat, name=f"Player {seat}")
    host.do("start_hand")
    return host


def shows_folded(page, count):
    expect(page.locator("main").get_by_text("Folded", exact=True)).to_have_count(count)


@pytest.mark.parametrize("by", ["finger", "key"])
def test_quick_folds_all_count_but_a_double_tap_is_one(new_page, server, by):
    page = open_on(new_phone(new_page), table_of(server, 7))
    tap = finger_on(button(page, "Fold"))
    fold = tap if by == "finger" else lambda: page.keyboard.press("f")
    fold()
    for count in (1, 2, 3):
        shows_folded(page, count)
        drum(page, fold, [250])
    shows_folded(page, 4)
    drum(page, fold, [100, 150])
    press(page, "Undo")
    shows_folded(page, 3)


def test_drumming_does_not_reach_the_control_that_comes_next(new_page, server):
    host = table_of(server, 2)
    page = open_on(new_phone(new_page), host)
    for label, following in [("Fold", "Next hand"), ("Next hand", "Fold")]:
        version = host.view["version"]
        tap = finger_on(button(page, label))
        tap()
        expect(button(page, following)).to_be_visible()
        drum(page, tap)
        expect(page.get_by_role("dialog")).to_have_count(0)
        assert host.view["version"] == version + 1


def test_a_double_tap_neither_answers_a_sheet_nor_falls_through_it(new_page, server):
    host = table_of(server, 3)
    page = open_on(new_phone(new_page), host)
    version = host.view["version"]
    for gap in GAPS_MS:
        tap = finger_on(button(page, "Raise"))
        tap()
        expect(page.get_by_role("dialog")).to_be_visible()
        drum(page, tap, [gap])
        expect(page.get_by_text("Choose an amount first.")).to_have_count(0)
        tap = finger_on(button(page, "Close"))
        tap()
        drum(page, tap, [gap])
        expect(page.get_by_role("dialog")).to_have_count(0)
    assert host.view["version"] == version


@pytest.mark.parametrize("size", ["short phone", "sideways"])
def test_a_showdown_with_side_pots_pays_only_those_who_were_tapped(new_page, server, size):
    host = seated(server, 100, 200, 300, 300)
    host.do("start_hand")
    host.do("raise", to=300)
    to_showdown(host)
    page = open_on(new_page(viewport=SIZES[size], has_touch=True), host)
    tap = finger_on(plate(page, 1))
    tap()
    expect(plate(page, 1)).to_contain_text("Gets 400")
    drum(page, tap)
    expect(page.locator(".poker-plate[aria-pressed=true]")).to_contain_text(["Ann"])
    expect(button(page, "Pay")).to_be_disabled()

    # Ben splits the main pot, and so has the first side pot to himself.
    press(page, re.compile("Main pot"))
    tap_seat(page, 2)
    tap_seat(page, 4)
    tap = finger_on(button(page, "Pay 3 winners"))
    tap()
    expect(button(page, "Next hand")).to_be_visible()
    drum(page, tap)
    shows_stacks(page, "200", "500", "0", "200")
    assert host.view["phase"] == "between_hands"


def test_drumming_on_approve_grants_one_request(new_page, server):
    host = table_of(server, 3)
    for seat in (1, 2):
        host.do("request_chips", seat=seat, chips=500)
    page = open_on(new_phone(new_page), host)
    expect(page.get_by_label("Notices")).to_contain_text(
        "Player 1 asks for a top-up of 500 chips. That is $10."
    )
    tap = finger_on(button(page, "Approve"))
    tap()
    expect(page.get_by_label("Notices")).to_contain_text("Player 2")
    drum(page, tap)
    # The server answers in order, so any other approval would be in by now.
    press(page, "Fold")
    shows_folded(page, 1)
    assert [request["seat"] for request in host.view["requests"]] == [2]


def test_a_press_does_not_answer_a_decision_that_came_too_lately_to_be_seen(new_page, server):
    host = table_of(server, 4)
    page = open_on(new_phone(new_page), host)
    tap = finger_on(button(page, "Fold"))
    page.get_by_role("heading").click()
    # A second with no press goes by, and then somebody else acts.
    page.evaluate("dispatchEvent(new Event('pointerdown'))")
    host.do("fold")
    shows_folded(page, 1)
    with presses_apart(page, 200):
        tap()
    press(page, "Undo")
    shows_folded(page, 0)


def test_back_closes_a_sheet_and_asks_before_losing_what_was_typed(page, server):
    host = seated(server, 1000, 1000)
    open_on(page, host)
    press(page, "Invite friends")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "Table menu")
    expect(page.get_by_role("menu")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("menu")).to_have_count(0)

    press(page, "Game settings")
    page.get_by_role("textbox", name="Big blind", exact=True).fill("40")
    for leave in (page.go_back, lambda: page.keyboard.press("Escape"), page.go_back):
        leave()
        expect(dialog(page, "Discard your changes?")).to_be_visible()
        press(page, "Keep editing")
        expect(page.get_by_role("textbox", name="Big blind", exact=True)).to_have_value("40")
    press(page, "Close")
    press(page, "Discard")
    expect(page.get_by_role("dialog")).to_have_count(0)

    # With no sheet open, one press of Back leaves the table.
    page.evaluate("history.back()")
    expect(page).to_have_url(f"{server.url}/healthz")


def test_enter_after_a_click_in_the_menu_does_not_reopen_it(page, server):
    open_on(page, table_of(server, 2))
    choose(page, "Sound")
    page.keyboard.press("Enter")
    choose(page, "How to play")
    press(page, "Close")
    page.keyboard.press("Enter")
    page.keyboard.press("f")
    says(page, "wins")
