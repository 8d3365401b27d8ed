"""A club, from the night that it is founded to the end of its first season."""

import re

from playwright.sync_api import expect

from tests.browser.clubs import from_menu, open_club, open_tab, shows_debts, shows_rows
from tests.browser.poker import button, dialog, finish, looks_right, new_phone, open_on, press
from tests.browser.real_chips import in_taps, mine
from tests.support import layout
from tests.support.clubs import ClubPhone, cash_up, empty_club, players
from tests.support.phone import Phone
from tests.support.server import Member


def tonight(page, server):
    """The member that this page plays as, to enter the evening's routine over the API."""
    expect(page.locator(".poker")).to_be_visible()
    code = page.url.rpartition("/")[2]
    tables = page.evaluate("JSON.parse(localStorage.getItem('feltside.tables.1'))")
    return Member(server, code, next(each["token"] for each in tables if each["code"] == code))


def go_to_club(page, tab="Standings"):
    page.get_by_role("link", name="Go to the club").click()
    open_tab(page, tab)


def test_a_guests_screen_does_not_ask_for_the_club_as_each_player_arrives(page, server):
    host, asked = server.open("holdem"), []
    page.on("request", lambda request: asked.append(request.url))
    open_on(page, host.invite("Ben"))
    for seat, name in enumerate(("Cleo", "Dev", "Eve", "Finn"), 1):
        host.do("sit", seat=seat, name=name)
        expect(page.get_by_text(name, exact=True).first).to_be_visible()
    assert sum(url.endswith("/holdem/club") for url in asked) == 1


