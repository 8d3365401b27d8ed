"""A room 10,000 hands old beside a new one, and what each command left in the store."""

import asyncio
import statistics
import time
from contextlib import closing
from pathlib import Path

from benchmarks.server.tables import Table, seat_players
from feltside.club.hosting.founding import backfill
from feltside.rooms.running.cache import RoomCache
from feltside.storage.drivers.locate import DATABASE_FILE, driver_for
from feltside.storage.store import Store
from tests.support.server import Server

HANDS = 10_000
NEW_HANDS = 10
SAMPLES = 3000


def _hands(table: Table) -> int:
    view = table.view
    if view["game"] == "holdem":
        return int(view["hand"])
    return int(view["round"]["number"]) if view["round"] else 0


async def _aged(server: Server, game: str, hands: int) -> Table:
    table = Table(game, seat_players(server, game), seed=hands)
    await table.connect([server])
    while _hands(table) < hands:
        await table.play_one()
    return table


async def _time_commands(server: Server, game: str) -> tuple[list[Table], list[float]]:
    """The old room and the new take turns, so that both meet the same disk and the same noise."""
    tables = [await _aged(server, game, HANDS), await _aged(server, game, NEW_HANDS)]
    timings = [[await table.play_one() for table in tables] for _ in range(SAMPLES)]
    # Both stop as a hand starts, so that loading compares like with like.
    for table in tables:
        hands = _hands(table)
        while _hands(table) == hands:
            await table.play_one()
        table.hang_up()
    return tables, [statistics.median(column) for column in zip(*timings, strict=True)]


async def _time_loading(store: Store, tables: list[Table]) -> list[float]:
    async def load(table: Table) -> float:
        began = time.perf_counter()
        live = await RoomCache(store).get(table.members[0].code)
        live.view(live.room.roster.members[0])
        return time.perf_counter() - began

    timings = [[await load(table) for table in tables] for _ in range(SAMPLES)]
    return [statistics.median(column) for column in zip(*timings, strict=True)]


def _compared(seconds: list[float]) -> str:
    old, new = seconds
    return f"{old * 1000:.2f} ms against {new * 1000:.2f} ms ({old / new:.2f}×)"


def run(folder: Path) -> None:
    print("| game | a command, old and new | loading, old and new | stored per command |")
    print("| --- | --- | --- | --- |")
    for game in ("holdem", "blackjack"):
        (folder / game).mkdir()
        with Server(folder / game) as server:
            tables, commands = asyncio.run(_time_commands(server, game))
        with closing(Store(driver_for(None, server.data), backfill)) as store:
            loading = asyncio.run(_time_loading(store, tables))
        size = (server.data / DATABASE_FILE).stat().st_size
        count = sum(table.view["version"] for table in tables)
        stored = f"{size / count:.0f} bytes over {count:,} commands"
        print(f"| {game} | {_compared(commands)} | {_compared(loading)} | {stored} |", flush=True)
