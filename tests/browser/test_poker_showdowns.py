"""Choosing the games, and showdowns with lows and more than one board."""

import re

from playwright.sync_api import expect

from tests.browser.poker import (
    button,
    dialog,
    finish,
    looks_right,
    open_on,
    pick_winner,
    plate,
    press,
    says,
    seated,
    shows_stacks,
    watch,
)
from tests.browser.test_poker_layout import sheet_fits
from tests.browser.test_poker_setup import pick
from tests.support.layout import SIZES, faults_at_each_size

TV = {"width": 1920, "height": 1080}


def check_down(host):
    while (view := host.view)["phase"] != "showdown":
        if view["turn"]:
            host.do("call" if view["turn"]["to_call"] else "check")
        else:
            host.do("first_to_act", seat=1)


def dock_fits(page):
    assert faults_at_each_size(page, within=".poker-dock") == {}


def test_a_host_finds_the_other_games_only_by_asking(server, page):
    host = seated(server, 1000, 1000, 1000, seats=9)
    press(open_on(page, host), "Game settings")
    settings = dialog(page, "Game settings")
    expect(settings).to_contain_text("Small blind")
    expect(settings).not_to_contain_text(re.compile("Omaha|stud|straddle|limit", re.I))

    press(page, "Other games and extras")
    page.get_by_role("switch", name="Straddles").check()
    page.get_by_label("Game", exact=True).select_option("razz")
    expect(page.get_by_role("switch", name="Straddles")).not_to_be_checked()
    expect(settings.get_by_label("Small blind")).to_have_count(0)
    page.get_by_label("Bring-in").fill("6")
    press(page, "Save")
    expect(settings.get_by_role("alert")).to_contain_text("at most half the small bet (10)")
    page.get_by_label("Bring-in").fill("3")
    press(page, "Save")
    expect(settings.get_by_role("alert")).to_contain_text("8 players at most, and there are 9")
    press(page, "Decrease Seats")
    sheet_fits(page, scrolls=True)
    finish(page, "Save")
    assert host.view["playing"]["stakes"] == "bets 10/20, ante 2, bring-in 3"

    press(page, "Game settings")
    pick(page, "In turn")
    expect(button(page, "HORSE")).to_have_attribute("aria-pressed", "true")
    page.get_by_label("Game 1", exact=True).select_option("omaha")
    press(page, "Move or remove game 5")
    page.get_by_role("menu").get_by_text("Remove").click()
    press(page, "Move or remove game 3")
    page.get_by_role("menu").get_by_text("Move up").click()
    press(page, "Increase Each game lasts")
    page.get_by_role("switch", name="Bomb pots").check()
    page.get_by_label("Game 1", exact=True).scroll_into_view_if_needed()
    sheet_fits(page, scrolls=True)
    looks_right(page)
    finish(page, "Save")
    view = host.view
    assert view["rotation"] == {
        "hands_left": 1,
        "games": ["Pot-limit Omaha", "Razz", "Limit Omaha hi-lo", "Seven-card stud"],
    }
    assert (view["stakes"]["ante"], view["next_hand"]["bomb_pot_offer"]) == (0, 20)


def test_a_quartered_pot_shows_each_share_before_it_is_paid(server, page):
    host = seated(server, 1000, 1000, 1000, variant="omaha_hi_lo", betting="pot_limit", ante=1)
    host.do("start_hand")
    check_down(host)
    open_on(page, host)
    press(page, "Ann")
    expect(button(page, "Low Who?")).to_have_attribute("aria-pressed", "true")
    expect(button(page, "Pay")).to_have_attribute("aria-disabled", "true")
    press(page, "No low")
    expect(button(page, "Pay Ann")).to_be_visible()
    press(page, "Ann")
    press(page, "Ben")
    expect(button(page, "Low Ann, Ben")).to_be_visible()
    expect(plate(page, 1)).to_contain_text("Gets 25")
    dock_fits(page)
    press(page, "Each share")
    expect(dialog(page, "Each share").get_by_role("listitem")).to_have_text(
        ["Ann 25High 17Low: 16 split 2 ways 8", "Ben 8Low: 16 split 2 ways 8"]
    )
    sheet_fits(page)
    finish(page, "Close")
    looks_right(page)
    press(page, "Pay 2 winners")
    shows_stacks(page, "1,014", "997", "989")


