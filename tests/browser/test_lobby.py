"""The lobby: into a game, back to a game, and rid of one."""

import json
import re

from playwright.sync_api import expect

from tests.browser.real_chips import in_taps
from tests.support.blackjack_page import button, press, ready
from tests.support.browsers import scrolls_sideways, serious_faults
from tests.support.layout import SIZES, faults_at_each_size
from tests.support.server import Member, accepted, refusal

AT_A_TABLE = re.compile(r"/r/\w{6}$")


def open_lobby(page, server, *tables):
    """As a browser that has been at these tables: pairs of a member and a game."""
    saved = [{"code": m.code, "game": g, "token": m.token, "visitedAt": 1} for m, g in tables]
    page.goto(f"{server.url}/healthz")
    page.evaluate("text => localStorage.setItem('feltside.tables.1', text)", json.dumps(saved))
    page.goto(server.url)


def table_reached(page, server):
    expect(page).to_have_url(AT_A_TABLE)
    saved = json.loads(page.evaluate("localStorage.getItem('feltside.tables.1')"))[0]
    assert page.url.endswith(saved["code"])
    return Member(server, saved["code"], saved["token"]).view


def row_of(page, member):
    return page.get_by_role("listitem").filter(has_text=member.code)


def choices(page, within="body"):
    controls = page.locator(within).locator("a, button, input")
    name = "each => each.ariaLabel ?? each.placeholder ?? each.innerText.split('\\n')[0]"
    return controls.evaluate_all(f"all => all.map({name})")


def open_casinos(page):
    page.get_by_role("button", name="Casinos").click()


def test_the_rest_is_one_tap_further_and_the_lab_comes_forward_once_used(page, server):
    open_lobby(page, server)
    press(page, "More")
    assert choices(page, "[role=dialog]") == [
        *("Close", "Career", "Daily shoe", "Drills", "Review", "Lab", "Bring a spreadsheet"),
        *("Add to home screen", "Licences"),
    ]
    assert faults_at_each_size(page, within="[role=dialog]", scrolls=True) == {}
    assert serious_faults(page) == []
    page.get_by_role("link", name="Lab Exact").click()
    expect(page).to_have_url(f"{server.url}/lab")
    page.get_by_role("link", name="Lobby").click()
    expect(page.get_by_role("link", name="Lab Exact")).to_be_visible()


def test_one_click_seats_you_at_jerrys_with_100_dollars(page, server):
    open_lobby(page, server)
    expect(button(page, "Play blackjack")).to_be_visible()
    assert choices(page) == [
        *("More", "Mute sound", "Play blackjack", "Host a poker night", "Just a blind clock"),
        *("Room code", "Join", "School", "Casinos"),
    ]
    page.get_by_role("button", name="Play blackjack").click()
    view = table_reached(page, server)
    assert view["bankroll"] == 10000
    assert view["settings"]["casino"] == "golden_nugget"
    assert len(view["boxes"]) == 1


def test_a_casino_brings_its_rules_and_ignores_the_budget(page, server):
    open_lobby(page, server)
    open_casinos(page)
    page.get_by_role("radio", name="The Palms").check()
    page.get_by_label("Tonight's budget").fill("1.5k")
    expect(page.get_by_text("$1,500, duly noted. The casino will ignore it")).to_be_visible()
    page.get_by_role("button", name="Take a seat").click()
    view = table_reached(page, server)
    assert view["settings"]["rules"]["decks"] == 8
    assert (view["settings"]["budget"], view["bankroll"]) == (150000, 10000)


def test_each_casino_shows_the_house_edge_of_its_rules(page, server):
    casinos = accepted(server.http.get("/api/casinos"))
    edges = [server.http.post("/api/analysis/edge", json={"rules": c["rules"]}) for c in casinos]
    open_lobby(page, server)
    open_casinos(page)
    for casino, edge in zip(casinos, edges, strict=True):
        card = page.locator("label").filter(has_text=casino["name"])
        expect(card).to_contain_text(f"House edge {accepted(edge)['house_edge_pct']:.2f}%")
    tributes = "Jerry's Golden Nugget and The Palms are unaffiliated tributes"
    expect(page.get_by_text(tributes)).to_be_visible()
    sheet = {"within": "[role=dialog]", "ignore": ".casino-art", "scrolls": True}
    assert faults_at_each_size(page, ".casino-card", **sheet) == {}


def test_one_click_hosts_a_poker_night(page, server):
    open_lobby(page, server)
    page.get_by_role("button", name="Host a poker night").click()
    assert table_reached(page, server)["phase"] == "not_started"


