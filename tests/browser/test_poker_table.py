"""Playing a hand, mending mistakes, and people coming and going."""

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
    pick_winner,
    plate,
    press,
    says,
    seated,
    shows_stacks,
    tap_seat,
    to_showdown,
    watch,
)
from tests.support.layout import SIZES
from tests.support.server import Member

NARROWEST = {"width": 320, "height": 568}


def test_a_dialog_goes_with_the_decision_it_was_opened_for(server, page):
    host = seated(server, 1000, 1000, 1000)
    host.do("start_hand")
    open_on(page, host)
    press(page, "Raise")
    page.get_by_label("Raise to").fill("15")
    page.keyboard.press("Enter")
    expect(dialog(page, "Raise for Cleo").get_by_role("alert")).to_contain_text("20")
    host.do("call")
    expect(page.get_by_role("dialog")).to_have_count(0)

    host.do("call")
    says(page, "Ben to act")
    press(page, "Fold")
    expect(dialog(page, "Checking is free. Fold anyway?")).to_be_visible()
    host.do("check")
    says(page, "Deal the flop")
    host.do("undo")
    says(page, "Ben to act")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_hand_by_keyboard_to_a_split_pot_and_its_replay(server, page):
    host = seated(server, 1000, 1000, 1000)
    open_on(page, host)

    def key(name, pressed, then):
        expect(button(page, name)).to_be_enabled()
        page.keyboard.press(pressed)
        says(page, then)

    key("Start the game", "n", "Cleo to act")
    key("Raise", "r", "Cleo to act")
    page.get_by_label("Raise to").press_sequentially("25\n")
    says(page, "Ann to act")
    key("Fold", "f", "Ben to act")
    key("Call 15", "c", "Deal the flop")
    expect(page.get_by_role("log")).to_contain_text("Ben calls 15.")
    for then in ("Deal the turn", "Deal the river", "Who wins?"):
        key("Checked around", "a", then)
    key("Who wins?", "2", "Who wins?")
    key("Pay Ben", "3", "Who wins?")
    expect(button(page, "Ben 28 (odd chip)")).to_be_visible()
    key("Pay 2 winners", "p", "Shuffle for the next hand")
    shows_stacks(page, "995", "1,003", "1,002")

    page.keyboard.press("l")
    page.get_by_role("tab", name="Hands").click()
    press(page, re.compile("Pot 55"))
    replay = dialog(page, "Hand 1")
    for _ in range(3):
        press(page, "Next")
    expect(replay.get_by_role("status")).to_have_text("Cleo raises to 25.")
    expect(replay.locator(".poker-stack")).to_have_text(["995", "990", "975"])
    looks_right(page)


def test_a_guest_folds_ahead_while_a_tv_watches(server, new_page):
    host = seated(server, 1000, 1000)
    guest = host.invite("Cleo")
    guest.do("sit", seat=3, name="Cleo")
    host.do("place_button", seat=2)
    host.do("start_hand")
    phone, tv = open_on(new_phone(new_page), guest), new_page()
    tv.goto(f"{server.url}/r/{host.code}/tv")
    expect(phone.get_by_label("Controls")).to_contain_text("To call 5")
    press(phone, "Fold ahead")
    expect(button(phone, "Will fold")).to_be_visible()
    says(tv, "Ben to act")
    host.do("call")
    expect(plate(tv, 3)).to_contain_text("Folded")
    expect(tv.locator("main button")).to_have_count(0)
    looks_right(tv)

    host.do("void_hand")
    host.do("end_night")
    successor = host.request("POST", "/again").json()["code"]
    says(tv, "Ready to start")
    members = Member(server, successor, host.token).view["room"]["members"]
    assert [member["name"] for member in members] == ["Host", "Cleo", "Screen"]


def test_a_guest_claims_a_typed_seat_then_rebuys_and_sits_in_during_a_hand(server, new_page):
    host = seated(server, 1000, 1000, 10)
    guest = host.invite("Cleopatra")
    phone = open_on(new_phone(new_page), guest)
    tap_seat(phone, 3)
    finish(phone, "That's me: Cleo")
    expect(button(phone, "Take a seat")).to_be_disabled()
    press(phone, "Withdraw")
    press(phone, "Take a seat")
    expect(dialog(phone, "Take a seat")).to_be_visible()
    guest.do("claim", player=3)
    host.do("answer_claim", member=guest.view["room"]["you"], approve=True)
    expect(phone.get_by_role("dialog")).to_have_count(0)

    host.do("start_hand")
    to_showdown(host)
    host.do("award", ranking=[[1]], deal=True)
    press(phone, "Rebuy")
    finish(phone, "Ask the host")
    host.do("answer_request", seat=3, approve=True)
    guest.do("sit_out", seat=3)
    press(phone, "Deal me in")
    expect(plate(phone, 3)).to_contain_text("Waiting")
    # Once play has begun, a large screen stops saying how to let phones join.
    phone.set_viewport_size(SIZES["laptop"])
    expect(phone.locator(".poker-ticker")).to_contain_text("Cleo")
    expect(phone.locator(".room-invite-card")).to_have_count(0)


