"""Remakes the README's pictures in docs/pictures/, from a real server and browser."""

import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.support.browsers import AT_A_PERSONS_PACE, DESKTOP, launch, visit
from tests.support.server import Server

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"


def _save(page: Page, name: str) -> None:
    page.wait_for_load_state("networkidle")
    page.wait_for_timeout(1500)
    page.screenshot(path=PICTURES / f"{name}.jpg", quality=85)


def lobby(page: Page, server: Server) -> None:
    page.goto(server.url)
    page.get_by_text("Jerry's Golden Nugget").wait_for()
    _save(page, "lobby")


def blackjack(page: Page, server: Server) -> None:
    cards = ["AS", "8S", "KD", "6H", "JH", "8H", "QC", "TS"]
    host = server.open("blackjack", stacked_cards=cards)
    for seat in (3, 4, 5):
        host.do("sit", seat=seat)
    host.do("bet", seat=3, amount=2500)
    host.do("deal")
    visit(page, host, "blackjack")
    page.get_by_role("button", name="Hint").click()
    page.get_by_text("Basic strategy").first.wait_for()
    _save(page, "blackjack")


def holdem(page: Page, server: Server) -> None:
    host = server.open("holdem")
    stacks = {"Ann": 1000, "Bo": 1240, "Cy": 180, "Dee": 960, "Eli": 1510, "Flo": 1110}
    for seat, (name, stack) in enumerate(stacks.items(), start=1):
        host.do("sit", seat=seat, name=name, stack=stack)
    host.do("start_hand")
    host.do("raise", to=30)
    for action in ("call", "fold", "call", "fold", "call", "check"):
        host.do(action)
    host.do("raise", to=150)
    host.do("call")
    visit(page, host, "holdem")
    _save(page, "holdem")


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:  # noqa: SIM117
        with sync_playwright() as playwright:
            browser = launch(playwright)
            for picture in (lobby, blackjack, holdem):
                page = browser.new_page(viewport=DESKTOP)
                page.add_init_script(AT_A_PERSONS_PACE)
                picture(page, server)


if __name__ == "__main__":
    main()
