"""The ways back from a host's mistakes, on the screen."""

import re

from playwright.sync_api import expect

from tests.browser.poker import (
    choose,
    dialog,
    finish,
    looks_right,
    new_phone,
    open_on,
    pick_winner,
    press,
    seated,
    shows_stacks,
)
from tests.poker.kitchen import LEVELS
from tests.support.server import Member, accepted


def play(host, *types):
    for each in types:
        host.do(each)


def results(host):
    return [line["result"] for line in host.view["ledger"]]


def test_a_wrong_winner_after_the_loser_has_left_then_a_cash_out_and_a_new_price(server, new_page):
    host = seated(server, 1000, 1000, 1000)
    play(host, "start_hand", "fold")
    host.do("raise", to=1000)
    host.do("call")
    host.do("award", ranking=[[1]])
    host.do("leave", seat=2)
    page = open_on(new_phone(new_page), host)
    press(page, "Undo")
    pick_winner(page, "Ben")
    press(page, re.compile("^Pay(?! &)"))
    shows_stacks(page, "0", "1,000")
    assert results(host) == [-2000, 2000, 0]

    choose(page, "Make a correction")
    page.get_by_label("Correction", exact=True).select_option(label="Correct a cash-out")
    page.get_by_label("Should have left with").fill("1,500")
    looks_right(page)
    finish(page, "Correct")
    shows_stacks(page, "500", "1,000")

    choose(page, "Game settings")
    page.get_by_label("Chips for a buy-in").fill("2000")
    press(page, "Save")
    question = dialog(page, "Change what has been paid?")
    expect(question.get_by_role("row", name="Ben")).to_contain_text("$20 becomes $10")
    looks_right(page)
    press(page, "Cancel")
    assert results(host) == [-1000, 1000, 0]
    press(page, "Save")
    finish(page, "Reprice the night")
    assert results(host) == [-500, 500, 0]


def test_a_no_show_is_taken_back_and_the_editor_marks_the_level(server, new_page):
    host = seated(server, 1000, 1000, 1000, tournament={"levels": LEVELS})
    play(host, "start_hand", "fold", "fold")
    host.do("set_level", index=3)
    page = open_on(new_phone(new_page), host)
    for correction, pool in (("Take back an entry", 4000), ("Put an entry back", 6000)):
        choose(page, "Make a correction")
        page.get_by_label("Correction", exact=True).select_option(label=correction)
        looks_right(page)
        finish(page, "Correct")
        assert host.view["tournament"]["pool"] == pool

    choose(page, "Game settings")
    press(page, "Change Break")
    page.get_by_role("menu").get_by_text("Remove").click()
    expect(page.locator("tr[aria-current=true]").get_by_label("Level 3: Big blind")).to_have_value(
        "50"
    )
    looks_right(page)
    finish(page, "Save")
    assert (host.view["tournament"]["clock"]["label"], host.view["stakes"]["big_blind"]) == (
        "Level 3",
        50,
    )


def test_a_deleted_night_is_taken_out_of_the_season_and_put_back(server, new_page):
    first = seated(server, 1000, 1000)
    play(first, "start_hand", "fold", "end_night")
    host = Member(server, accepted(first.request("POST", "/again"))["code"], first.token)
    first.request("DELETE")
    page = open_on(new_phone(new_page), host)
    press(page, "Ledger")
    page.get_by_role("tab", name="Season").click()
    standings = page.get_by_role("table", name="Standings")
    expect(standings).to_contain_text("After 1 game")
    page.get_by_text("Games that count").click()
    looks_right(page)
    press(page, "Leave out")
    expect(standings).to_have_count(0)
    press(page, "Put back")
    expect(standings).to_contain_text("+$0.10")