def test_four_weeks_of_a_club(page, new_page, server):
    # Week 1 is an ordinary night. Ben has his phone, and Cy is typed in.
    host = server.open("holdem", "Ann", real_chips=True, in_money=True)
    for name in ("Ann", "Cy"):
        host.do("add_player", name=name, mine=name == "Ann")
    guest = host.invite("Ben")
    guest.do("add_player", name="Ben")
    host.do("answer_entry", player=players(host)["Ben"], approve=True)
    ben = open_on(new_phone(new_page), guest)
    open_on(page, cash_up(host, Ann=50, Ben=0, Cy=10))
    press(page, "Tick off Cy to Ann, $10")
    press(page, "Start a club")
    page.get_by_label("The club's name").fill("Friday Poker")
    finish(page, "Start the club")
    expect(ben.get_by_role("link", name="Go to the club")).to_be_visible()
    shows_rows(page, "Standings", "1 AnnYou 1 1 +$30", "2 Cy 1 0 −$10", "3 Ben 1 0 −$20")
    press(page, "The club's link")
    link = "http://" + page.locator(".room-address").inner_text()
    finish(page, "Close")
    ben.goto(link)
    expect(ben.get_by_role("link", name="You owe $20.")).to_be_visible()
    expect(button(ben, "Tonight's game")).to_have_count(0)

    # Week 2: two taps from the lobby, and one for Ben. His debt joins tonight's payments.
    page.goto(server.url)
    with in_taps(page, 2):
        page.get_by_role("link", name="Tonight's game: Friday Poker").click()
        press(page, "Open the game for 3 players")
    host = tonight(page, server)
    ben.evaluate("localStorage.clear()")
    ben.goto(server.url)
    ben.get_by_role("link", name="Tonight's game: Friday Poker").click()
    expect(mine(ben)).to_contain_text("You are in for$20")
    expect(ben.get_by_role("heading", level=1)).to_have_text("Friday Poker")
    expect(ben).to_have_title("Friday Poker · Feltside")
    cash_up(host, Ann=5, Ben=35, Cy=20)
    payments = page.get_by_role("list", name="Payments").get_by_role("listitem")
    expect(payments).to_have_text([re.compile(r"Ann pays\s+Ben \$15")])
    press(page, "Net into tonight's payments")
    expect(payments).to_have_text([re.compile(r"Ben pays\s+Ann \$5")])
    expect(ben.get_by_text("You owe $5 to Ann.")).to_be_visible()
    assert layout.faults_at_each_size(page, sizes=["phone", "laptop"], scrolls=True) == {}
    go_to_club(page, "Debts")
    shows_debts(page, re.compile(r"Ben owes\s+Ann.*\$5"))

    # Week 3: Ben stays home, Di is new, and Cy brings a phone at last.
    cy = new_phone(new_page)
    cy.goto(link.replace("/c/", "/r/"))  # Week 1's room has the club's code.
    cy.get_by_label("Your name").fill("cy")
    press(cy, "Join")
    expect(cy).to_have_url(link)
    expect(cy.get_by_role("tab")).to_have_count(0)
    cy.get_by_label("Your name").fill("cy")
    press(cy, "Ask to join")
    expect(cy.get_by_text("Waiting for an organiser")).to_be_visible()
    page.reload()
    press(page, "Let in")
    press(page, "Tonight's game")
    page.get_by_role("checkbox", name="Ben").uncheck()
    page.get_by_label("Find or add a name").fill("Di")
    press(page, "Open the game for 2 players")
    expect(page.get_by_role("alert")).to_have_text("Add “Di”, or clear that name.")
    page.get_by_label("Find or add a name").press("Enter")
    press(page, "Open the game for 3 players")
    host = tonight(page, server)
    cy.reload()
    press(cy, "Go to the game")
    expect(mine(cy)).to_contain_text("You are in for$20")
    cash_up(host, Ann=20, Cy=40, Di=0)
    press(cy, "Tick off Di to Cy, $20")
    expect(button(page, "Untick Di to Cy, $20")).to_be_visible()
    go_to_club(page, "Debts")
    press(page, "Paid: Ben to Ann")
    finish(page, "Tick it off")
    expect(page.get_by_text("Everyone is square")).to_be_visible()
    open_tab(page, "Standings")
    shows_rows(
        page, "Standings", "1 AnnYou 3 1 +$15", "2 Cy 3 1 +$10", "3 Ben 2 1 −$5", "4 Di 1 0 −$20"
    )
    from_menu(page, "Season", "Name and points")
    page.get_by_role("radio", name="Points").check()
    page.get_by_label("For coming").fill("0,5")
    finish(page, "Save")
    expect(page.locator("td.club-figure")).to_have_text(["8.5", "7.5", "5", "1.5"])

    ben.goto(server.url)
    ben.get_by_role("link", name="Friday Poker: standings and debts").click()
    ben.get_by_role("link", name="My page").click()
    expect(ben.locator(".club-figures dd")).to_have_text(["3rd", "5", "−$5", "2", "1"])
    chart = ben.get_by_role("img", name="The running result")
    expect(chart).to_have_accessible_name(re.compile(r"from \$0 to −\$5, lowest −\$20"))

    open_tab(page, "Nights")
    page.get_by_role("tabpanel").get_by_role("button", name="Cash game").first.click()
    press(page, "Correct")
    expect(page.get_by_text("This changes only the standings.")).to_be_in_viewport()

    # Week 4 is a first tournament, with two new names typed at once.
    page.goto(f"{link}?tonight")
    page.get_by_label("Set-up").select_option(label="New tournament, real chips")
    page.get_by_label("Find or add a name").fill("Ed, Flo")
    press(page, "Add")
    press(page, "Open the game for 5 players")
    host = tonight(page, server)
    assert sorted(players(host)) == ["Ann", "Ben", "Cy", "Di", "Ed", "Flo"]
    assert host.get("/holdem/settings")["tournament"]["late_entry_until"] == 3
    expect(button(page, "Game settings")).to_be_visible()
    expect(page.get_by_text("Keep the recovery code")).to_have_count(0)

    stray = server.open("holdem", "Ann", real_chips=True, in_money=True)
    for name in ("Ann", "Cy"):
        stray.do("add_player", name=name)
    open_on(page, cash_up(stray, Ann=30, Cy=10))
    expect(page.get_by_role("heading", name="Tonight is not part of Friday Poker")).to_be_visible()


def line(page, name, field):
    return page.get_by_role("group", name=name, exact=True).get_by_label(field, exact=True)


def fits(page, within="body"):
    assert layout.faults_at_each_size(page, within=within, scrolls=True) == {}
    page.set_viewport_size(layout.SIZES["phone"])
    looks_right(page)


