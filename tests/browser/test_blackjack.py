"""One player at the table."""

import json

from playwright.sync_api import expect

from tests.support.blackjack_page import button, cards_of, choose, press, ready, shows, sit_down
from tests.support.blackjack_scenes import coach_and_count_on
from tests.support.browsers import serious_faults, visit
from tests.support.server import feltside


def test_a_visit_by_mouse_from_the_start_screen_to_the_summary(page, server):
    sit_down(page, server, "KS 5D 7H KD 6C TC 9S", seats=(), budget=5000)
    shows(page, "You have $100 to play with")
    expect(page.get_by_text("A budget of $50? How sweet.")).to_be_visible()
    assert serious_faults(page) == []

    press(page, "Take seat 2")
    press(page, "Add $10")
    shows(page, "Bet: 20")
    press(page, "Take seat 7")
    choose(page, "Leave seat 7")
    shows(page, "Total bet: $20")
    press(page, "Take seat 5")
    shows(page, "Bet: 10", "Total bet: $30")
    page.get_by_label("Your bet").fill("$15")
    expect(button(page, "New Game")).to_have_css("background-color", "rgb(135, 206, 250)")
    press(page, "New Game")
    shows(page, "Total: 20", "Bet: 20", "Total bet: $35", "Bankroll: $65", "Stacked shoe")
    assert serious_faults(page) == []

    press(page, "Stand")
    shows(page, "Total: 11")
    press(page, "Double")
    shows(page, "You win $50", "Bankroll: $150")
    assert serious_faults(page) == []

    choose(page, "Leave the table")
    expect(page.get_by_role("dialog")).to_contain_text("You leave with $150")
    assert serious_faults(page) == []
    press(page, "Continue")
    shows(page, "You have $150 to play with")


def test_a_visit_by_keyboard_alone(page, server):
    cards = "8S AH 8D 6C 3S KS 2H 9D" + " TS AD 6H 5C"
    host = sit_down(page, server, cards, seats=(), casino="palms")

    def key(name, when_ready):
        ready(page, when_ready)
        page.keyboard.press(name)

    key("a", "Take a seat")
    ready(page, "New Game")
    page.keyboard.type("hsdpirn")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="How to play")).to_be_visible()
    assert serious_faults(page) == []
    assert host.view["round"] is None
    page.keyboard.press("Escape")

    while not page.get_by_label("Your bet").evaluate("field => field === document.activeElement"):
        page.keyboard.press("Tab")
    page.keyboard.type("20\n")
    shows(page, "Bet: 20", "Place your bet")
    key("Enter", "New Game")
    key("n", "No insurance")
    key("p", "Split")
    shows(page, "Hand 1 of 2")
    key("d", "Double")
    shows(page, "Hand 2 of 2")
    key("h", "Hit")
    shows(page, "Total: 19")
    key("s", "Stand")
    shows(page, "You win $60")
    expect(page.get_by_role("log")).to_contain_text("Dealer turns over the 6 of clubs, soft 17.")

    key("Enter", "New Game")
    key("i", "Insure for $10")
    key("r", "Surrender")
    shows(page, "You lose $20", "Bankroll: $140")


def test_the_result_waits_for_the_cards_and_a_key_cuts_the_wait_short(new_page, server):
    page = new_page(reduced_motion="no-preference")
    page.clock.install()
    host = sit_down(page, server, "KS 2H KD 4C 5S 7S")
    press(page, "New Game")
    stand = ready(page, "Stand")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)

    stand.click()
    expect(button(page, "Stand")).to_have_attribute("aria-busy", "true")
    assert host.view["bankroll"] == 11_000
    page.clock.run_for(700)
    shows(page, "Total: 20", "Bankroll: $90")
    assert cards_of(page, "Dealer's hand") == ["2 of hearts", "4 of clubs"]

    page.keyboard.press("Space")
    shows(page, "You win $10")
    assert len(cards_of(page, "Dealer's hand")) == 4
    page.clock.resume()
    shows(page, "Bankroll: $110")


