"""A club that starts from a spreadsheet, shares what it has, and goes back into one."""

from datetime import date

from playwright.sync_api import expect

from tests.browser.poker import dialog, finish, looks_right, new_phone, press
from tests.browser.test_poker_layout import sheet_fits
from tests.browser.test_sharing import saved_picture
from tests.sheets.workbooks import workbook

LONG = "Bartholomew Featherstonehaugh"
PASTED = (
    f"Date\tAnn\tBob\tBobby\t{LONG}\tVisitor\n"
    "03/04/2026\t30\t-10\t\t-20\n10/04/2026\t-5\t\t25\t-10\t-5\n"
)
MAY = workbook(
    ["Date", "Name", "Net", "Beers"],
    *([date(2026, 5, 1), name, net, 2] for name, net in [("ann", -8), ("Bobby", 3), ("Bart", 5)]),
)


def upload(page, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)


def from_menu(page, item):
    press(page, "Club menu")
    page.get_by_role("menuitem", name=item, exact=True).click()


def stands(page, *rows):
    shown = page.get_by_role("table", name="Standings").locator("tbody tr")
    expect(shown.get_by_role("link")).to_have_text([name for name, _ in rows])
    expect(shown.locator(".club-figure")).to_have_text([figure for _, figure in rows])


def shares(page, *lines):
    press(page, "Share")
    assert saved_picture(page)[0] == 1080
    page.get_by_role("radio", name="Text").check()
    for line in lines:
        expect(dialog(page, "For the group chat")).to_contain_text(line)
    page.go_back()
    expect(dialog(page, "For the group chat")).to_have_count(0)


def test_a_club_is_imported_shared_and_exported(new_page, server):
    page = new_phone(new_page)
    page.goto(f"{server.url}/clubs/new")
    page.get_by_label("The club's name").fill("Friday Poker")
    press(page, "Start the club")
    page.get_by_label("Paste the cells").fill(PASTED.replace("30", "lots"))
    press(page, "Read the cells")
    press(page, "The month is first")
    expect(page.get_by_role("alert")).to_contain_text("Row 2")
    sheet_fits(page, scrolls=True)
    press(page, "Back")
    page.get_by_label("Paste the cells").fill(PASTED)
    press(page, "Read the cells")
    press(page, "The day is first")
    expect(page.get_by_role("dialog")).to_contain_text("Apr 3, 2026 to Apr 10, 2026")
    press(page, "The file's 2 nights")
    expect(page.get_by_role("list", name="Nights in the file")).to_contain_text("$5 over")
    looks_right(page)
    sheet_fits(page, scrolls=True)
    press(page, "Is this Bob?")
    page.get_by_label("Who is Visitor?").select_option("guest")
    press(page, "Import 2 nights")
    expect(dialog(page, "Imported")).to_contain_text("gained 4 people")
    sheet_fits(page, scrolls=True)
    finish(page, "Done")
    april = ("Ann", "+$25"), ("Bob", "+$15"), (LONG, "−$30")
    stands(page, *april)

    from_menu(page, "Import results")
    upload(page, "May.xlsx", MAY)
    expect(page.get_by_role("list", name="Notes")).to_have_text("The column “Beers” was left out.")
    press(page, f"Is this {LONG}?")
    press(page, "Import 1 night")
    finish(page, "Done")
    stands(page, ("Bob", "+$18"), ("Ann", "+$17"), (LONG, "−$25"))
    shares(page, "Friday Poker: Standings", "1. Bob +$18 (3 nights, 1 win)")

    from_menu(page, "Export")
    sheet_fits(page, scrolls=True)
    with page.expect_download() as saved:
        press(page, "Download for Excel")
    assert saved.value.suggested_filename.startswith("Friday-Poker-20")
    finish(page, "Close")
    from_menu(page, "Import results")
    upload(page, "export.xlsx", saved.value.path().read_bytes())
    expect(page.get_by_role("dialog")).to_contain_text("The club already has 3 nights of these.")
    press(page, "Back")
    sheet_fits(page, scrolls=True)
    press(page, "Take back May.xlsx")
    press(page, "Take it back")
    expect(page.get_by_role("list", name="Earlier imports").get_by_role("listitem")).to_have_count(
        1
    )
    finish(page, "Close")
    stands(page, *april)

    page.get_by_role("tab", name="Nights").click()
    page.get_by_role("button", name="Apr 10, 2026").click()
    shares(page, "Friday Poker: Results", "1. Bob +$25", "Visitor −$5 (guest)")
    finish(page, "Close")
    page.get_by_role("tab", name="Debts").click()
    press(page, "More about debts")
    page.get_by_role("menuitem", name="Add a debt").click()
    page.get_by_label("Who owes", exact=True).select_option(label="Ann")
    page.get_by_label("To whom").select_option(label="Bob")
    page.get_by_label("Amount").fill("12.50")
    finish(page, "Add the debt")
    shares(page, "Friday Poker: Who owes whom", "Ann owes Bob $12.50")
