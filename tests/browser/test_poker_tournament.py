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
    pick_winner,
    plate,
    press,
    says,
    seated,
    shows_stacks,
    watch,
)

SHEET = "Small blind;Big blind;Hands\n25;50;1\n50;100;5\n100;200;5\n"


def clock(page):
    return page.get_by_role("region", name="Tournament clock")


def test_a_tournament_through_a_level_change_a_re_entry_and_a_deal(server, new_page):
    host = seated(server, 1000, 1000)
    guest = host.invite("Cleo")
    guest.do("sit", seat=3, name="Cleo")
    table, cleo = open_on(new_page(), host), open_on(new_phone(new_page), guest)

    press(table, "Game settings")
    table.get_by_role("radio", name="Tournament").check()
    table.get_by_role("radio", name="Turbo").check()
    expect(table.get_by_label("Level 1: Big blind")).to_have_value("200")
    table.get_by_label("Starting stack").fill("2,000")
    press(table, "Paste or upload")
    table.get_by_label("Paste the cells").fill(SHEET.replace("50;100", "fifty;100"))
    press(table, "Read the levels")
    expect(dialog(table, "Paste or upload the blinds").get_by_role("alert")).to_contain_text(
        "Row 3"
    )
    upload = {"name": "blinds.csv", "mimeType": "text/csv", "buffer": SHEET.encode("utf-8-sig")}
    table.locator("input[type=file]").set_input_files(upload)
    expect(table.get_by_label("Level 1: Big blind")).to_have_value("50")
    table.get_by_label("Level 2: Big blind").fill("120")
    looks_right(table)
    table.get_by_role("tab", name="Entries").click()
    table.get_by_label("Re-entry").select_option("2")
    table.get_by_role("tab", name="Prizes").click()
    table.get_by_label("Set the prizes myself").check()
    press(table, "Decrease Places paid")
    table.get_by_label("1st place").fill("70%")
    finish(table, "Save")
    shows_stacks(table, "2,000", "2,000", "2,000")

    press(table, "Start the game")
    expect(clock(cleo)).to_contain_text("1 hand left")
    press(cleo, "Raise: All-in 2,000")
    finish(cleo, "All-in")
    says(table, "Ann to act")
    press(table, "Call 1,975")
    finish(table, "All-in")
    says(table, "Ben to act")
    press(table, "Fold")
    pick_winner(table, "Ann")
    press(table, "Pay Ann")
    for screen in (table, cleo):
        expect(clock(screen)).to_contain_text(re.compile("Level 2.*50/120"))
        expect(plate(screen, 3)).to_contain_text("Out of chips")
        looks_right(screen)

    press(cleo, "Re-entry")
    finish(cleo, "Ask the host")
    press(table, "Approve")
    shows_stacks(table, "4,050", "1,950", "2,000")
    expect(clock(table)).to_contain_text("$80")

    choose(table, "Agree a deal")
    by_icm = host.get("/holdem/deals")["shares"][0]["prizes"]["icm"]
    expect(dialog(table, "Agree a deal")).to_contain_text(f"4,050 chips${by_icm / 100:.2f}")
    finish(table, "Everyone agrees")
    expect(cleo.get_by_text("ended in a deal by ICM")).to_be_visible()
    expect(cleo.get_by_role("row", name=f"Ann 1st place $20 ${by_icm / 100:.2f}")).to_be_visible()
    expect(cleo.get_by_role("row", name="Total $80 $80 $0")).to_be_visible()


def test_the_clock_runs_pauses_and_steps_the_same_on_every_screen(server, new_page):
    levels = [
        {"small_blind": 5, "big_blind": 10, "length": 20},
        {"is_break": True, "length": 7},
        {"small_blind": 10, "big_blind": 20, "big_blind_ante": 20, "length": 20},
    ]
    host = seated(server, 1000, 1000, tournament={"levels": levels})
    table = open_on(new_page(), host)
    phone = new_phone(new_page)
    phone.add_init_script("const now = Date.now; Date.now = () => now() + 3_600_000;")
    open_on(phone, host.invite("Cleo"))
    press(table, "Start the game")
    expect(phone.get_by_role("timer")).to_have_text(re.compile(r"^19:\d\d$"))

    press(table, "Pause the clock")
    expect(button(table, "Resume the clock")).to_be_visible()
    expect(phone.get_by_role("timer")).to_have_text(table.get_by_role("timer").inner_text())
    press(table, "Next level")
    expect(clock(phone)).to_contain_text(re.compile("7:00.*Break Paused.*Next: 10/20"))
    press(table, "Fold")
    press(table, "Skip the break")
    expect(clock(phone)).to_contain_text("10/20 big-blind ante 20")

    press(phone, "Clock and prizes")
    phone.get_by_role("tab", name="Levels").click()
    expect(phone.get_by_role("row", name="Level 1 5/10 20 minutes")).to_be_visible()
    looks_right(phone)


def test_the_suggestion_follows_the_seats_and_falling_blinds_are_asked_about(server, page):
    host = server.open("holdem")
    open_on(page, host)
    press(page, "Game settings")
    page.get_by_role("radio", name="Tournament").check()
    for _ in range(2):
        press(page, "Increase Seats")
    expect(page.get_by_role("status", name="Players")).to_have_text("8")
    page.get_by_role("radio", name="Turbo").check()
    expect(page.get_by_label("Level 1: Big blind")).to_have_value("200")
    page.get_by_label("Level 2: Small blind").fill("5")
    page.get_by_label("Level 2: Big blind").fill("10")
    press(page, "Save")
    expect(dialog(page, "Let the blinds fall?")).to_contain_text("from 200 to 10 at level 2")
    assert host.view["tournament"] is None
    finish(page, "Save anyway")
    assert host.view["tournament"]["clock"]["next"] == "5/10"


def test_a_tv_gives_the_table_and_the_clock_their_turns_and_follows_an_edit(server, page):
    host = seated(server, None, None, buy_in_chips=50_000, tournament={"levels": LEVELS})
    host.do("start_hand")
    page.clock.install()
    watch(page, host)
    big_clock = page.locator(".poker-big-clock")
    expect(plate(page, 1)).to_be_visible()
    host.do("fold")
    says(page, "Shuffle")
    page.clock.run_for(8000)
    expect(big_clock).to_contain_text(
        re.compile(r"Break in\d\d min.*Players left2.*500/1,000.*Next: 1,500/3,000.*1st\$40")
    )
    host.do("start_hand")
    expect(plate(page, 1)).to_be_visible()
    expect(big_clock).to_have_count(0)

    choose(page, "Clock and prizes")
    page.get_by_role("tab", name="Levels").click()
    expect(page.get_by_role("row", name="Level 3 7,500/15,000")).to_be_visible()
    settings = host.get("/holdem/settings")
    settings["tournament"]["levels"][3]["big_blind"] = 16_000
    host.do("change_settings", settings=settings)
    expect(page.get_by_role("row", name="Level 3 7,500/16,000")).to_be_visible()
    finish(page, "Close")

    press(page, "Keep this screen awake")
    expect(dialog(page, "Keep this screen awake")).to_contain_text("screen saver")