def test_who_wins_fills_in_every_pot(server, page):
    host = seated(server, 100, 300, 300)
    host.do("start_hand")
    host.do("raise", to=300)
    to_showdown(host)
    open_on(page, host)
    press(page, "Who wins?")
    for card in ("Ace of spades", "King of diamonds", "7 of hearts", "7 of clubs", "2 of spades"):
        press(page, card)
    page.keyboard.type("as")
    expect(page.locator(".toast")).to_have_text("The Ace of spades is already entered.")
    page.keyboard.type("khkc" + "adqd" + "10s10h")

    ann, ben, cleo = dialog(page, "Who wins?").get_by_role("listitem").all()
    expect(ann).to_contain_text("A full house, kings full of sevens")
    expect(ann).to_contain_text("Wins main pot")
    expect(ann.locator(".poker-best-five .card")).to_have_count(5)
    expect(ben).to_contain_text("Wins side pot")
    expect(cleo).to_contain_text("Two pair, tens and sevens")
    looks_right(page)
    finish(page, "Use these winners")
    press(page, "Pay 2 winners")
    shows_stacks(page, "300", "400", "0")


def test_who_wins_keeps_its_cards_asks_about_the_rest_and_tells_the_tv(server, new_page):
    host = seated(server, 300, 300, 300)
    host.do("start_hand")
    to_showdown(host)
    page, tv = open_on(new_page(), host), watch(new_page(), host)
    press(page, "Who wins?")
    expect(dialog(page, "Who wins?")).to_be_visible()
    page.keyboard.type("askd7h7c2s" + "khkc")
    page.mouse.click(5, 5)
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "Who wins?")
    expect(button(page, re.compile("Ann, card 2: King of clubs"))).to_be_visible()
    page.keyboard.type("adqd")

    expect(dialog(page, "Who wins?").get_by_role("listitem").last).to_contain_text("Did they muck?")
    expect(page.get_by_text("Wins pot")).to_have_count(0)
    press(page, "Cleo mucked")
    expect(page.get_by_text("Wins pot")).to_be_visible()
    verdict = tv.get_by_role("region", name="Who wins")
    expect(verdict.get_by_role("listitem").first).to_have_text(
        re.compile("Ann.*A full house, kings full of sevens.*Wins 30")
    )
    looks_right(tv)

    page.reload()
    press(page, "Who wins?")
    finish(page, "Use these winners")
    press(page, "Pay Ann")
    shows_stacks(tv, "320", "290", "290")


def test_a_host_runs_everything_from_the_narrowest_phone(server, new_page):
    host = seated(server, 1000, 1000, 1000)
    page = open_on(new_page(viewport=NARROWEST, has_touch=True), host)
    press(page, "Not now")
    tap_seat(page, 1)
    finish(page, "Give the button")
    press(page, "Start the game")
    says(page, "Ann to act")
    looks_right(page)
    tap_seat(page, 2)
    press(page, "Fold ahead")
    finish(page, "Fold ahead")
    tap_seat(page, 2)
    finish(page, "Take back the fold")
    assert host.view["seats_folding_ahead"] == []
    choose(page, "Void this hand")
    finish(page, "Void the hand")
    says(page, "Hand 1 was void.")

    choose(page, "Make a correction")
    page.get_by_label("Chips", exact=True).fill("50")
    finish(page, "Correct")
    press(page, "Add a player")
    page.get_by_label("Name").fill("<b>Dev</b>")
    finish(page, "Add player")
    expect(plate(page, 4)).to_contain_text("<b>Dev</b>")
    shows_stacks(page, "950", "1,050", "1,000", "1,000")

    tap_seat(page, 2)
    expect(dialog(page, "Ben").get_by_role("textbox")).to_have_count(0)
    looks_right(page)
    finish(page, "Sit out")
    expect(plate(page, 2)).to_contain_text("Sitting out")
    tap_seat(page, 4)
    press(page, "Change seats")
    page.get_by_label("New seat").select_option("6")
    finish(page, "Move")
    expect(plate(page, 6)).to_contain_text("Dev")
    tap_seat(page, 3)
    press(page, "Remove from the table")
    finish(page, "Remove")

    choose(page, "Game settings")
    page.get_by_role("textbox", name="Small blind").fill("25")
    press(page, "Save")
    expect(dialog(page, "Game settings").get_by_role("alert")).to_contain_text("more than the big")
    looks_right(page)
    page.get_by_role("textbox", name="Big blind").fill("50")
    page.get_by_label("Currency").select_option("JPY")
    expect(page.get_by_label("Buy-in price")).to_have_value("20")
    page.get_by_label("Buy-in price").fill("2,000")
    press(page, "Save")
    finish(page, "Reprice the night")
    expect(page.get_by_role("banner")).to_contain_text("Blinds 25/50")
    press(page, "Next hand")
    says(page, "to act")
    to_showdown(host)
    pick_winner(page, "Ann")
    looks_right(page)
    press(page, "Pay Ann")

    press(page, "Ledger")
    expect(page.get_by_role("row", name="Ben 1,050 chips ¥2,000 ¥2,100 +¥100")).to_be_visible()
    expect(page.get_by_role("row", name=re.compile("Cleo.*cashed out"))).to_be_visible()
    looks_right(page)
    page.get_by_role("tab", name="Log").click()
    log = page.get_by_role("list", name="Log")
    expect(log).to_contain_text("Correction: the host moves 50 chips from Ann to Ben.")
    expect(log).to_contain_text("Hand 1 is void")


def test_a_dialog_that_the_server_answers_hands_the_focus_back(server, page):
    open_on(page, seated(server, 200, 200))
    button(page, "Table menu").press("Enter")
    page.get_by_role("menuitem", name="Game settings").press("Enter")
    finish(page, "Save")
    expect(button(page, "Table menu")).to_be_focused()
