"""A night's result for the group chat and for a spreadsheet, on a page with no secure context."""

import base64
import io

import openpyxl
from playwright.sync_api import expect

from tests.browser.poker import button, dialog, looks_right, new_phone, open_on, press
from tests.browser.real_chips import tournament
from tests.browser.test_poker_layout import NAMES, sheet_fits
from tests.browser.test_poker_money import worked_night


def saved_picture(page):
    """Its width and height."""
    picture = dialog(page, "For the group chat").get_by_role("img")
    expect(picture).to_be_visible()
    with page.expect_download() as saved:
        press(page, "Save the picture")
    data = saved.value.path().read_bytes()
    assert data.startswith(b"\xff\xd8")
    assert base64.b64encode(data).decode() in picture.get_attribute("src")
    return picture.evaluate("each => [each.naturalWidth, each.naturalHeight]")


def test_a_night_is_shared_as_a_picture_as_text_and_as_a_workbook(new_page, server):
    host, guests = worked_night(server)
    host.do("share_difference", method="winners")
    host.do("end_night")
    page = open_on(new_phone(new_page), guests[0])
    press(page, "Share")
    assert saved_picture(page)[0] == 1080
    looks_right(page)
    sheet_fits(page, scrolls=True)
    page.get_by_role("radio", name="Text").check()
    expect(dialog(page, "For the group chat")).to_contain_text("Ben +$33.33 (in $20, out $53.33)")
    sheet_fits(page, scrolls=True)
    press(page, "Copy the text")
    expect(button(page, "Copied")).to_be_visible()
    page.go_back()

    press(page, "Download")
    with page.expect_download() as saved:
        page.get_by_role("menuitem", name="Download for Excel").click()
    book = openpyxl.load_workbook(io.BytesIO(saved.value.path().read_bytes()))
    assert [(row[1], row[6]) for row in book["Results"].values][:2] == [
        ("Name", "Result"),
        ("Ben", 33.33),
    ]
    assert book["Payments"].max_row == 4

    host = tournament(server, [*NAMES, *(f"Player {number}" for number in range(11, 21))])
    host.do("start_clock")
    for player in range(20, 1, -1):
        host.do("knock_out", player=player)
    host.do("end_night")
    press(open_on(page, host), "Share")
    width, height = saved_picture(page)
    assert height < 1.5 * width
