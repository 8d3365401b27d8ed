"""Other games than Hold'em at the table: on phones, the shared screen and a TV."""

import re

from playwright.sync_api import expect

from tests.browser.poker import (
    LEVELS,
    button,
    dialog,
    finish,
    looks_right,
    new_phone,
    open_on,
    plate,
    press,
    says,
    shows_stacks,
    tap_seat,
    to_showdown,
    watch,
)
from tests.browser.test_poker_layout import NAMES, SOFA, fits, full_table, sheet_fits

PHONES = ["short phone", "sideways"]


def mix(kind, *games, **more):
    return {"kind": kind, "games": [{"variant": v, "betting": b} for v, b in games], **more}


def plays(page, game):
    expect(page.locator(".poker-game-name")).to_contain_text(game)


def test_dealers_choice_on_three_phones(new_page, server):
    games = mix(
        "dealers_choice",
        ("holdem", "no_limit"),
        ("omaha", "pot_limit"),
        ("razz", "fixed_limit"),
        ("deuce_to_seven_single_draw", "no_limit"),
    )
    extras = {"straddles": 1, "bomb_pot_blinds": 2, "double_boards": True, "run_it_twice": True}
    host = server.open("holdem", mix=games, stud_ante=1, **extras)
    host.do("sit", seat=1, name="Ann", mine=True)
    guests = [host.invite(name) for name in ("Ben", "Cleo")]
    for seat, guest in enumerate(guests, 2):
        guest.do("sit", seat=seat, name=["Ben", "Cleo"][seat - 2])
    ann, ben, cleo = (open_on(new_phone(new_page), each) for each in (host, *guests))

    def act(page, name, then):
        press(page, name)
        says(ben, then)

    # Cleo has the button. She chooses pot-limit Omaha, and straddles.
    press(ann, "Not now")
    press(cleo, "Choose the game")
    press(cleo, "Pot-limit Omaha")
    plays(ben, "Pot-limit Omaha")
    sheet_fits(cleo, sizes=["phone", *PHONES], scrolls=True)
    finish(cleo, "Done")
    press(cleo, "Straddle 20")
    expect(plate(ben, 3).get_by_label("Straddle")).to_be_visible()
    expect(button(ben, "Straddle 20")).to_have_count(0)
    fits(cleo, sizes=PHONES)
    act(ann, "Start the game", "Deal four cards each. Ann to act.")
    press(ben, re.compile("^Rules"))
    rules = dialog(ben, "Pot-limit Omaha").get_by_role("listitem")
    expect(rules).to_contain_text(["Four cards each", "exactly two of yours", "Pot limit"])
    sheet_fits(ben, sizes=PHONES)
    finish(ben, "Close")

    # The largest raise is the pot, and is all-in only once it takes the whole stack.
    expect(button(ann, re.compile("All-in"))).to_have_count(0)
    act(ann, "Raise: Pot 70", "Ben to act")
    act(ben, "Fold", "Cleo to act")
    act(cleo, "Raise: Pot 220", "Ann to act")
    act(ann, "Raise: Pot 670", "Cleo to act")
    press(cleo, "Raise to 1,000")
    finish(cleo, "All-in")
    press(ann, re.compile("^Call.* 330"))
    finish(ann, "All-in")
    expect(button(cleo, "Twice")).to_be_visible()
    fits(cleo, sizes=PHONES)
    act(cleo, "Twice", "deal the whole board, twice")
    expect(ben.locator(".poker-board")).to_have_count(2)
    host.do("award", boards=[{"ranking": [[1]]}, {"ranking": [[3]]}])
    shows_stacks(ann, "1,005", "990", "1,005")

    # Ann chooses razz, where the upcards say who starts.
    says(ben, "Ann chooses the next game")
    expect(button(ben, "Next hand")).to_be_disabled()
    fits(ann, sizes=["laptop", *PHONES])
    press(ann, "Choose the game")
    press(ann, "Razz")
    finish(ann, "Deal Razz")
    says(ben, "Deal two down, one up. The highest upcard brings it in.")
    expect(ben.get_by_label("Big blind")).to_have_count(0)
    looks_right(ben)
    tap_seat(ben, 2)
    expect(button(cleo, "Complete to 10")).to_be_visible()
    fits(cleo, sizes=["sideways"])
    act(cleo, "Complete to 10", "Ann to act")
    expect(ann.get_by_text("3 raises left this round")).to_be_visible()
    fits(ann, sizes=PHONES)
    act(ann, "Fold", "Ben to act")
    act(ben, "Call 8", "Deal a fourth card, up. The lowest hand showing starts.")
    cleo.get_by_role("group", name="Who starts?").get_by_role("button", name="Cleo").click()
    act(cleo, "Bet 10", "Ben to act")
    act(ben, "Fold", "Cleo wins 23. Ben chooses")

    # Ben chooses a draw game.
    press(ben, "Choose the game")
    press(ben, "No-limit 2-7 single draw")
    finish(ben, "Deal No-limit 2-7 single draw")
    says(cleo, "Deal five cards each")
    host.do("call_around")
    act(cleo, "Check", "Discard and draw.")
    fits(cleo, sizes=PHONES)
    to_showdown(host)
    tap_seat(ben, 2)
    expect(button(ben, "Pay & deal")).to_have_count(0)
    act(ben, "Pay Ben", "Cleo chooses")

    # Cleo goes back to Hold'em, for a bomb pot on two boards.
    press(cleo, "Choose the game")
    press(cleo, "No-limit Hold’em")
    plays(cleo, "Hold’em")
    finish(cleo, "Close")
    press(cleo, "Bomb pot")
    press(ben, "Double board")
    expect(button(cleo, "Double board")).to_have_attribute("aria-pressed", "true")
    act(cleo, "Next hand", "Bomb pot! Deal two cards each. Deal the flop on both boards.")
    shows_stacks(ann, "974", "979", "987")
    expect(ann.locator(".poker-board [data-out]")).to_have_count(6)


