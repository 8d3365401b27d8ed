"""From starting the server to its first page, and what a table's first load downloads."""

import statistics
import time
from pathlib import Path

from playwright.sync_api import Browser, Request, sync_playwright

from tests.support.browsers import DESKTOP, launch, visit
from tests.support.games import three_at_holdem
from tests.support.server import Member, Server

STARTS = 7


def _seconds_to_first_page(folder: Path) -> float:
    server = Server(folder)
    began = time.perf_counter()
    with server:
        server.http.get("/").raise_for_status()
        return time.perf_counter() - began


def _first_load_kb(browser: Browser, member: Member, game: str) -> float:
    requests: list[Request] = []
    with browser.new_context(viewport=DESKTOP) as context:
        page = context.new_page()
        page.on("requestfinished", lambda request: requests.append(request))
        visit(page, member, game)
        page.wait_for_load_state("networkidle")
        page.wait_for_timeout(3000)
        sizes = [request.sizes() for request in requests]
    return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) / 1000


def run(folder: Path) -> None:
    print("| what | measured |\n| --- | --- |")
    starts = [_seconds_to_first_page(folder) for _ in range(STARTS)]
    print(
        f"| Start to first page | {statistics.median(starts):.2f} s (worst {max(starts):.2f} s) |"
    )
    with Server(folder) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for casino in ("golden_nugget", "palms", "salon", "lucky_spur"):
            host = server.open("blackjack", casino=casino, stacked_cards=["KS", "JD", "QH", "9S"])
            host.do("sit", seat=4)
            host.do("deal")
            print(f"| Blackjack, {casino} | {_first_load_kb(browser, host, 'blackjack'):.0f} KB |")
        print(f"| Hold'em | {_first_load_kb(browser, three_at_holdem(server), 'holdem'):.0f} KB |")
