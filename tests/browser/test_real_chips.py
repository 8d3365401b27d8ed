"""A cash night, a clock alone and a tournament, played with real chips."""

import re

from playwright.sync_api import expect

from tests.browser.poker import (
    LEVELS,
    button,
    choose,
    dialog,
    finish,
    looks_right,
    new_phone,
    open_on,
    press,
    says,
    seated,
    watch,
)
from tests.browser.real_chips import (
    cash_night,
    in_taps,
    mine,
    players,
    row,
    tables,
    tap_name,
    tournament,
)


def starting(words):
    return re.compile(f"^{re.escape(words)}")


def cash_out(page, name, total):
    press(page, f"Cash out: {name}")
    page.get_by_label("Total", exact=True).fill(total)
    finish(page, starting("Cash out: $"))


def results(member):
    return {line["name"]: line["result"] for line in member.view["ledger"]}


def test_the_worked_night(page, new_page, server):
    host = cash_night(server)
    open_on(page, host)
    press(page, "Add a player")
    for name in ("Ann", "Cleo"):
        page.get_by_label("Name").fill(name)
        press(page, "Add, then next")
        expect(page.get_by_label("Name")).to_have_value("")
    page.get_by_label("Name").fill("Dev")
    finish(page, "Add player")
    with in_taps(page, 2):
        press(page, "Rebuy: Ann")
        press(page, "$20")
    expect(row(page, "Ann")).to_contain_text("In for $40")

    phone = open_on(new_phone(new_page), host.invite("Ben"))
    press(phone, "Buy in")
    finish(phone, "Ask to buy in")
    press(page, "Approve")
    expect(mine(phone)).to_contain_text("You are in for$20")
    looks_right(phone)

    cash_out(page, "Ann", "10")
    expect(row(page, "Ann")).to_contain_text("−$30")
    press(phone, "Cash out")
    phone.get_by_label("Each colour").check()
    for colour, count in {"White": "2", "Green": "1", "Black": "5"}.items():
        phone.get_by_label(colour).fill(count)
    finish(phone, "Send the count: $55.50")
    press(page, "Approve")
    cash_out(page, "Cleo", "0")
    cash_out(page, "Dev", "30")
    says(page, "$4.50 short")
    expect(mine(phone)).to_contain_text("Your resultPending")
    expect(watch(new_page(), host).get_by_text("counted $55.50")).to_be_visible()
    press(page, starting("Ledger"))
    expect(page.get_by_role("row", name=starting("Dev")).get_by_role("cell")).to_have_text(
        ["$20", "$30", "–"]
    )
    finish(page, "Close")
    press(page, "Fix the count")
    press(page, starting("Recount Go"))
    press(page, starting("Dev"))
    page.get_by_label("Total", exact=True).fill("37.75")
    press(page, "Cash out: $37.75")
    expect(dialog(page, "The count is $3.25 over")).to_be_visible()
    press(page, "Back")
    finish(page, starting("Share it among the winners"))
    expect(mine(phone)).to_contain_text("Your result+$33.33")
    assert results(host) == {"Ann": -3000, "Ben": 3333, "Cleo": -2000, "Dev": 1667}
    looks_right(page)
    press(page, "End the night")
    finish(page, "End and settle up")
    expect(phone.get_by_role("heading", name="Time to settle up")).to_be_visible()
    expect(phone.get_by_role("row", name=starting("Ben"))).to_contain_text(
        "counted $55.50$20$53.33"
    )

    press(page, "Same again")
    with in_taps(page, 1):
        press(page, "Buy in: Dev")
    expect(row(page, "Dev")).to_contain_text("In for $20")


def test_someone_who_left_comes_back_and_slips_are_put_right(page, server):
    host = cash_night(server)
    host.do("add_player", name="Ann")
    host.do("cash_out", player=1, chips=500)
    press(open_on(page, host), "Add a player")
    page.get_by_label("Name").fill("ann")
    press(page, "Add player")
    expect(dialog(page, "Is this the one who left?")).to_be_visible()
    finish(page, "Yes, the same: Ann")
    expect(row(page, "Ann")).to_contain_text("In for $40")
    press(page, "Rebuy: Ann")
    page.get_by_label("Another amount").fill("7.50")
    finish(page, "Enter $7.50")
    tap_name(page, "Ann")
    press(page, "Correct the cash-out of $5")
    page.get_by_label("Amount").fill("6")
    press(page, "Save")
    press(page, "Take back the buy-in of $7.50")
    press(page, "Take it back")
    expect(page.get_by_role("list", name="Entries").locator(".amount")).to_have_text(
        ["$20", "$6", "$20"]
    )


