"""The lab's four tools."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pressing import press_when_ready
from tests.support.browsers import scrolls_sideways, serious_faults
from tests.support.server import Server, accepted

NARROWEST = {"width": 320, "height": 640}


@pytest.fixture(scope="module", autouse=True)
def warm(server):
    """The first answers wait for compilation, which may outlast a page's patience."""
    accepted(server.http.post("/api/analysis/chart", json={}))
    assert '"done"' in server.http.post("/api/analysis/simulate", json={"rounds": 1000}).text


def press(page, name):
    """A button ignores presses for a moment after it changes."""
    press_when_ready(page.get_by_role("button", name=name))


def headline(page):
    return page.get_by_role("region", name="House edge")


def chart_row(page, table, hand):
    rows = page.get_by_role("table", name=table).get_by_role("row")
    return rows.filter(has=page.get_by_role("rowheader", name=hand, exact=True)).get_by_role("cell")


def play_values(page):
    return page.get_by_role("list", name="The value of each play").get_by_role("listitem")


def test_the_house_edge_follows_the_rules(page, server):
    page.goto(f"{server.url}/lab")
    expect(headline(page)).to_contain_text("0.403%")
    expect(headline(page)).to_contain_text("you lose $4.03")

    page.get_by_role("button", name="Blackjack pays 6 to 5 +1.360%").click()
    expect(page.get_by_role("radio", name="6 to 5")).to_be_checked()
    expect(headline(page)).to_contain_text("1.763%")
    assert serious_faults(page) == []

    page.get_by_role("button", name="The Palms").click()
    page.reload()
    expect(page.get_by_role("switch", name="Late surrender")).to_be_checked()
    expect(headline(page)).to_contain_text("0.355%")


def test_rules_that_do_not_go_together_are_refused_with_the_reason(page, server):
    page.goto(f"{server.url}/lab")
    page.get_by_role("switch", name="Late surrender").check()
    page.get_by_role("switch", name="Dealer takes a hole card").uncheck()
    refusal = page.get_by_role("complementary").get_by_role("alert")
    expect(refusal).to_contain_text("Surrender needs a hole card")
    expect(headline(page)).to_be_hidden()
    expect(page.get_by_role("tabpanel").get_by_role("alert")).to_be_visible()
    expect(page.get_by_role("button", name="Try again")).to_have_count(0)

    page.get_by_role("switch", name="Late surrender").uncheck()
    expect(headline(page)).to_be_visible()


def test_the_chart_is_worked_out_for_the_rules(page, server):
    page.goto(f"{server.url}/lab/chart")
    expect(chart_row(page, "Hard totals", "16")).to_have_text(["S"] * 5 + ["H"] * 5)
    page.get_by_role("switch", name="Late surrender").check()
    expect(chart_row(page, "Hard totals", "16")).to_have_text(["S"] * 5 + ["H"] * 2 + ["Rh"] * 3)
    expect(page.get_by_text("Surrender, or else hit")).to_be_visible()
    assert serious_faults(page) == []


def test_the_chart_prints_by_itself_on_one_page(page, server, browser):
    if browser.browser_type.name != "chromium":
        pytest.skip("Only Chromium prints to PDF.")
    page.goto(f"{server.url}/lab/chart")
    expect(chart_row(page, "Pairs", "8,8")).to_have_count(10)
    for paper in ({"format": "A4"}, {"format": "Letter"}, {"format": "A4", "landscape": True}):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(**paper))) == 1, paper

    page.emulate_media(media="print")
    expect(page.get_by_role("table")).to_have_count(3)
    expect(page.get_by_role("button")).to_have_count(0)
    expect(page.get_by_role("link")).to_have_count(0)


def test_the_odds_of_a_hand_change_with_its_cards_and_its_shoe(page, server):
    page.goto(f"{server.url}/lab/odds")
    expect(play_values(page).first).to_have_text(re.compile(r"Hit .53\.47%"))
    assert serious_faults(page) == []

    for rank in "A2345":
        page.get_by_role("textbox", name=rank, exact=True).fill("0")
    expect(play_values(page).first).to_contain_text("Stand")

    page.get_by_role("button", name="Remove the 6").click()
    expect(page.get_by_role("textbox", name="6")).to_have_value("24")
    page.get_by_role("button", name="Add 10").click()
    expect(page.get_by_text("With a pair of tens: Stand")).to_be_visible()