def test_a_tournament_of_rotating_games_at_a_full_table(new_page, server):
    games = mix("rotation", ("stud_hi_lo", "fixed_limit"), ("five_card_omaha", "fixed_limit"))
    terms = {"seats": 8, "buy_in_chips": 150_000, "tournament": {"levels": LEVELS}}
    host = server.open("holdem", mix=games | {"hands_each": 1}, **terms)
    for seat, name in enumerate(NAMES[:8], 1):
        host.do("sit", seat=seat, name=name)
    host.do("start_hand")
    table, tv = open_on(new_page(), host), watch(new_page(), host)
    clock = tv.get_by_role("region", name="Tournament clock")
    expect(clock).to_contain_text(re.compile("Stud hi-lo.*1,000/2,000.*Next: 3,000/6,000"))
    expect(tv.get_by_role("banner")).to_contain_text("Last hand, then Limit Five-card Omaha")
    expect(tv.get_by_role("list", name="The rules of Stud hi-lo")).to_be_visible()
    fits(table)
    fits(tv, sizes=SOFA)

    tap_seat(table, 4)
    press(table, "The rest fold")
    says(tv, "Next: Limit Five-card Omaha.")
    host.do("set_level", index=1)
    expect(tv.locator(".poker-big-clock")).to_contain_text("Omaha, bets 3,000/6,000")
    fits(tv, sizes=SOFA, within="main", least={"text": 20})
    press(table, "Next hand")
    says(table, "Deal five cards each")
    fits(table, sizes=["laptop", *PHONES])


def test_ten_players_with_straddles_two_boards_and_side_pots(page, server):
    host, _ = full_table(server, variant="pineapple", straddles=3, double_boards=True)
    host.do("edit_seat", seat=5, name=NAMES[4], mine=True)
    open_on(page, host)
    press(page, "Straddles")
    page.get_by_role("menuitemcheckbox", name="Dan straddles 40").click()
    press(page, "Double board")
    expect(button(page, "Double board")).to_have_attribute("aria-pressed", "true")
    press(page, "Start the game")
    expect(page.get_by_label("Straddle", exact=True)).to_have_count(2)
    says(page, "Deal three cards each. Christopher to act.")
    fits(page, sizes=["laptop", *PHONES])
    host.do("raise", to=4800)
    host.do("raise", to=9600)
    host.do("raise", to=20_000)
    host.do("call_around")
    says(page, "Everyone discards one. Deal the flop on both boards.")
    assert len(host.view["pots"]) == 4
    fits(page, sizes=["laptop", *PHONES])