def test_a_clock_alone_is_two_taps_from_the_lobby_and_gains_players(page, server):
    page.goto(server.url)
    with in_taps(page, 2):
        press(page, "Just a blind clock")
        press(page, "Start the clock")
    expect(button(page, "Pause the clock")).to_be_visible()
    expect(page.get_by_role("timer")).to_contain_text(re.compile(r":[45]\d$"))
    looks_right(page)
    press(page, "Add players")
    page.get_by_label("Names").fill("Ann, Ben")
    finish(page, "Add 2 players")
    press(page, "Draw seats")
    expect(page.get_by_role("region", name="Table 1")).to_contain_text("2 players")
    page.get_by_role("link", name="Lobby").click()
    expect(page.locator(".saved-table-state")).to_have_text("Level 1, 2 of 2 players left")


def knock_out(page, name, by):
    with in_taps(page, 2):
        press(page, f"Out: {name}")
        press(page, by)


def test_a_tournament_from_three_tables_to_a_deal(page, new_page, server):
    host = tournament(server, seats=4, bounty=500, re_entry_until=1)
    phone = open_on(new_phone(new_page), host.invite("Gus"))
    press(phone, "Buy in")
    finish(phone, "Enter")
    press(open_on(page, host), "Add players")
    page.get_by_label("Names").fill("\n".join(f"P{number}" for number in range(1, 12)))
    finish(page, "Add 11 players")
    press(page, "Draw seats")
    press(page, "Start the clock")
    tv = watch(new_page(), host)
    gus = players(host)["Gus"]
    expect(mine(phone)).to_contain_text(f"Table{gus['table']}Seat{gus['seat']}")

    short, other = (table for table in (1, 2, 3) if table != gus["table"])
    first, second, third, _ = tables(host)[short]
    page.get_by_label("Find a name").fill("gu")
    expect(page.locator(".real-row")).to_have_count(1)
    page.get_by_label("Find a name").fill("")
    knock_out(page, first, by=third)
    knock_out(page, second, by=third)
    expect(tv.get_by_role("region", name="Latest out")).to_contain_text(f"{second} 11th")
    long = host.view["real_chips"]["floor"]["needed"]["from_table"]
    mover = tables(host)[long][0]
    press(page, "Move a player")
    press(page, mover)
    finish(page, third)
    expect(tv.get_by_role("region", name="New seats")).to_contain_text(f"{mover} Table {short}")
    if long == gus["table"]:
        expect(dialog(phone, "Time to move")).to_contain_text(f"Table{short}")
        finish(phone, "Got it")

    tap_name(page, first)
    press(page, "Correct the knock-out")
    page.get_by_label("Out in the same hand as").select_option(label=second)
    page.get_by_label(f"{first}'s stack").fill("9,000")
    page.get_by_label(f"{second}'s stack").fill("400")
    finish(page, "Save")
    expect(row(page, first)).to_contain_text("11th")
    with in_taps(page, 2):
        press(page, f"Re-entry: {first}")
        press(page, starting("Re-entry $20"))
    tap_name(page, second)
    finish(page, "Take back the knock-out")
    assert [len(names) for names in tables(host).values()] == [4, 4, 4]

    tap_name(page, "Gus")
    press(page, "Move to another seat")
    page.get_by_label("Table", exact=True).select_option(str(other))
    finish(page, "Swap seats")
    expect(dialog(phone, "Time to move")).to_contain_text(f"Table{other}")
    looks_right(phone)
    finish(phone, "Got it")

    for number in range(4, 12):
        host.do("knock_out", player=players(host)[f"P{number}"]["player"])
    expect(tv.get_by_role("region", name="The final table").locator("li")).to_have_count(4)
    looks_right(page)
    choose(page, "Agree a deal")
    for name in ("Gus", "P1", "P2", "P3"):
        page.get_by_label(f"{name}'s stack").fill("162,500")
    expect(page.locator(".poker-deal li > .amount")).to_have_text(["$65"] * 4)
    finish(page, "Everyone agrees")
    expect(tv.get_by_text("ended in a deal by ICM")).to_be_visible()


