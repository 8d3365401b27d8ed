"""A cash night, from the lobby to next week's game."""

import re

from playwright.sync_api import expect

from tests.browser.poker import (
    BLACK,
    RED,
    button,
    choose,
    dialog,
    finish,
    looks_right,
    new_phone,
    pick_winner,
    plate,
    press,
    says,
    shows_stacks,
    tap_seat,
)

WATCH_THE_DEVICE = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); sockets.push(this); }
};
window.buzzes = 0;
navigator.vibrate = () => ++window.buzzes;
"""


def join(new_page, url, name):
    phone = new_phone(new_page)
    phone.add_init_script(WATCH_THE_DEVICE)
    phone.goto(url)
    phone.get_by_label("Your name").fill(name)
    press(phone, "Join")
    return phone


def sit(phone, seat, stack):
    press(phone, re.compile(f"^Seat {seat}"))
    phone.get_by_label("Starting stack").fill(stack)
    finish(phone, "Take this seat")
    return phone


def fall_asleep(phone):
    """Its socket looks open, and nothing more comes through."""
    phone.evaluate("() => { sockets.at(-1).onmessage = null; }")


def wake(phone):
    assert phone.evaluate(
        """() => {
          const before = sockets.length;
          document.dispatchEvent(new Event("visibilitychange"));
          return sockets.length > before;
        }"""
    )


def test_a_night_on_a_shared_screen_and_three_phones(server, new_page):
    table = new_page()
    table.goto(server.url)
    press(table, re.compile("Host a poker night"))
    expect(table.locator(".poker-plate-empty")).to_have_count(6)
    ann = sit(join(new_page, table.url, "Ann"), 1, "1,000")
    ben = sit(join(new_page, table.url, "Ben"), 2, "1k")
    cleo = sit(join(new_page, table.url, "Cleo"), 3, "200")
    tap_seat(table, 5)
    table.get_by_label("Name").fill("Dev")
    press(table, "Add, then next")
    expect(dialog(table, "Seat 6").get_by_label("Name")).to_be_empty()
    finish(table, "Close")
    press(table, "Show it")
    press(table, "Show the recovery code")
    finish(table, "Done")
    expect(table.get_by_text("Keep the recovery code")).to_be_hidden()
    looks_right(table)

    press(table, "Start the game")
    says(table, "Deal two cards each. Cleo to act.")
    expect(table.locator(".poker-plate")).to_have_count(4)
    expect(plate(table, 3)).to_have_css("border-color", RED)
    expect(cleo).to_have_title(re.compile("Your turn"))
    assert (cleo.evaluate("buzzes"), ann.evaluate("buzzes")) == (1, 0)
    expect(button(ann, "Raise")).to_be_disabled()
    looks_right(cleo)

    # Cleo is all-in for less than the others go on to bet, which makes a side pot.
    press(cleo, "Raise: All-in 200")
    expect(dialog(cleo, "Go all-in for 200?")).to_be_visible()
    finish(cleo, "All-in")
    fall_asleep(cleo)
    says(table, "Dev to act")
    press(table, "Fold")
    expect(plate(table, 5)).to_have_css("border-color", BLACK)
    expect(plate(table, 5)).to_contain_text("Folded")
    press(ann, "Call 195")
    press(ben, "Call 190")
    says(table, "Deal the flop. Ann to act.")
    press(ann, "Bet")
    ann.get_by_role("textbox", name="Bet").fill("$2")
    expect(ann.get_by_role("alert")).to_have_text("Which did you mean?2 chips100 chips")
    ann.get_by_role("textbox", name="Bet").fill("")
    for chip in ("100", "25", "25"):
        press(ann, f"Add {chip}")
    finish(ann, "Bet 150")
    press(ben, "Call 150")
    says(table, "Deal the turn")
    press(table, "Checked around")
    says(table, "Deal the river")
    press(table, "Checked around")
    says(table, "Who wins?")

    wake(cleo)
    says(cleo, "Who wins?")
    shows_stacks(cleo, "0", "1,000", "650", "650")

    # The wrong winner is paid, and the host takes it back.
    pick_winner(ben, "Ben")
    press(ben, "Pay Ben")
    shows_stacks(table, "650", "1,550", "0", "1,000")
    press(table, "Undo")
    expect(ann.locator(".poker-news")).to_contain_text("takes back the payout")
    says(table, "Who wins?")
    pick_winner(table, "Cleo")
    pick_winner(table, "Ann")
    expect(plate(table, 3)).to_contain_text("Gets 600")
    expect(plate(table, 1)).to_contain_text("Gets 300")
    looks_right(table)
    press(table, "Pay 2 winners")
    shows_stacks(table, "950", "650", "600", "1,000")

    # Ben's battery dies. He gets his seat back on another phone, and tops up from there.
    ben.close()
    choose(table, "People and devices")
    press(table, "Options for Ben")
    table.get_by_role("menuitem", name="Remove device").click()
    expect(dialog(table, "Remove Ben's device?")).to_contain_text("Nobody is cashed out")
    press(table, "Cancel")
    finish(table, "Close")
    ben = join(new_page, table.url, "Ben")
    expect(dialog(ben, "Is this you?")).to_be_visible()
    press(ben, "That's me: Ben")
    press(table, "Approve")
    press(ben, "My seat")
    press(ben, "Top-up")
    ben.get_by_label("Chips", exact=True).fill("350")
    finish(ben, "Ask the host")
    expect(table.get_by_label("Notices")).to_contain_text("Ben asks for a top-up of 350 chips")
    press(table, "Approve")
    choose(table, "Show stacks as money")
    shows_stacks(table, "$19", "$20", "$12", "$20")

    press(table, "End the night")
    finish(table, "End and settle up")
    for screen in (table, ann):
        payments = screen.get_by_role("list", name="Payments").get_by_role("listitem")
        expect(payments).to_have_count(2)
        expect(payments.filter(has_text="Ben")).to_have_text("Ben pays Cleo $7")
        expect(payments.filter(has_text="Ann")).to_have_text("Ann pays Cleo $1")
        expect(screen.get_by_label("Every player's chips through the night").first).to_be_visible()
        looks_right(screen)
    press(ann, "Copy as text")
    expect(button(ann, "Copied")).to_be_visible()
    press(table, "Download")
    with table.expect_download() as saved:
        table.get_by_role("menuitem", name="Download CSV").click()
    csv = saved.value.path().read_bytes()
    assert csv.startswith("\ufeffName,".encode())
    assert b"Cleo,200,600,4.00,12.00,8.00,USD" in csv

    tonight = table.url
    press(table, "Same again")
    press(ann, "Go to the next game")
    says(ann, "Ready to start")
    assert ann.url == table.url != tonight
    expect(plate(ann, 1)).to_have_attribute("data-mine", "true")
    press(ann, "Ledger")
    ann.get_by_role("tab", name="Season").click()
    expect(ann.get_by_role("row", name="1. Cleo 1 1 +$8")).to_be_visible()
