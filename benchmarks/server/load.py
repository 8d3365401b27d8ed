"""A thousand tables at 500 commands a second, half blackjack and half Hold'em."""

import asyncio
import gc
import random
import resource
import time
from collections import deque
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import httpx
import uvloop

from benchmarks.server.measures import cpu_seconds, percentile_ms, resident_mb
from benchmarks.server.tables import Table, connect_all, seat_players
from tests.support.postgres import Postgres
from tests.support.server import Server

TABLES = 1000
RATE = 500
SECONDS = 30

HEADING = (
    "| store | commands/s | p50 | p99 | worst | CPU, each server | memory, each server |\n"
    "| --- | --- | --- | --- | --- | --- | --- |"
)


async def _offer_load(tables: Sequence[Table], seconds: float) -> list[float]:
    """Arrivals are random and wait for no answer. Each is timed from when it was meant to go."""
    idle, dice = deque(tables), random.Random(1)
    timings: list[float] = []

    async def play(table: Table, planned: float) -> None:
        await table.play_one()
        timings.append(time.perf_counter() - planned)
        idle.append(table)

    planned = began = time.perf_counter()
    async with asyncio.TaskGroup() as group:
        while planned < began + seconds:
            planned += dice.expovariate(RATE)
            await asyncio.sleep(max(planned - time.perf_counter(), 0))
            while not idle:  # noqa: ASYNC110
                await asyncio.sleep(0.001)
            group.create_task(play(idle.popleft(), min(planned, time.perf_counter())))
    return timings


async def _simulate_forever(server: Server, started: asyncio.Event) -> None:
    async with httpx.AsyncClient(base_url=server.url, timeout=300, trust_env=False) as client:
        while True:
            body = {"rounds": 200_000_000}
            async with client.stream("POST", "/api/analysis/simulate", json=body) as answer:
                answer.raise_for_status()
                async for _line in answer.aiter_lines():
                    started.set()


async def _report(name: str, tables: Sequence[Table], servers: Sequence[Server]) -> None:
    pids = [server.process.pid for server in servers]
    before, began = cpu_seconds(pids), time.monotonic()
    timings = await _offer_load(tables, SECONDS)
    elapsed = time.monotonic() - began
    busy = (cpu_seconds(pids) - before) / elapsed / len(pids)
    p50, p99, worst = (percentile_ms(timings, percent) for percent in (50, 99, 100))
    alone, whole = (max(resident_mb(pid, family) for pid in pids) for family in (False, True))
    print(
        f"| {name} | {len(timings) / elapsed:.0f} | {p50:.1f} ms | {p99:.1f} ms | {worst:.0f} ms "
        f"| {busy:.0%} | {alone:.0f} MB ({whole:.0f} MB with analysis workers) |",
        flush=True,
    )


async def _measure(name: str, servers: Sequence[Server], with_lab: bool) -> None:
    games = ["blackjack", "holdem"] * (TABLES // 2)
    tables = [Table(game, seat_players(servers[0], game), n) for n, game in enumerate(games)]
    await connect_all(tables, servers)
    # A collection in this process would be counted as the server's delay.
    gc.disable()
    await _offer_load(tables, 5)
    await _report(name, tables, servers)
    if with_lab:
        started = asyncio.Event()
        simulation = asyncio.create_task(_simulate_forever(servers[0], started))
        await asyncio.wait_for(started.wait(), 120)
        await _report(f"{name}, with a simulation running", tables, servers)
        if simulation.done():
            simulation.result()
        simulation.cancel()
    gc.enable()
    for table in tables:
        table.hang_up()


def _allow_6000_sockets() -> None:
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 20_000), hard))


def run(folder: Path) -> None:
    _allow_6000_sockets()
    print(HEADING)
    with Server(folder) as server:
        uvloop.run(_measure("SQLite", [server], with_lab=True))


def run_on_postgresql(folder: Path) -> None:
    _allow_6000_sockets()
    print(HEADING)
    for count, name in ((1, "PostgreSQL, one process"), (2, "PostgreSQL, two processes")):
        with Postgres() as postgres, ExitStack() as stack:
            url = postgres.new_database()
            servers = [stack.enter_context(Server(folder, database=url)) for _ in range(count)]
            uvloop.run(_measure(name, servers, with_lab=False))
