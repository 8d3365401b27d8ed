"""Several people at one table, and a table as full as it gets."""

from playwright.sync_api import expect

from tests.support.blackjack_page import button, cards_of, choose, press, shows, sit_down
from tests.support.browsers import DESKTOP, PHONE, PHONE_SIDEWAYS, serious_faults, visit


def test_three_friends_with_a_reconnect_and_a_time_out(new_page, server):
    ana, ben, cy, tv = (new_page(size) for size in (PHONE, PHONE, PHONE_SIDEWAYS, DESKTOP))
    cards = "KS 9S 5S 7H KD 9D 6D TC"
    host = sit_down(ana, server, cards, seats=(1,), bet_seconds=600, act_seconds=600)
    press(ana, "Invite friends")
    ana.get_by_label("Your name").fill("Ana")
    press(ana, "Continue")
    expect(ana.get_by_role("dialog", name="Invite friends")).to_contain_text(host.code)
    ana.keyboard.press("Escape")
    for page, name, seat in ((ben, "Ben", 2), (cy, "Cy", 3)):
        visit(page, host.invite(name), "blackjack")
        press(page, f"Take seat {seat}")
    tv.goto(f"{server.url}/r/{host.code}/tv")
    shows(ana, "Ben", "Cy")

    press(ana, "New Game")
    shows(ana, "You are ready", "Waiting for Ben and Cy.")
    expect(ben.get_by_role("timer")).to_be_visible()
    expect(tv.get_by_role("img", name="Ready:")).to_have_count(1)
    press(ben, "New Game")
    press(cy, "New Game")
    shows(tv, "Ana is playing")
    expect(button(ben, "Hit")).to_have_accessible_description("It is Ana's turn.")
    expect(button(tv, "Hit")).to_have_count(0)
    assert serious_faults(ben) == []

    table = ben.url
    ben.goto("about:blank")
    press(ana, "Stand")
    shows(cy, "Ben is playing")
    ben.goto(table)
    shows(ben, "Total: 18", "Bankroll: $90")
    press(ben, "Stand")
    press(cy, "Stand")
    shows(ben, "You win $10")
    shows(cy, "You lose $10")

    # Now with a timer short enough to run out, on Cy.
    hurried = host.view["settings"] | {
        "act_seconds": 2,
        "stacked_cards": ["AS", "AH", "5S", "7H", "KD", "KH", "6D", "TC"],
    }
    choose(ben, "Game settings")
    host.do("change_settings", settings=hurried)
    expect(ben.get_by_role("log")).to_contain_text("The table's settings have changed.")
    # Ben changed nothing himself, so he has nothing to discard.
    ben.keyboard.press("Escape")
    expect(ben.get_by_role("dialog")).to_have_count(0)
    for page in (ana, ben, cy):
        expect(page.get_by_role("log")).to_contain_text("The table's settings have changed.")
        press(page, "New Game")
    expect(cy.get_by_role("log")).to_contain_text("Time is up. Your hand stands.")
    shows(cy, "Bankroll: $80", "Your time ran out, so your hand stood.")
    expect(ana.get_by_text("Cy ran out of time and stood.")).to_be_visible()
    shows(tv, "Cy ran out of time and stood.")
    assert cards_of(tv, "Cy's hand, seat 3") == ["5 of spades", "6 of diamonds"]
    choose(ana, "Standings")
    expect(ana.get_by_role("row").last).to_contain_text("Cy")
    expect(ana.get_by_role("row").last).to_contain_text("\N{MINUS SIGN}$20")


def test_someone_who_comes_back_is_told_of_a_missed_bet_and_of_being_sat_out(new_page, server):
    ana, ben = new_page(), new_page(PHONE)
    host = sit_down(ana, server, "KS 7H KD TC QS 7D QD TH", bet_seconds=1)
    guest = host.invite("Ben")
    guest.do("sit", seat=1)

    press(ana, "New Game")
    shows(ana, "Total: 20", "Ben did not bet in time.")
    visit(ben, guest, "blackjack")
    shows(ben, "Time ran out to bet, so you missed a round.")
    press(ana, "Stand")
    press(ana, "New Game")
    shows(ana, "Ben ran out of time twice, and sits out.")
    press(ana, "Stand")
    ben.reload()
    shows(
        ben, "You are sitting out", "Your time ran out twice in a row. New Game deals you back in."
    )


def test_a_broke_friend_buys_in_again_and_can_sit_out(page, server):
    host = server.open(
        "blackjack", starting_cash=1000, stacked_cards=["KS", "5S", "KH", "KD", "6D", "TC"]
    )
    guest = host.invite("Ben")
    host.do("sit", seat=1)
    guest.do("sit", seat=2)
    for command in ("deal", "stand"):
        host.do(command)
        guest.do(command)
    visit(page, guest, "blackjack")
    press(page, "Buy in again for $10")
    shows(page, "Bankroll: $10")
    choose(page, "Sit out")
    shows(page, "You are sitting out")
    choose(page, "Standings")
    expect(page.get_by_role("row").last).to_contain_text("In for $20 (2 buy-ins), sitting out")