def test_a_hand_survives_a_refresh_and_a_crash_of_the_server(page, own_server):
    sit_down(page, own_server, "KS 7H 5D TC 4S")
    press(page, "New Game")
    shows(page, "Total: 15")
    page.reload()
    shows(page, "Total: 15", "Bankroll: $90")
    assert cards_of(page, "Dealer's hand") == ["7 of hearts", "Face-down card"]

    own_server.kill()
    shows(page, "Connection lost.")
    own_server.start()
    expect(page.get_by_text("Connection lost.")).to_be_hidden()
    press(page, "Hit")
    shows(page, "Total: 19")
    press(page, "Stand")
    shows(page, "You win $10", "Bankroll: $110")


def test_settings_change_the_felt_the_cash_and_the_shoe(page, server):
    sit_down(page, server)
    choose(page, "Game settings")
    page.get_by_label("Casino").select_option("lucky_spur")
    page.get_by_label("Starting cash").fill("1.5k")
    page.get_by_label("Minimum bet").fill("600")
    assert serious_faults(page) == []
    press(page, "Save")
    shows(page, "The minimum bet, $600, is above the maximum, $500.")
    page.get_by_label("Minimum bet").fill("25")
    page.get_by_role("tab", name="Practice").click()
    page.get_by_label("Stacked cards").fill("A 7 K 10")
    press(page, "Save")
    shows(page, "BLACKJACK PAYS 6 TO 5", "Bankroll: $1,500", "Bet: 25", "Stacked shoe")
    press(page, "New Game")
    shows(page, "You win $30")


def test_a_receipt_passes_verify_and_fails_once_tampered_with(page, server, tmp_path):
    host = sit_down(page, server)
    commitment = host.view["shoe"]["commitment"]
    expect(page.get_by_role("button", name="Shoe 1")).to_contain_text(commitment[:6])
    press(page, "New Game")
    expect(page.get_by_role("region", name="Dealer's hand")).to_be_visible()

    # Away while this shoe and the next are retired: its seed must come from the log.
    page.goto("about:blank")
    for deal_another in (True, False):
        while turn := host.view["turn"]:
            host.do("stand" if "stand" in turn["actions"] else "decline_insurance")
        host.do("retire_shoe")
        if deal_another:
            host.do("deal")
    visit(page, host, "blackjack")
    choose(page, "Check the shoe")
    press(page, "Check shoe 1")
    expect(page.get_by_role("dialog")).to_contain_text("Shoe 1 checks out")
    assert serious_faults(page) == []
    with page.expect_download() as download:
        press(page, "Receipt for shoe 1")
    path = tmp_path / "receipt.json"
    download.value.save_as(path)

    honest = feltside("verify", path)
    assert honest.returncode == 0
    assert "This browser's seed went into the shuffle." in honest.stdout
    receipt = json.loads(path.read_text())
    assert (receipt["commitment"], receipt["players"]) == (commitment, 1)
    first = receipt["seen"][0]
    first["card"] = "2C" if first["card"] != "2C" else "3C"
    path.write_text(json.dumps(receipt))
    tampered = feltside("verify", path)
    assert tampered.returncode == 1
    assert "Card 1 was seen as" in tampered.stderr


def test_a_win_is_explained_by_the_rules_that_it_was_played_under(page, server):
    host = sit_down(page, server, "AS 7H KD TC")
    host.do("deal")
    host.do("change_settings", settings={"casino": "lucky_spur"})
    shows(page, "BLACKJACK PAYS 6 TO 5", "You win $15")
    expect(page.get_by_text("Blackjack pays 3 to 2.")).to_be_visible()
    host.do("change_settings", settings={"casino": "salon"})
    shows(page, "NO HOLE CARD · DOUBLE ON HARD 9 TO 11")


def test_the_count_has_the_dealers_last_cards_as_soon_as_the_result_shows(new_page, server):
    page = new_page(reduced_motion="no-preference")
    coach_and_count_on(page)
    page.clock.install()
    sit_down(page, server, "KS 2H KD 4C 5S 6S")
    press(page, "New Game")
    stand = ready(page, "Stand")
    shows(page, "Running \N{MINUS SIGN}1")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    stand.click()
    expect(button(page, "Stand")).to_have_attribute("aria-busy", "true")
    while not page.get_by_text("You win $10").is_visible():
        page.clock.run_for(250)
    shows(page, "Running +2")
