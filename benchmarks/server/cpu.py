"""Server CPU for each command when saturated, beside boardgame.io with a view of that size."""

import asyncio
import json
import shutil
import statistics
import subprocess
import time
from pathlib import Path

import uvloop

from benchmarks.server.measures import cpu_seconds
from benchmarks.server.tables import Table, connect_all, seat_players
from tests.support.postgres import free_port
from tests.support.server import Server

TABLES = 32
WARM_UP_SECONDS = 3
SECONDS = 6
# The machine's speed drifts, so the two take turns.
TURNS = 5
BOARDGAME = "boardgame.io@0.50.2"


async def _saturate(tables: list[Table], seconds: float) -> int:
    until = time.monotonic() + seconds

    async def play(table: Table) -> int:
        commands = 0
        while time.monotonic() < until:
            await table.play_one()
            commands += 1
        return commands

    return sum(await asyncio.gather(*map(play, tables)))


async def _ours(server: Server, game: str) -> tuple[float, str]:
    tables = [Table(game, seat_players(server, game), seed) for seed in range(TABLES)]
    await connect_all(tables, [server])
    await _saturate(tables, WARM_UP_SECONDS)
    before = cpu_seconds([server.process.pid])
    commands = await _saturate(tables, SECONDS)
    spent = cpu_seconds([server.process.pid]) - before
    for table in tables:
        table.hang_up()
    views = sorted((json.dumps(table.view, separators=(",", ":")) for table in tables), key=len)
    return spent / commands * 1e6, views[TABLES // 2]


def _theirs(folder: Path, view: str) -> float:
    (folder / "view.json").write_text(view)
    port = str(free_port())
    with subprocess.Popen(
        ["node", "server.cjs", port], cwd=folder, stdout=subprocess.PIPE
    ) as server:
        assert server.stdout is not None
        server.stdout.readline()
        arguments = [port, str(TABLES), str(WARM_UP_SECONDS), str(SECONDS)]
        command = ["node", "players.cjs", *arguments]
        try:
            with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) as players:
                assert players.stdout is not None
                players.stdout.readline()
                before = cpu_seconds([server.pid])
                commands = int(players.stdout.readline())
                spent = cpu_seconds([server.pid]) - before
        finally:
            server.kill()
    return spent / commands * 1e6


def _take_turn(server: Server, rival: Path, game: str) -> tuple[int, float, float, float]:
    ours, view = uvloop.run(_ours(server, game))
    theirs = _theirs(rival, view)
    return len(view), ours, theirs, ours / theirs


def run(folder: Path) -> None:
    rival = Path(shutil.copytree(Path(__file__).with_name("boardgame"), folder / "boardgame"))
    install = ["npm", "install", "--silent", "--no-audit", "--no-fund", "--prefix", ".", BOARDGAME]
    subprocess.run(install, cwd=rival, check=True)
    print("| game | view | Feltside, durable | boardgame.io, in memory | ratio |")
    print("| --- | --- | --- | --- | --- |")
    for game in ("holdem", "blackjack"):
        with Server(folder) as server:
            # Its analysis worker would otherwise start in mid-turn.
            server.http.post("/api/analysis/edge", json={}).raise_for_status()
            turns = [_take_turn(server, rival, game) for _ in range(TURNS)]
        size, ours, theirs, ratio = map(statistics.median, zip(*turns, strict=True))
        ratios = sorted(turn[-1] for turn in turns)
        print(
            f"| {game} | {size:,} bytes | {ours:,.0f} µs | {theirs:,.0f} µs "
            f"| {ratio:.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f}) |",
            flush=True,
        )
