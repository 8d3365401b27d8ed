"""Every route and the socket get their worst inputs, six at once, while another table plays."""

import asyncio
import re
import time
from contextlib import suppress
from pathlib import Path

from benchmarks.server.hard_requests import Trouble, troubles
from benchmarks.server.measures import percentile_ms
from benchmarks.server.tables import Table, seat_players
from tests.support.server import Server

AT_ONCE = 6
COMMANDS_A_ROUTE = 100
_SECONDS_A_ROUTE = 10
_SECONDS_A_REQUEST = 300  # Six workbooks of 100,000 results are written one after another.
_PAUSE_SECONDS = 0.005


def _loop_seconds(pid: int) -> float:
    """The CPU time of the process's first thread, which runs the event loop. Linux only."""
    return int(Path(f"/proc/{pid}/task/{pid}/schedstat").read_text().split()[0]) / 1e9


async def send(port: int, trouble: Trouble) -> str:
    """The status of the answer."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    heard = b""
    with suppress(ConnectionError):
        async with asyncio.timeout(_SECONDS_A_REQUEST):
            writer.write(trouble.first)
            if trouble.then:
                heard = await reader.readuntil(b"\r\n\r\n")
                writer.write(trouble.then)
            tail = b""
            while trouble.until not in tail and (more := await reader.read(2**20)):
                heard, tail = heard or more, tail[-99:] + more
    writer.transport.abort()
    return found[1].decode() if (found := re.match(rb"HTTP/1.1 (\d+)", heard)) else "none"


class _Watch:
    """A table that plays, and how long each of its commands took."""

    def __init__(self, server: Server, table: Table) -> None:
        self._server, self._table = server, table
        self.waits: list[float] = []
        self.loop_times: list[float] = []
        self.statuses: set[str] = set()

    async def during(self, trouble: Trouble) -> tuple[float, float]:
        """The most CPU that the loop used during one command, and the longest wait."""
        port, pid, first = self._server.port, self._server.process.pid, len(self.waits)
        before = _loop_seconds(pid)
        sending = asyncio.gather(*(send(port, trouble) for _ in range(AT_ONCE)))
        while not sending.done():
            await asyncio.sleep(_PAUSE_SECONDS)
            self.waits.append(await self._table.play_one())
            after = _loop_seconds(pid)
            self.loop_times.append(after - before)
            before = after
        self.statuses.update(sending.result())
        return max(self.loop_times[first:]), max(self.waits[first:])


async def _measure(server: Server, routes: dict[str, list[Trouble]]) -> None:
    table = Table("holdem", seat_players(server, "holdem"), seed=1)
    await table.connect([server])
    print("| route | inputs | answers | the worst input | loop's CPU, most | wait, p99 | most |")
    print("| --- | --- | --- | --- | --- | --- | --- |")
    waits, p99s = [], {}
    for route, inputs in routes.items():
        watch = _Watch(server, table)
        costs = [await watch.during(trouble) for trouble in inputs]
        worst = inputs[costs.index(max(costs, key=sum))]
        deadline = time.monotonic() + _SECONDS_A_ROUTE
        while len(watch.waits) < COMMANDS_A_ROUTE and time.monotonic() < deadline:
            await watch.during(worst)
        waits += watch.waits
        p99s[route] = percentile_ms(watch.waits, 99)
        print(
            f"| {route} | {len(inputs)} | {' '.join(sorted(watch.statuses))} | {worst.label} "
            f"| {max(watch.loop_times) * 1000:.0f} ms | {p99s[route]:.0f} ms "
            f"| {max(watch.waits) * 1000:.0f} ms |",
            flush=True,
        )
    table.hang_up()
    slowest = max(p99s, key=p99s.__getitem__)
    print(
        f"\nOver {len(waits):,} commands the table's p99 is {percentile_ms(waits, 99):.0f} ms, and "
        f"its longest wait {max(waits) * 1000:.0f} ms. "
        f"The highest p99 of any one route is {p99s[slowest]:.0f} ms, for {slowest}."
    )


def run(folder: Path) -> None:
    with Server(folder, "--host", "127.0.0.1") as server:
        routes = troubles(server)
        # The first use of anything must be met by the table, and not by the setting up.
        server.restart()
        asyncio.run(_measure(server, routes))