def test_running_it_twice_with_side_pots_and_lows(server, new_page):
    settings = {"variant": "omaha_hi_lo", "run_it_twice": True}
    host = seated(server, 100, 300, 300, **settings)
    for command in ("start_hand", "call", "call", "check"):
        host.do(command)
    host.do("raise", to=90)
    host.do("raise", to=290)
    check_down(host)
    page, tv = open_on(new_page(), host), watch(new_page(viewport=TV), host)
    press(page, "Three times")
    size = page.viewport_size
    for narrow in ({"width": 320, "height": 553}, SIZES["sideways"]):
        page.set_viewport_size(narrow)
        expect(button(page, "Pay & deal")).to_be_in_viewport(ratio=1)
        menu, pot = button(page, "Shares and boards"), button(page, re.compile("^Main pot"))
        assert abs(menu.bounding_box()["y"] - pot.bounding_box()["y"]) < 10
    page.set_viewport_size(size)
    press(page, "Shares and boards")
    page.get_by_role("menu").get_by_text("Run it twice").click()
    says(tv, "deal the turn and the river, twice")
    pick_winner(page, "Ann")
    pick_winner(page, "Ben")
    pick_winner(page, "Ann")
    expect(button(page, "1st lo Ann")).to_have_attribute("aria-pressed", "true")
    dock_fits(page)
    press(page, "No low")
    expect(button(page, "2nd hi Who?")).to_have_attribute("aria-pressed", "true")

    press(page, "Who wins?")
    expect(dialog(page, "Who wins?")).to_be_visible()
    page.keyboard.type("2s7hkd" + "8cqs" + "kh10s" + "ah3h9d9c" + "ksqdjd10d" + "as4c7c7d")
    ann, ben, cleo = dialog(page, "Who wins?").get_by_role("listitem").all()
    expect(ann).to_contain_text("Board 1: 8-7-3-2-A low")
    expect(ann).to_contain_text("Wins main pot, board 1 low: 75")
    expect(ben).to_contain_text("Board 2: A full house, kings full of tens")
    expect(cleo).to_contain_text("Wins side pot 1, board 1 low: 100")
    sheet_fits(page, scrolls=True)
    expect(tv.get_by_role("region", name="Who wins")).to_contain_text("Wins 350")
    assert faults_at_each_size(tv, ".poker-verdict li, .card", sizes=["TV", "laptop"]) == {}
    finish(page, "Use these winners")
    press(page, "Pay 3 winners")
    shows_stacks(page, "75", "350", "275")

    page.keyboard.press("l")
    page.get_by_role("tab", name="Hands").click()
    press(page, re.compile("No-limit Omaha hi-lo"))
    replay = dialog(page, "Hand 1")
    replay.get_by_role("slider").press("End")
    expect(replay.get_by_role("status")).to_have_text("Ben wins side pot 1 on board 2, 200.")
    expect(replay.get_by_role("list", name="Cards shown").locator(".card")).to_have_count(22)
    assert faults_at_each_size(page, within=".poker-replay", scrolls=True) == {}


def test_who_wins_reads_eight_hands_of_stud_with_a_shared_last_card(server, new_page):
    host = server.open("holdem", seats=8, variant="stud_hi_lo", betting="fixed_limit", ante=2)
    for seat, name in enumerate(["Ann", "Ben", "Cleo", "Dev", "Eve", "Flo", "Gus", "Hal"], 1):
        host.do("sit", seat=seat, name=name)
    host.do("start_hand")
    check_down(host)
    page, tv = open_on(new_page(), host), watch(new_page(viewport=TV), host)
    dock_fits(page)
    press(page, "Who wins?")
    expect(dialog(page, "Who wins?")).to_be_visible()
    page.keyboard.type("as2s3s4s5sks")
    page.get_by_role("switch", name="The last card was shared").check()
    page.keyboard.type("10c")
    page.keyboard.type("ah2h3h4h6hkh" + "ad2d3d4d7dkd" + "ac2c3c4c8ckc" + "6s7s8s9sjsqs")
    page.keyboard.type("5h7h8h9hjhqh" + "5d6d8d9djdqd" + "5c6c7c9cjcqc")
    ann = dialog(page, "Who wins?").get_by_role("listitem").first
    expect(ann).to_contain_text(
        re.compile("Wins high: 16Wins low: 16A straight flush.*5-4-3-2-A low")
    )
    sheet_fits(page, scrolls=True)
    expect(tv.get_by_role("region", name="Who wins")).to_contain_text("Wins 32")
    assert faults_at_each_size(tv, ".poker-verdict li, .card", sizes=["TV", "laptop"]) == {}
    finish(page, "Use these winners")
    press(page, "Pay Ann")
    expect(plate(page, 1)).to_contain_text("1,028")
