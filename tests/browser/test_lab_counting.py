"""A counter's way through the lab: a system, its indices, a plan, and games side by side."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.pressing import press_when_ready
from tests.support import layout
from tests.support.browsers import scrolls_sideways, serious_faults, visit
from tests.support.games import kings_against_17
from tests.support.server import Server, accepted

ROUNDS = 6_000_000
HEADINGS = "hand,upcard,index,at_or_above,below\n"


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    """A server whose plans are short. Its first answers wait for compilation."""
    with Server(tmp_path_factory.mktemp("lab"), "--max-simulation-rounds", ROUNDS) as running:
        accepted(running.http.post("/api/analysis/indices", json={}))
        question = {"rounds": 1000, "other_players": 1}
        assert '"done"' in running.http.post("/api/analysis/simulate", json=question).text
        yield running


def press(page, name):
    press_when_ready(page.get_by_role("button", name=name, exact=True))


def from_menu(page, item):
    press(page, "More for indices")
    page.get_by_role("menu").get_by_text(item).click()


def step(page, name):
    page.get_by_role("radio", name=name, exact=True).click()


def check_looks(page):
    assert serious_faults(page) == []
    usual = page.viewport_size
    assert layout.faults_at_each_size(page, within="[role=tabpanel]", scrolls=True) == {}
    page.set_viewport_size({"width": 320, "height": 640})
    expect(page.get_by_role("button", name="Edit the rules")).to_be_visible()
    assert not scrolls_sideways(page)
    page.set_viewport_size(usual)


def test_choosing_a_system_and_making_its_indices_your_own(page, lab):
    page.goto(f"{lab.url}/lab")
    page.get_by_text("Side bets").click()
    page.get_by_role("radio", name="21+3").check()
    side_bets = page.get_by_role("region", name="Side bets")
    expect(side_bets).to_contain_text("4.621%")
    for field in side_bets.get_by_role("textbox").all():
        field.fill("9")
    expect(side_bets).to_contain_text("3.239%")

    page.get_by_role("tab", name="Counting").click()
    expect(page.get_by_role("radio", name=re.compile(r"Hi-Lo.*0\.96.*0\.76"))).to_be_checked()
    page.get_by_role("radio", name="My own tags").check()
    page.get_by_label("7", exact=True).select_option("+1")
    expect(page.get_by_role("radio", name=re.compile(r"own tags.*0\.97.*0\.78"))).to_be_checked()
    page.get_by_text("By the running count, from −20").click()
    check_looks(page)
    page.get_by_role("radio", name="Hi-Lo").check()

    step(page, "Indices")
    plays = page.get_by_role("list", name="Index plays").get_by_role("button")
    expect(plays).to_have_count(18)
    expect(plays.first).to_contain_text("Insurance +3 Insure")
    page.get_by_role("slider").fill("3")
    plays.filter(has_text="16 v 10").click()
    page.get_by_role("dialog").get_by_label("Index").fill("−1")
    press(page, "Save")
    expect(plays.nth(1)).to_contain_text("16 v 10 −1 lab 0")
    check_looks(page)

    with page.expect_download() as download:
        from_menu(page, "Export as CSV")
    exported = Path(download.value.path()).read_text()
    assert exported.startswith(f"{HEADINGS}insurance,A,3,insure,decline\nhard 16,10,-1,stand,hit\n")

    from_menu(page, "Import")
    page.get_by_label("Paste the cells").fill(f"{exported}hard 12,2,three,stand,hit")
    press(page, "Import")
    expect(page.get_by_role("alert")).to_contain_text("Row 5: “three” is not an index")
    page.locator("[type=file]").set_input_files(
        {"name": "photo.csv", "mimeType": "text/csv", "buffer": b"x" * 300_000}
    )
    expect(page.get_by_role("alert")).to_contain_text("That file is over 0.2 MB.")
    mended = f"{exported}hard 12,2,3,stand,hit".encode()
    page.locator("[type=file]").set_input_files(
        {"name": "plays.csv", "mimeType": "text/csv", "buffer": mended}
    )
    press(page, "Discard")
    from_menu(page, "Add a play")
    choices = page.get_by_label("At or above it").get_by_role("option")
    page.get_by_label("Your hand").select_option("insurance")
    expect(choices).to_have_text(["Insure", "No insurance"])
    expect(page.get_by_label("Upcard")).to_have_value("A")
    page.get_by_label("Your hand").select_option("hard 16")
    expect(choices).to_have_text(["Hit", "Stand", "Double", "Surrender", "Play on"])
    page.get_by_label("Upcard").select_option("9")
    press(page, "Add")
    expect(plays).to_have_count(5)
    page.reload()
    expect(plays).to_have_count(5)
    expect(plays.last).to_contain_text("16 v 9 +5 Stand")

    page.emulate_media(media="print")
    expect(page.get_by_role("article", name="Pocket card")).to_contain_text("12 v 2 +3")
    expect(page.get_by_role("button")).to_have_count(0)
    page.emulate_media(media="screen")
    press(page, "Back to the lab's plays")
    press(page, "Discard")
    expect(plays).to_have_count(3)


def test_planning_a_trip_and_comparing_it_with_other_games(page, lab):
    simulations = []
    page.on("request", lambda sent: sent.url.endswith("/simulate") and simulations.append(sent))
    page.goto(f"{lab.url}/lab/plan")
    verdict = page.get_by_role("region", name="Verdict")
    expect(verdict).to_contain_text(f"From {ROUNDS:,} rounds.")
    expect(verdict).to_contain_text("Worth playing")
    expect(page.get_by_role("img", name="Bankroll during the trip")).to_be_visible()
    page.get_by_text("Trip and table").click()
    check_looks(page)

    fields, size = page.get_by_role("table", name="Ramp").get_by_role("textbox"), page.viewport_size
    for width in (320, 768, 1100):
        page.set_viewport_size({"width": width, "height": 640})
        assert fields.first.bounding_box()["width"] >= 54, "10,000 does not fit"
    page.set_viewport_size(size)
    for field in fields.all():
        field.fill("10")
    expect(verdict).to_contain_text("These bets lose")
    expect(page.get_by_text("at an average bet of $10")).to_be_visible()
    page.get_by_label("Smallest bet").fill("25")
    expect(page.get_by_text("outside the limits, $25 to $200")).to_be_visible()
    expect(page.get_by_role("button", name="Try again")).to_have_count(0)
    press(page, "Best ramp")
    page.get_by_label("Bankroll", exact=True).fill("2k")
    expect(verdict).to_contain_text("Too risky")
    page.get_by_label("Bankroll", exact=True).fill("50,000")
    page.get_by_label("Sit out below").fill("-1")
    expect(page.get_by_role("row", name="−2 or less")).to_contain_text("Sit out")
    assert len(simulations) == 1

    press(page, "Save this game")
    page.get_by_label("Name").fill("  Down <b>town ")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    chosen = page.get_by_role("combobox", name="Rules").locator("option:checked")
    expect(chosen).to_have_text("Down <b>town")
    page.get_by_label("Smallest bet").fill("50")
    page.get_by_role("combobox", name="Rules").select_option("Six decks, 6 to 5")
    expect(page.get_by_label("Smallest bet")).to_have_value("25")
    page.get_by_label("Sit out below").fill("")
    expect(verdict).to_contain_text("cannot be beaten with bets of $25 to $200")

    step(page, "Compare")
    page.get_by_label("Add a game").select_option("Six decks, 6 to 5")
    games = page.get_by_role("list", name="Games").get_by_role("listitem")
    expect(games.and_(page.locator("[aria-busy=false]"))).to_have_count(4)
    expect(games.first).to_contain_text(re.compile(r"Down <b>town.*Bets\$50"))
    expect(games.last).to_contain_text("Cannot be beaten")
    check_looks(page)

    press(page, "Plan Down <b>town")
    expect(page.get_by_label("Smallest bet")).to_have_value("50")
    expect(verdict).to_contain_text(f"From {ROUNDS:,} rounds.")
    page.get_by_role("tab", name="Simulator").click()
    page.get_by_role("radio", name="My plan").check()
    page.get_by_role("combobox", name="Rounds").select_option("100,000")
    page.get_by_text("Counting and the table").click()
    page.get_by_role("switch", name="Play my indices").check()
    page.get_by_label("Enter at").fill("1")
    page.get_by_text("Bankroll and seed").click()
    page.get_by_label("Rounds a session").fill("100,000")
    press(page, "Run")
    results = page.get_by_role("region", name="Results")
    expect(results).to_contain_text(re.compile("spread of 50, .* 18 index plays.*You played"))
    expect(results.get_by_role("list", name="Too few trials")).to_be_visible()
    expect(results).not_to_contain_text("if you never stop")
    expect(results.get_by_role("row", name=re.compile(r"^\+3 .*too few rounds"))).to_be_visible()
    expect(page.get_by_label("Bankroll, in dollars")).to_have_value("50,000")
    check_looks(page)


def test_drills_opened_from_a_table_leave_the_labs_rules_alone(page, lab):
    page.goto(f"{lab.url}/lab")
    rules = page.get_by_role("combobox", name="Rules")
    rules.select_option("Two decks, hits soft 17")
    visit(page, kings_against_17(lab), "blackjack")
    press(page, "Coach options")
    page.get_by_role("menuitem", name="Drills").click()
    page.get_by_role("tab", name="Pairs").click()
    expect(rules).to_have_value("golden_nugget")
    rules.select_option("The Palms")
    page.get_by_role("link", name="Use my lab's rules").click()
    expect(rules).to_have_value("2d-h17")
