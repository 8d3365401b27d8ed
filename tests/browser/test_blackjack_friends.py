"""Several people at one table, and a table as full as it gets."""

from playwright.sync_api import expect

from tests.support.blackjack_page import (
    button,
    cards_of,
    choose,
    covered_pairs,
    press,
    shows,
    sit_down,
)
from tests.support.browsers import (
    DESKTOP,
    PHONE,
    PHONE_SIDEWAYS,
    TABLET,
    scrolls_sideways,
    serious_faults,
    visit,
)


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
        press(page, f"Sit at seat {seat}")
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
    host.do("change_settings", settings=hurried)
    for page in (ana, ben, cy):
        expect(page.get_by_role("log")).to_contain_text("The table's settings have changed.")
        press(page, "New Game")
    expect(cy.get_by_role("log")).to_contain_text("Time is up. Your hand stands.")
    shows(cy, "Bankroll: $80")
    assert cards_of(tv, "Cy's hand, seat 3") == ["5 of spades", "6 of diamonds"]
    choose(ana, "Standings")
    expect(ana.get_by_role("row").last).to_contain_text("Cy")
    expect(ana.get_by_role("row").last).to_contain_text("\N{MINUS SIGN}$20")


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


def test_seven_boxes_and_four_splits_cover_nothing_at_any_size(page, server):
    first, second = "KS QS JS 8S KH QH JH", "9S 9H 9D 8H 9C 7S 7H"
    cards = f"{first} 6S {second} TC 8D 8C 2S 2H 2D 3S 4S 5S 6H"
    host = sit_down(page, server, cards, seats=range(1, 8), starting_cash=100_000, casino="palms")
    for command in [
        "deal",
        "stand",
        "stand",
        "stand",
        "split",
        "split",
        "split",
        "hit",
        "hit",
        "stand",
        "stand",
        "stand",
    ]:
        host.do(command)
    shows(page, "Seat 4 · Hand 4 of 4")
    expect(page.locator(".bj-hand")).to_have_count(11)
    for viewport in (DESKTOP, TABLET, PHONE_SIDEWAYS, PHONE, {"width": 320, "height": 568}):
        page.set_viewport_size(viewport)
        page.evaluate(
            "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        assert covered_pairs(page, ".bj-hand") == []
        assert covered_pairs(page, ".bj-hand", ".bj-box, .bj-dock button, .coach") == []
        assert covered_pairs(page, ".bj-dock button, .bj-bankroll, .bj-bet-line p") == []
        assert not scrolls_sideways(page)
        off_screen_or_small = page.locator("main button").evaluate_all(
            """buttons => buttons.filter(button => {
              const { left, right, width, height } = button.getBoundingClientRect();
              return left < 0 || right > innerWidth || Math.min(width, height) < 43.5;
            }).map(button => button.outerHTML.slice(0, 120))"""
        )
        assert off_screen_or_small == []
