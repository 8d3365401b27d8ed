"""The waitress, her tips, and what her drinks do to the buttons."""

from playwright.sync_api import expect

from tests.support.blackjack_page import button, choose, press, ready, shows, sit_down
from tests.support.browsers import serious_faults
from tests.support.server import eventually

PUSHES = " ".join(f"K{suit} Q{suit} J{suit} T{suit}" for suit in "SHDC" * 2)
MOVES = ["Hit", "Stand", "Double", "Split"]


def push(host, rounds):
    for _ in range(rounds):
        host.do("deal")
        host.do("stand")


def visit_of(page):
    return page.get_by_role("complementary", name="Drink service")


def test_the_first_drink_is_free_and_refills_take_a_tip_until_stopped(page, server):
    host = sit_down(page, server, PUSHES)
    push(host, rounds=2)
    expect(visit_of(page)).to_contain_text("First one's on the house.")
    assert serious_faults(page) == []
    press(page, "Drinks")
    assert serious_faults(page) == []
    page.get_by_role("button", name="Draft beer").click()
    shows(page, "No tip", "Bankroll: $100", "Merry")
    press(page, "Thanks")
    expect(visit_of(page)).to_be_hidden()

    push(host, rounds=3)
    shows(page, "Tip $1", "Tips: $1", "Bankroll: $99", "Tipsy")
    press(page, "Drinks")
    press(page, "Stop refills")
    expect(visit_of(page)).to_be_hidden()
    push(host, rounds=3)
    assert host.view["bankroll"] == 9900

    choose(page, "Call Dot for a drink")
    press(page, "Drinks")
    page.get_by_role("button", name="Coffee-shop coffee").click()
    shows(page, "Tips: $2")
    expect(page.get_by_text("Tipsy", exact=True)).to_be_hidden()
    choose(page, "Leave the table")
    expect(page.get_by_role("dialog")).to_contain_text("Winnings$0Tips\N{MINUS SIGN}$2")


def test_she_can_be_switched_off_for_good(page, server):
    host = sit_down(page, server, "KS 9S 7H KD 9D TC", seats=(1, 7))
    for command in ("deal", "stand", "stand", "call_waitress"):
        host.do(command)
    expect(visit_of(page)).to_be_visible()
    press(page, "Drinks")
    press(page, "Turn off drink service")
    expect(visit_of(page)).to_be_hidden()
    elsewhere = sit_down(page, server)
    assert eventually(lambda: not elsewhere.view["me"]["service"]["wanted"])


def looks(page):
    """The moves from left to right, and how Stand is drawn."""
    stand = ready(page, "Stand")
    order = sorted(MOVES, key=lambda move: button(page, move).evaluate("b => b.offsetLeft"))
    style = stand.evaluate(
        """button => {
          for (const change of button.getAnimations())
            if (change instanceof CSSTransition) change.finish();
          const { filter, animationName } = getComputedStyle(button);
          return { filter, animationName };
        }"""
    )
    found = {
        "blurs": "blur" in style["filter"],
        "drifts": style["animationName"] != "none",
        "changes colour": "hue-rotate" in style["filter"] and "(0deg)" not in style["filter"],
        "swaps": order != MOVES,
    }
    return [effect for effect, shown in found.items() if shown]


def test_drink_works_on_the_buttons_by_stages_and_they_still_do_what_they_say(new_page, server):
    page = new_page(reduced_motion="no-preference")
    host = sit_down(page, server, PUSHES)
    stages = ["blurs", "drifts", "changes colour", "swaps"]
    for stage, drink in enumerate(("draft", "draft", "old_fashioned", "old_fashioned"), start=1):
        if host.view["turn"]:
            host.do("stand")
        host.do("order_drink", drink=drink)
        host.do("deal")
        expect(page.get_by_role("group", name="Your turn")).to_have_attribute(
            "data-tipsy", str(stage)
        )
        assert looks(page) == stages[:stage]
    expect(page.get_by_role("group", name="Your turn").get_by_role("button")).to_have_text(MOVES)

    page.emulate_media(reduced_motion="reduce")
    assert looks(page) == ["blurs", "changes colour"]
    page.emulate_media(reduced_motion="no-preference")
    # Forced, since Playwright would wait for the button to keep still.
    ready(page, "Stand").click(force=True)
    shows(page, "A push: you and the dealer both have 20.")


def test_time_sobers_a_player_without_a_deal(page, server):
    host = sit_down(page, server)
    shows(page, "Place your bet")
    # These leave a player four seconds from sober.
    for drink in ("seven_and_seven", "seven_and_seven", "coffee"):
        host.do("order_drink", drink=drink)
    shows(page, "Tips: $2")
    expect(page.get_by_text("Merry")).to_be_hidden()