def test_a_host_overrules_the_floor_and_lets_someone_in_late(page, server):
    host = tournament(server, "ABCDEF", seats=4)
    host.do("start_clock")
    choose(open_on(page, host), "Tables")
    page.get_by_role("switch").click()
    expect(page.get_by_role("switch")).not_to_be_checked()
    finish(page, "Close")
    for name in "AB":
        knock_out(page, name, by="Knock out")
    assert len(tables(host)) == 2
    choose(page, "Tables")
    press(page, "Break table 2")
    finish(page, "Break the table")
    expect(page.get_by_role("region", name="Moves")).to_contain_text("The final table")
    press(page, "Add players")
    page.get_by_label("Names").fill("Late")
    finish(page, "Add player anyway")
    assert players(host)["Late"]["status"] == "playing"


def test_a_deal_can_be_typed_with_chips_on_screen(page, server):
    host = seated(server, None, None, buy_in_chips=50_000, tournament={"levels": LEVELS})
    host.do("start_hand")
    host.do("fold")
    choose(open_on(page, host), "Agree a deal")
    page.get_by_label("Typed").check()
    page.get_by_label("Ann's prize").fill("25")
    page.get_by_label("Ben's prize").fill("10")
    press(page, "Everyone agrees")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("$35")
    page.get_by_label("Ben's prize").fill("15")
    finish(page, "Everyone agrees")
    assert results(host) == {"Ann": 500, "Ben": -500}


def test_requests_are_withdrawn_or_declined_and_a_difference_is_shared_another_way(
    page, new_page, server
):
    host = cash_night(server)
    guest = host.invite("Ben")
    host.do("add_player", name="Ann")
    guest.do("add_player", name="Ben")
    host.do("answer_entry", player=2, approve=True)
    open_on(page, host)
    phone = open_on(new_phone(new_page), guest)
    for screen, answer in ((phone, "Withdraw"), (page, "Decline")):
        press(phone, "Rebuy")
        finish(phone, "$40")
        press(screen, answer)
        expect(button(phone, "Withdraw")).to_have_count(0)
    assert players(host)["Ben"]["bought"] == 2000

    host.do("cash_out", player=1, chips=900)
    host.do("cash_out", player=2, chips=2700)
    press(page, "Fix the count")
    finish(page, starting("Share it by stacks"))
    assert results(host) == {"Ann": -1000, "Ben": 1000}
    host.do("share_difference", method=None)
    press(page, "Fix the count")
    press(page, starting("Put it on one person"))
    finish(page, "Ann")
    assert results(host) == {"Ann": -700, "Ben": 700}


def test_a_rebuy_an_add_on_a_split_bounty_a_corrected_place_and_a_deal_by_chips(page, server):
    rebuys = {"rebuy_until": 1, "rebuy_chips": 20_000, "rebuy_price": 1000}
    add_ons = {"add_on_until": 1, "add_on_chips": 30_000, "add_on_price": 1000}
    names = ("Ann", "Ben", "Cleo", "Dev")
    host = tournament(server, names, bounty=500, prize_percentages=[75, 25], **rebuys, **add_ons)
    host.do("start_clock")
    open_on(page, host)
    for what in ("Rebuy $10", "Add-on $10"):
        tap_name(page, "Ann")
        press(page, re.compile("^(Rebuy|Add-on) or "))
        finish(page, starting(what))
    assert host.view["tournament"]["pool"] == 10_000

    press(page, "Out: Dev")
    page.get_by_role("switch").click()
    press(page, "Ann")
    press(page, "Ben")
    finish(page, "Knock out")
    knock_out(page, "Cleo", by="Ben")
    tap_name(page, "Dev")
    press(page, "Correct the knock-out")
    page.get_by_label("Place").select_option(label="3rd")
    finish(page, "Save")
    expect(row(page, "Cleo")).to_contain_text("4th")

    choose(page, "Agree a deal")
    page.get_by_label("By chips").check()
    page.get_by_label("Ann's stack").fill("200,000")
    page.get_by_label("Ben's stack").fill("50,000")
    expect(page.locator(".poker-deal li > .amount")).to_have_text(["$65", "$35"])
    finish(page, "Everyone agrees")
    assert results(host) == {"Ann": 2750, "Ben": 2250, "Cleo": -2500, "Dev": -2500}
