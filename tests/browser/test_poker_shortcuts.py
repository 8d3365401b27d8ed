"""Few taps: likely amounts, several turns in one step, paying that deals, and acting ahead."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.poker import (
    button,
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
)
from tests.browser.test_poker_layout import fits
from tests.support.layout import SIZES

EIGHT = ["Ann", "Ben", "Cleo", "Dev", "Eli", "Dana", "Gus", "Hana"]
PHONES = ["sideways", "short phone"]
COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => taps++, true)"


@pytest.mark.parametrize(("size", "taps"), [("laptop", 12), ("short phone", 13)])
def test_a_whole_hand_of_eight_takes_fewer_than_fifteen_taps(new_page, server, size, taps):
    host = server.open("holdem", seats=8)
    for seat, name in enumerate(EIGHT, 1):
        host.do("sit", seat=seat, name=name)
    host.do("start_hand")
    page = open_on(new_page(viewport=SIZES[size], has_touch=True), host)
    page.evaluate(COUNT_TAPS)

    def tap(name, then):
        if size != "laptop" and name.startswith(("Folds to", "Checks to")):
            press(page, re.compile("s to…$"))
        press(page, name)
        says(page, then)

    tap("Folds to Dana", "Dana to act")
    tap("Raise: 3× 30", "Gus to act: 30 to call")
    tap("Call 30", "Hana to act")
    tap("Call 30", "Ann to act")
    tap("The rest fold", "Deal the flop")
    tap("Bet: ½ pot 55", "55 to call")
    tap("Everyone calls", "Deal the turn")
    tap("Checked around", "Deal the river")
    tap("Bet: Last bet 55", "55 to call")
    tap("Everyone calls", "Who wins?")
    tap_seat(page, 7)
    tap("Pay & deal", "Deal two cards each. Dev to act.")
    assert page.evaluate("taps") == taps
    shows_stacks(page, "995", "985", "990", "1,000", "1,000", "860", "1,295", "860")
    expect(plate(page, 7)).to_contain_text("Wins 435")
    expect(page.locator(".poker-news")).to_have_text("Gus wins 435.")

    press(page, "Undo")
    says(page, "Who wins?")
    press(page, "Undo")
    says(page, "Gus to act: 55 to call")
    press(page, "Undo")
    says(page, "Deal the river")
    tap("Checks to Hana", "Hana to act")
    tap_seat(page, 7)
    expect(dialog(page, "Gus")).to_be_visible()


def test_pay_and_deal_waits_for_a_player_who_has_gone_bust(page, server):
    host = seated(server, 100, 300, 300)
    host.do("start_hand")
    host.do("raise", to=100)
    host.do("call")
    to_showdown(host)
    pick_winner(open_on(page, host), "Ben")
    press(page, "Pay & deal")
    expect(button(page, "Rebuy for Ann")).to_be_visible()
    expect(button(page, "Next hand")).to_be_visible()

    press(page, "Undo")
    pick_winner(page, "Ann")
    press(page, "Pay & deal")
    says(page, "Deal two cards each. Ann to act.")


def test_phones_act_ahead_in_a_night_of_dollars(new_page, server):
    host = server.open("holdem", in_money=True, small_blind=25, big_blind=50, buy_in_chips=2000)
    guests = [host.invite(name) for name in EIGHT[:2]]
    for seat, guest in enumerate(guests, 1):
        guest.do("sit", seat=seat, name=EIGHT[seat - 1])
    host.do("sit", seat=3, name="Cleo")
    host.do("sit", seat=4, name="Dev", stack=400)
    host.do("sit", seat=5, name="Eli", mine=True)
    host.do("start_hand")
    ann, ben, eli = (open_on(new_phone(new_page), each) for each in (*guests, host))

    press(ann, "Call $0.25 ahead")
    press(ben, "Check/fold")
    expect(button(ann, "Will call $0.25")).to_have_attribute("aria-pressed", "true")
    expect(button(ben, "Will check/fold")).to_be_visible()
    fits(ben, sizes=PHONES)
    fits(eli, sizes=PHONES)
    press(eli, "Raise: 3× $1.50")
    expect(ann.get_by_text("A raise cancelled your call.")).to_be_visible()
    expect(button(ben, "Will fold")).to_be_visible()
    press(ann, "Call $1.25 ahead")
    expect(button(ann, "Will call $1.25")).to_be_visible()
    looks_right(ann)

    press(eli, "My own hand")
    eli.get_by_role("menuitemcheckbox", name="Call $1.50 ahead").click()
    expect(button(eli, "Me: will call $1.50")).to_be_visible()
    press(eli, "Call $1.50")
    says(ann, "Deal the flop. Ann to act.")
    expect(plate(ann, 2)).to_contain_text("Folded")

    # Half of $6.50, in quarters. Dev has less, so a call for everyone asks first.
    press(ann, "Bet: ½ pot $3.25")
    says(eli, "Cleo to act")
    press(eli, "Everyone calls")
    expect(eli.get_by_role("dialog")).to_contain_text("That puts one player all-in.")
    finish(eli, "Everyone calls")
    says(ann, "Deal the turn")
