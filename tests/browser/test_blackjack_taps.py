"""A hasty finger or a slipped key does only what was meant."""

import pytest
from playwright.sync_api import expect

from tests.browser.pressing import GAPS_MS, drum, finger_on, presses_apart
from tests.support.blackjack_page import button, choose, press, ready, shows, sit_down
from tests.support.layout import SIZES
from tests.support.server import eventually

# A bust on the first hit, and then a pair of eights that could be split, doubled or surrendered.
BUST_THEN_EIGHTS = "KS 7H 6D TC QS" + " 8S 9H 8D TH"


@pytest.fixture(params=["short phone", "laptop"])
def screen(request, new_page):
    return new_page(SIZES[request.param], has_touch=request.param != "laptop")


def settle(page, host):
    """Waits for all that the page has sent: it sends in order, and this comes last."""
    page.evaluate(
        """() => {
          localStorage.setItem("feltside.drinks", "false");
          dispatchEvent(new StorageEvent("storage"));
        }"""
    )
    eventually(lambda: not host.view["me"]["service"]["wanted"])
    return host.view


def hands(view):
    return [hand["cards"] for spot in view["round"]["spots"] for hand in spot["hands"]]


def test_a_reason_covers_no_play_until_the_mouse_moves_onto_its_button(new_page, server):
    page = new_page(SIZES["short phone"])
    sit_down(page, server, "KS 7H 6D TC")
    press(page, "New Game")
    ready(page, "Hit")
    assert button(page, "Split").evaluate("button => button.matches(':hover')")
    expect(page.locator(".tooltip")).to_have_count(0)
    button(page, "Split").hover(force=True)
    expect(page.locator(".tooltip")).to_be_visible()


def test_drumming_on_new_game_deals_and_does_not_play(screen, server):
    host = sit_down(screen, server, "8S 9H 8D TH", casino="palms")
    tap = finger_on(ready(screen, "New Game"))
    tap()
    ready(screen, "Split")
    drum(screen, tap)
    view = settle(screen, host)
    assert (view["phase"], hands(view)) == ("playing", [["8S", "8D"]])


@pytest.mark.parametrize("gap", GAPS_MS)
def test_five_taps_where_new_game_comes_during_a_bust_play_nothing(new_page, server, gap):
    page = new_page(SIZES["short phone"], has_touch=True, reduced_motion="no-preference")
    page.clock.install()
    host = sit_down(page, server, BUST_THEN_EIGHTS, casino="palms")
    tap = finger_on(ready(page, "New Game"))
    tap()
    hit = ready(page, "Hit")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    hit.tap()
    expect(button(page, "Hit")).to_have_attribute("aria-busy", "true")
    for _ in range(5):
        drum(page, tap, [gap])
        page.clock.run_for(gap)
    shows(page, "You bust with 26.")
    page.clock.resume()
    assert hands(settle(page, host)) == [["KS", "6D", "QS"]]
    tap()
    shows(page, "Total: 16")


@pytest.mark.parametrize("move", ["Hit", "Stand", "Double", "Surrender"])
def test_drumming_on_a_move_that_ends_the_round_neither_bets_nor_deals(screen, server, move):
    host = sit_down(screen, server, BUST_THEN_EIGHTS, casino="palms")
    host.do("deal")
    tap = finger_on(ready(screen, move))
    tap()
    ready(screen, "New Game")
    drum(screen, tap)
    view = settle(screen, host)
    assert (view["round"]["number"], view["boxes"][0]["bet"]) == (1, 1000)


@pytest.mark.parametrize("answer", ["Insure for $5", "No insurance"])
def test_drumming_on_insurance_does_not_play_the_hand(screen, server, answer):
    host = sit_down(screen, server, "8S AH 8D 6C", casino="palms")
    host.do("deal")
    tap = finger_on(ready(screen, answer))
    tap()
    ready(screen, "Split")
    drum(screen, tap)
    view = settle(screen, host)
    assert (view["phase"], hands(view)) == ("playing", [["8S", "8D"]])


def test_drumming_on_take_a_seat_neither_bets_nor_deals(screen, server):
    host = sit_down(screen, server, seats=())
    tap = finger_on(ready(screen, "Take a seat"))
    tap()
    ready(screen, "New Game")
    drum(screen, tap)
    view = settle(screen, host)
    assert (view["round"], [box["bet"] for box in view["boxes"]]) == (None, [1000])


def test_drumming_on_a_drink_orders_one_and_touches_nothing_behind_it(screen, server):
    host = sit_down(screen, server)
    host.do("call_waitress")
    screen.get_by_role("complementary").get_by_role("button", name="Drinks").click()
    tap = finger_on(screen.get_by_role("button", name="Old fashioned"))
    tap()
    shows(screen, "No tip")
    drum(screen, tap)
    expect(screen.get_by_role("dialog")).to_have_count(0)
    assert host.view["me"]["service"]["refills"]
    view = settle(screen, host)
    assert (view["me"]["service"]["served"], view["round"]) == (1, None)
    assert [box["bet"] for box in view["boxes"]] == [1000]


def test_a_double_tap_takes_one_card_and_deliberate_taps_all_count(screen, server):
    host = sit_down(screen, server, "2S 7H 3D TC 2H 2D 2C 3S")
    chip = finger_on(button(screen, "Add $5"))
    chip()
    drum(screen, chip)
    shows(screen, "Bet: 40")
    press(screen, "New Game")
    hit = finger_on(ready(screen, "Hit"))
    hit()
    shows(screen, "Total: 7")
    drum(screen, hit, [100])
    for total in (9, 11):
        drum(screen, hit, [250])
        shows(screen, f"Total: {total}")
    assert hands(settle(screen, host)) == [["2S", "3D", "2H", "2D", "2C"]]


def test_a_in_mid_hand_stakes_nothing_and_enter_deals_after_the_menu(page, server):
    host = sit_down(page, server, "KS 7H KD TC" + " 5S 6S 7D 5H 6H TD")
    press(page, "New Game")
    ready(page, "Stand")
    with presses_apart(page, 400):
        page.keyboard.type("as")
    shows(page, "You win $10")
    assert host.view["me"]["seats"] == [4]

    choose(page, "Play another seat")
    shows(page, "Total bet: $20")
    page.keyboard.press("Enter")
    shows(page, "Total: 10")
    expect(page.get_by_role("menu")).to_have_count(0)