def test_a_first_blackjack_hand_is_two_taps_away_and_poker_for_four_seven(page, server):
    open_lobby(page, server)
    with in_taps(page, 2):
        press(page, "Play blackjack")
        press(page, "New Game")
    expect(page.get_by_role("region", name="Dealer").get_by_role("img").first).to_be_visible()

    open_lobby(page, server)
    with in_taps(page, 7):
        press(page, "Host a poker night")
        page.get_by_role("button", name="Seat 1").first.click()
        for name in ("Ann", "Ben", "Cy", "Di"):
            field = page.get_by_role("dialog").get_by_label("Name")
            expect(field).to_have_value("")
            expect(field).to_be_focused()
            page.keyboard.type(name)
            press(page, "Add player" if name == "Di" else "Add, then next")
        press(page, "Start the game")
    ready(page, "Fold")
    assert len(table_reached(page, server)["seats"]) == 4


def test_a_code_is_read_however_it_is_typed(page, server):
    code = server.open("holdem").code
    open_lobby(page, server)
    field = page.get_by_label("Room code")
    field.fill(code[:4])
    field.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("A code is six letters and digits.")
    field.fill(f" {code[:3]}-{code[3:]} ".lower())
    field.press("Enter")
    expect(page).to_have_url(f"{server.url}/r/{code}")


def test_a_host_deletes_a_table_and_a_guest_only_forgets_one(page, server):
    mine = server.open("blackjack", starting_cash=25000, casino="salon")
    theirs = server.open("holdem")
    gone = server.open("blackjack")
    gone.request("DELETE")
    open_lobby(
        page, server, (mine, "blackjack"), (theirs.invite("Bo"), "holdem"), (gone, "blackjack")
    )
    expect(row_of(page, mine)).to_contain_text("Salon Beaurivage$250")
    expect(row_of(page, theirs)).to_contain_text("Not started")
    expect(row_of(page, gone)).to_contain_text("Not on this server")

    for verb, member in ("Delete", mine), ("Forget", theirs), ("Forget", gone):
        page.get_by_role("button", name=f"{verb} table {member.code}").click()
        page.get_by_role("dialog").get_by_role("button", name=verb).click()
        expect(row_of(page, member)).to_have_count(0)
    assert refusal(mine.request("GET"), 404) == "no_such_room"
    assert theirs.view["phase"] == "not_started"


def test_the_lobby_is_accessible_and_fits_the_narrowest_phone(page, server):
    table = server.open("blackjack")
    open_lobby(page, server, (table, "blackjack"))
    expect(row_of(page, table)).to_contain_text("$100")
    assert serious_faults(page) == []

    page.set_viewport_size({"width": 320, "height": 568})
    assert not scrolls_sideways(page)
    expect(page.get_by_role("button", name="Play blackjack")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name=f"Delete table {table.code}").click()
    assert serious_faults(page) == []
    page.keyboard.press("Escape")
    page.get_by_role("link", name=f"Continue table {table.code}").click()
    expect(page).to_have_url(f"{server.url}/r/{table.code}")


def test_the_lobby_fits_each_size_with_every_way_in_showing(page, server):
    table = server.open("blackjack")
    open_lobby(page, server, (server.open("holdem"), "holdem"), (table, "blackjack"))
    expect(row_of(page, table)).to_contain_text("$100")
    parts = ".lobby-felt, .lobby-join, .lobby-offer > *, .lobby-tile, .saved-table"
    assert (
        faults_at_each_size(page, parts, ignore=".casino-art, .chip, .chip-stack", scrolls=True)
        == {}
    )
    for size in SIZES.values():
        page.set_viewport_size(size)
        for name in ("Play blackjack", "Host a poker night", "Join"):
            expect(page.get_by_role("button", name=name, exact=True)).to_be_in_viewport(ratio=1)


def test_a_budget_that_is_no_amount_holds_up_play_and_says_why(page, server):
    open_lobby(page, server)
    open_casinos(page)
    budget = page.get_by_label("Tonight's budget")
    budget.fill("fifty")
    press(page, "Take a seat")
    expect(budget).to_be_focused()
    expect(page.get_by_text("Type an amount, such as")).to_be_in_viewport()
    budget.fill("50")
    page.get_by_role("button", name="Take a seat").click()
    assert table_reached(page, server)["settings"]["budget"] == 5000


def test_rows_recover_after_an_outage_and_cannot_be_forgotten_during_it(page, server):
    mine = server.open("blackjack")
    page.route(re.compile("/api/"), lambda route: route.abort())
    open_lobby(page, server, (mine, "blackjack"))
    expect(row_of(page, mine)).to_contain_text("cannot be reached")
    expect(page.get_by_role("button", name=f"Forget table {mine.code}")).to_be_disabled()
    page.unroute_all()
    expect(row_of(page, mine)).to_contain_text("Jerry's Golden Nugget$100")
    expect(page.get_by_role("button", name=f"Delete table {mine.code}")).to_be_enabled()
    open_casinos(page)
    expect(page.get_by_role("radio", name="The Palms")).to_be_visible()


def test_dates_follow_the_browsers_locale(new_page, server):
    page = new_page(locale="de-DE", timezone_id="Europe/Berlin")
    table = server.open("blackjack")
    open_lobby(page, server, (table, "blackjack"))
    expect(row_of(page, table)).to_contain_text(re.compile(r"1\. Jan\.?, 0?1:00"))
