"""The rarer rules, from the form to the felt and the chart."""

from playwright.sync_api import expect

from tests.browser.test_blackjack_layout import DECORATION, PARTS
from tests.support.blackjack_page import button, press, shows, sit_down
from tests.support.blackjack_scenes import coach_and_count_on
from tests.support.browsers import serious_faults
from tests.support.layout import faults_at_each_size
from tests.support.server import accepted


def test_an_early_surrender_and_a_charlie_with_the_coach(page, server):
    accepted(server.http.post("/api/analysis/chart", json={}))
    coach_and_count_on(page)
    rules = {
        "early_surrender": "ten",
        "charlie": 5,
        "hit_split_aces": True,
        "blackjack_pays": "7:5",
    }
    sit_down(page, server, "TS KD 5H AC" + " 2S KH 3D 6C 2H 3C 4S", rules=rules)
    expect(page.get_by_role("img", name="BLACKJACK PAYS 7 TO 5")).to_contain_text("5 CARDS WIN")

    press(page, "New Game")
    shows(page, "Give up half your bet before the dealer peeks?")
    expect(page.get_by_text("Hard 15 against a 10").first).to_be_visible()
    expect(button(page, "Hit")).to_have_count(0)
    assert serious_faults(page) == []
    assert faults_at_each_size(page, PARTS, ignore=DECORATION) == {}
    press(page, "Surrender")
    shows(page, "Dealer has blackjack, but you surrendered in time.", "Bankroll: $95")

    press(page, "New Game")
    press(page, "Play on")
    for total in (5, 7, 10):
        shows(page, f"Total: {total}")
        press(page, "Hit")
    shows(page, "A Charlie: 5 cards without busting win.", "Bankroll: $105")


def test_a_table_with_every_unusual_rule_still_fits(page, server):
    rules = {"early_surrender": "ten", "charlie": 7, "hit_split_aces": True, "double_on": "10-11"}
    rules |= {"hole_card": False, "original_bets_only": True, "double_after_split": False}
    host = sit_down(
        page, server, "8S KD 8H 3S 9D TC AH", rules=rules | {"continuous_shuffle": True}
    )
    for command in ("deal", "split", "hit", "stand", "stand"):
        host.do(command)
    shows(page, "Dealer has blackjack, which takes only the first bet.", "Bankroll: $90")
    assert faults_at_each_size(page, PARTS, ignore=DECORATION) == {}


def test_rare_rules_are_one_tap_further_and_change_the_edge_and_the_chart(page, server):
    page.goto(f"{server.url}/lab")
    edge = page.get_by_role("region", name="House edge")
    expect(edge).to_contain_text("0.403%")
    expect(page.get_by_role("group", name="Early surrender")).to_have_count(0)
    press(page, "More rules")
    page.get_by_label("Blackjack pays").select_option("1:1")
    expect(edge).to_contain_text("2.669%")

    page.get_by_role("radio", name="Decks", exact=True).check()
    cut = page.get_by_role("status", name="Decks cut off")
    expect(cut).to_have_text("1.5")
    for _ in range(5):
        page.get_by_role("button", name="Decrease Decks", exact=True).click()
    expect(cut).to_have_text("0.75")
    page.get_by_role("group", name="Charlie").get_by_role("radio", name="5").check()
    assert serious_faults(page) == []

    page.goto(f"{server.url}/lab/chart")
    expect(page.get_by_role("table", name="Hard, with 4 cards")).to_be_visible()
    assert faults_at_each_size(page, ".strategy-table", within=".strategy", scrolls=True) == {}

    press(page, "Edit the rules")
    page.get_by_role("switch", name="Hit split aces").check()
    phones = ["phone", "short phone", "sideways"]
    assert faults_at_each_size(page, "", phones, within="[role=dialog]", scrolls=True) == {}