def test_impossible_hands_and_shoes_are_refused_by_name(page, server):
    page.goto(f"{server.url}/lab/odds")
    page.get_by_role("textbox", name="A", exact=True).fill("25")
    expect(page.get_by_role("alert")).to_contain_text("more cards than the shoe holds")
    page.get_by_role("button", name="Full shoe").click()
    page.get_by_role("button", name="Add 9").click()
    expect(page.get_by_role("alert")).to_contain_text("bust")


def test_a_seeded_simulation_shows_what_the_server_found(page, server):
    question = {"rounds": 100_000, "seed": 7, "spread": [1, 2, 4, 6, 8, 20], "bankroll": 50}
    last_line = server.http.post("/api/analysis/simulate", json=question).text.splitlines()[-1]
    found = json.loads(last_line)["result"]

    page.goto(f"{server.url}/lab/simulate")
    page.get_by_role("radio", name="Ramp").check()
    page.get_by_label("+6 or more").fill("20")
    page.get_by_role("combobox", name="Rounds").select_option("100,000")
    page.get_by_text("Bankroll and seed").click()
    page.get_by_label("Seed").fill("7")
    page.get_by_role("button", name="Run").click()

    results = page.get_by_role("region", name="Results")
    expect(results).to_contain_text(f"{abs(found['house_edge_pct']):.3f}%")
    expect(results).to_contain_text(f"± {found['standard_error_pct']:.3f}%")
    expect(results).to_contain_text(f"Risk of ruin{found['risk_of_ruin_pct']:.1f}%")
    expect(results.get_by_role("img", name="Share of sessions ruined")).to_be_visible()
    assert serious_faults(page) == []
    page.set_viewport_size(NARROWEST)
    expect(page.get_by_role("button", name="Edit the rules")).to_be_visible()
    assert not scrolls_sideways(page)
    page.set_viewport_size({"width": 390, "height": 844})
    legend = results.locator("figcaption").first.locator("> span")
    lefts = legend.evaluate_all("keys => keys.map(key => key.offsetLeft)")
    assert (len(lefts), len(set(lefts))) == (5, 2)


def test_a_cancelled_simulation_makes_way_for_the_next(page, tmp_path):
    with Server(tmp_path, "--max-simulation-rounds", 10**11) as generous:
        page.goto(f"{generous.url}/lab/simulate")
        expect(page.get_by_text("up to 100,000,000,000 at a time")).to_be_visible()
        rounds = page.get_by_role("combobox", name="Rounds")
        rounds.select_option("100,000,000,000")
        page.get_by_role("button", name="Run").click()
        expect(page.get_by_role("progressbar")).to_contain_text("edge", timeout=90_000)
        press(page, "Cancel")
        expect(page.get_by_text("Cancelled after")).to_be_visible()

        rounds.select_option("100,000")
        press(page, "Run")
        expect(page.get_by_role("region", name="Results")).to_contain_text("100,000 rounds")


def test_the_simulator_says_when_the_operator_has_switched_it_off(page, tmp_path):
    with Server(tmp_path, "--max-simulation-rounds", 0) as strict:
        page.goto(f"{strict.url}/lab/simulate")
        expect(page.get_by_role("heading", name="This server runs no simulations")).to_be_visible()
        expect(page.get_by_role("button", name="Run")).to_have_count(0)


def test_the_lab_fits_the_narrowest_phone(new_page, server):
    page = new_page(NARROWEST)
    page.goto(f"{server.url}/lab")
    page.get_by_role("button", name="Edit the rules").click()
    page.get_by_role("switch", name="Dealer hits soft 17").check()
    expect(page.get_by_role("dialog")).to_contain_text("0.615%")
    assert serious_faults(page) == []
    press(page, "More rules")
    expect(page.get_by_role("radio", name="Continuous")).to_be_in_viewport()
    page.get_by_role("button", name="Done").click()

    page.set_viewport_size({"width": 667, "height": 331})
    page.evaluate("scrollTo(0, 0)")
    expect(headline(page)).to_be_in_viewport(ratio=1)
    page.set_viewport_size(NARROWEST)

    shown = {
        "Edge": headline(page),
        "Chart": chart_row(page, "Pairs", "8,8"),
        "Odds": play_values(page),
    }
    for tool, answer in shown.items():
        page.get_by_role("tab", name=tool).click()
        expect(answer.first).to_be_visible()
        assert not scrolls_sideways(page), tool