def test_a_league_is_kept_by_hand(page, server):
    names = [
        "Ann",
        "Ben",
        "Maximiliana Featherstonehaugh-Li",
        "محمد",
        *map("Player {}".format, range(20)),
    ]
    club = empty_club(server, name="The Thursday Night Poker Society")
    for week in range(1, 5):
        order = names[week - 1 :] + names[: week - 1]
        results = [
            {"name": name, "place": place, "net": 1_234_550 if place == 1 else -54_000}
            | {"knock_outs": int(place < 4)}
            for place, name in enumerate(order, 1)
        ]
        club.do("save_night", date=f"2026-03-0{week}", tournament=True, results=results, cut=7450)
    scoring = {"rank_by": "points", "scheme": "dr_neau", "per_knock_out": 1, "best_nights": 3}
    club.do("save_season", season=1, name="Spring", scoring=scoring)
    club.do("save_season", name="Later", starts="2199-01-01")
    ids, me = club.ids, club.view["organising"]["members"][0]["id"]
    club.post(f"/members/{me}", role="organiser", person=ids["Ben"])
    asking = ClubPhone(Phone(server), club.code).post("/join", name="Ben")
    assert asking["role"] == "asking"
    second = next(each for each in club.view["organising"]["members"] if not each["is_you"])
    club.post(f"/members/{second['id']}", role="member", person=ids["Ben"])
    club.do("add_debt", payer=ids["Ben"], payee=ids[names[2]], amount=123_450)
    fits(open_club(page, club))
    press(page, "Tonight's game")
    fits(page, ".dialog")
    finish(page, "Close")

    open_tab(page, "Nights")
    press(page, "Add a night")
    page.get_by_label("Day").fill("2026-03-20")
    page.get_by_label("Buy-in").fill("20")
    page.get_by_role("radio", name="Tournament").check()
    page.get_by_label("Find or add a name").fill("Ben, ann")
    page.keyboard.press("Enter")
    line(page, "Ben", "Out").fill("45")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("$5 more was won than lost")
    fits(page, ".dialog")
    line(page, "Ann", "In").fill("25")
    finish(page, "Save")
    fits(page)
    page.get_by_role("button", name="Mar 20, 2026").click()
    shows_rows(page, "Results", "1 BenYou +$25 3.16", "2 Ann −$25 1.89")
    press(page, "Correct")
    line(page, "Ann", "Place").fill("1")
    line(page, "Ann", "KOs").fill("1")
    press(page, "Save")
    shows_rows(page, "Results", "1 Ann 1 −$25 3.36", "1 BenYou 0 +$25 2.64")
    page.get_by_role("switch", name="Counts in the standings").click()
    expect(dialog(page, "Mar 20, 2026")).to_contain_text("Left out")
    fits(page, ".dialog")
    page.go_back()
    assert club.get("/standings")["nights"] == 4

    open_tab(page, "Debts")
    page.get_by_label("Held by").select_option(label="Ann")
    press(page, "Pay out")
    expect(page.get_by_label("Prize 1")).to_have_value("119.20")  # Two share first place.
    page.get_by_label("Prize 1").fill("100")
    expect(page.get_by_text("$19.20 stays in the fund")).to_be_visible()
    finish(page, "Pay out")
    expect(page.get_by_text("The league’s fund (Ann)")).to_have_count(3)
    fits(page)

    open_tab(page, "People")
    members = page.get_by_role("list", name="Members").get_by_role("listitem")
    expect(members).to_contain_text(["device 1 of 2", "device 2 of 2"])
    press(page, "Change Player 0")
    press(page, "Merge with someone")
    page.get_by_label("The same person as").select_option(label="Ann")
    expect(page.get_by_text("Both played 4 nights, last on Mar 4, 2026")).to_be_visible()
    finish(page, "Merge")
    fits(page)
    press(page, "Change Ann")
    press(page, "Take back the merge with Player 0")
    finish(page, "Close")
    assert club.ids == ids
    page.get_by_role("link", name=names[2]).click()
    expect(page.get_by_role("table", name="Best finishes").locator("tbody tr")).to_have_count(3)
    fits(page)
