"""Letting phones join, on a laptop with Wi-Fi and a virtual machine's bridge."""

import io
import re
import socket
import subprocess
import time

import httpx
import psutil
import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from feltside.server.process.lan import lan_addresses
from tests.browser.conftest import browser, new_page  # noqa: F401
from tests.browser.poker import button, finish, plate, press, says, shows_stacks
from tests.support.browsers import AT_A_PERSONS_PACE, PHONE, serious_faults, visit
from tests.support.server import Server, eventually
from tests.support.stores import sql

WIFI = "10.0.0.7"
INTERFACES = ("en0", "en0-end", "en1", "en1-end")
WEEK = 7 * 24 * 3600


@pytest.fixture(scope="module", autouse=True)
def network(only_in_a_namespace):
    """Each interface's other end is here too, so nothing leaves the namespace."""
    for command in (
        "link add en0 type veth peer name en0-end",
        "link add en1 type veth peer name en1-end",
        # Chromium drops its requests when the network changes, as it would a second or two from
        # now, when the IPv6 addresses came into use.
        *(f"link set {name} addrgenmode none" for name in INTERFACES),
        *(f"link set {name} up" for name in INTERFACES),
        f"address add {WIFI}/24 dev en0",
        "address add 192.168.64.1/24 dev en1",
        "route add default via 10.0.0.1",
    ):
        subprocess.run(["ip", *command.split()], check=True)
    eventually(lambda: all(psutil.net_if_stats()[name].isup for name in INTERFACES))


def test_the_default_route_comes_first_and_finding_it_sends_nothing():
    assert lan_addresses() == [WIFI, "192.168.64.1"]
    # A packet for the router would first have made the kernel look for it.
    assert subprocess.check_output(["ip", "-4", "neighbour"]) == b""


def phone_gets_in(server):
    try:
        return httpx.get(f"http://{WIFI}:{server.port}/healthz", trust_env=False).is_success
    except httpx.ConnectError:
        return False


def invitation(page, host):
    visit(page, host, "holdem")
    page.get_by_role("button", name="Invite friends").first.click()
    return page.get_by_role("dialog")


def test_the_owner_switches_phones_on_from_the_invitation_and_off_again(own_server, new_page):  # noqa: F811
    host, owner, guest = own_server.open("holdem"), new_page(), new_page()
    guest.goto(f"{own_server.url}/#owner=guess")
    expect(invitation(guest, host)).to_contain_text("feltside --lan")

    owner.goto(own_server.owner_link())
    with owner.expect_download() as download:
        owner.get_by_role("button", name="More", exact=True).click()
        owner.get_by_role("button", name="Download a backup").click()
    assert sql(f"sqlite:///{download.value.path()}", "SELECT code FROM rooms") == [(host.code,)]
    assert owner.url == f"{own_server.url}/"

    dialog = invitation(owner, host)
    assert not phone_gets_in(own_server)
    dialog.get_by_role("button", name="Let phones join").click()
    expect(dialog).to_contain_text(f"{WIFI}:{own_server.port}/r/{host.code}")
    assert serious_faults(owner) == []
    assert phone_gets_in(own_server)
    own_server.restart()
    assert phone_gets_in(own_server)

    with socket.create_connection((WIFI, own_server.port), 5, (WIFI, 0)) as phone:
        dialog.get_by_role("button", name="Stop letting phones join").click()
        expect(dialog.get_by_role("button", name="Let phones join")).to_be_visible()
        assert phone.recv(1) == b""
    assert not phone_gets_in(own_server)
    own_server.restart()
    assert not phone_gets_in(own_server)


def scan(screen):
    """The link that a camera reads from this screen."""
    expect(screen.get_by_alt_text("QR code to join")).to_be_visible()
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(screen.screenshot())))
    return code.text


def take_phone(browser, link, cookies=()):  # noqa: F811
    """With nothing taken from the browser: the address alone makes the page insecure."""
    context = browser.new_context(viewport=PHONE, has_touch=True, reduced_motion="reduce")
    context.add_init_script(AT_A_PERSONS_PACE)
    context.add_cookies(cookies)
    phone = context.new_page()
    phone.goto(link)
    assert not phone.evaluate("isSecureContext")
    return phone


def test_phones_scan_the_code_play_and_come_back_the_next_week(tmp_path, browser, new_page):  # noqa: F811
    with Server(tmp_path, "--lan", rate_limits=True) as server:
        laptop = new_page()
        laptop.goto(server.url)
        press(laptop, re.compile("Host a poker night"))
        link = scan(laptop)
        assert link == laptop.url.replace("127.0.0.1", WIFI)

        ann, ben = take_phone(browser, link), take_phone(browser, link)
        for seat, (phone, name) in enumerate([(ann, "Ann"), (ben, "Ben")], 1):
            phone.get_by_label("Your name").fill(name)
            press(phone, "Join")
            press(phone, re.compile(f"^Seat {seat}"))
            finish(phone, "Take this seat")
        press(laptop, "Start the game")
        press(ben, "Fold")
        shows_stacks(laptop, "1,005", "995")
        press(laptop, "End the night")
        finish(laptop, "End and settle up")
        expect(ann.get_by_role("list", name="Payments")).to_contain_text("Ben pays Ann $0.10")
        press(ann, "Copy as text")
        expect(button(ann, "Copied")).to_be_visible()

        # A week on, the laptop has been off, and Safari has kept only what the server set.
        lasting = [each for each in ben.context.cookies() if each["expires"] > time.time() + WEEK]
        ann.context.close()
        ben.context.close()
        server.restart()
        laptop.reload()
        press(laptop, "Same again")
        says(laptop, "Ready to start")
        press(laptop, "Invite friends")
        next_link = scan(laptop.get_by_role("dialog"))
        assert next_link != link
        ben = take_phone(browser, next_link, lasting)
        expect(plate(ben, 2)).to_have_attribute("data-mine", "true")
        ben.context.close()
