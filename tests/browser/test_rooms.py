"""What every room has, whatever its game."""

from playwright.sync_api import expect

from tests.browser.poker import choose, press
from tests.support.browsers import PHONE, scrolls_sideways, serious_faults, visit
from tests.support.games import kings_against_17
from tests.support.layout import SIZES
from tests.support.server import Member, Server


def test_an_unknown_code_leads_on_to_the_right_one(new_page, server):
    host, page = server.open("holdem"), new_page(PHONE)
    page.goto(f"{server.url}/r/BBBBBB")
    expect(page.get_by_role("heading", name="That table was not found")).to_be_visible()
    assert (serious_faults(page), scrolls_sideways(page)) == ([], False)
    page.get_by_label("Room code").fill(f" {host.code.lower()} ")
    page.keyboard.press("Enter")

    page.get_by_label("Your name").fill("  ")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("A name cannot be blank.")
    assert serious_faults(page) == []
    page.set_viewport_size(SIZES["sideways"])
    page.get_by_label("Your name").fill("<i>Ben</i>")
    page.evaluate("scrollTo(0, 0)")
    expect(page.get_by_role("button", name="Join")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Enter")
    expect(page.get_by_label("Your name")).to_have_count(0)
    assert host.view["room"]["members"][1]["name"] == "<i>Ben</i>"


def test_the_host_comes_back_on_another_device_by_the_recovery_code(new_page, server):
    host, old, new = kings_against_17(server), new_page(), new_page(PHONE)
    visit(old, host, "blackjack")
    expect(old.get_by_role("button", name="Stand")).to_be_visible()
    new.goto(f"{server.url}/r/{host.code}")
    new.get_by_role("button", name="I'm the host").click()
    new.get_by_label("Recovery code").fill(host.recovery_code)
    new.keyboard.press("Enter")
    expect(new.get_by_role("button", name="Stand")).to_be_visible()
    expect(old.get_by_text("This device is no longer in the room")).to_be_visible()

    # A code that was replaced elsewhere is not shown.
    token = new.evaluate("JSON.parse(localStorage['feltside.tables.1'])[0].token")
    Member(server, host.code, token).request("POST", "/recovery-code")
    choose(new, "People and devices")
    press(new, "Make a new recovery code")
    press(new, "Make a new code")
    expect(new.locator(".room-recovery")).not_to_have_text(host.recovery_code)


def test_a_lost_connection_says_so_and_another_data_folder_costs_no_table(
    page, own_server, tmp_path
):
    visit(page, kings_against_17(own_server), "blackjack")
    expect(page.get_by_role("button", name="Stand")).to_be_visible()
    own_server.kill()
    expect(page.get_by_text("Connection lost.")).to_be_visible()

    (tmp_path / "other").mkdir()
    other = Server(tmp_path / "other")
    other.port = own_server.port
    with other:
        expect(page.get_by_role("heading", name="That table was not found")).to_be_visible()
    own_server.start()
    page.get_by_role("button", name="Look again").click()
    expect(page.get_by_role("button", name="Stand")).to_be_visible()


def test_a_private_server_asks_for_its_key(page, tmp_path):
    with Server(tmp_path, "--create-key", "sesame") as server:
        page.goto(server.url)
        page.get_by_role("button", name="Play blackjack").click()
        page.get_by_label("Key", exact=True).fill("barley")
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_have_text("That is not this server's key.")
        page.get_by_label("Key", exact=True).fill("sesame")
        page.keyboard.press("Enter")
        expect(page.get_by_role("button", name="New Game")).to_be_visible()
