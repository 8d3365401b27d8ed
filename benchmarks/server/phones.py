"""A hundred phones in one room, through a whole tournament with real chips."""

import asyncio
import random
import time
from pathlib import Path
from typing import Any

import msgspec
import uvloop

from benchmarks.server.measures import percentile_ms, resident_mb
from benchmarks.server.sockets import next_view, open_socket
from tests.support.server import Member, Server

PHONES = 100
TOURNAMENTS = 2
PAUSE = 0.4  # The phones share an address, which may ask a route 200 times a second.
TERMS = {
    "levels": [{"length": 600, "small_blind": 25, "big_blind": 50}],
    "bounty": 500,
    "rebuy_until": 1,
    "rebuy_chips": 1000,
    "re_entry_until": 1,
}


def _enter(server: Server) -> list[Member]:
    host = server.open("holdem", real_chips=True, seats=9, tournament=TERMS)
    guests = [host.invite(f"Player {number}") for number in range(1, PHONES + 1)]
    for number, guest in enumerate(guests, 1):
        guest.do("add_player", name=f"Player {number}")
    host.do("start_clock")
    return [host, *guests]


def _next_command(view: dict[str, Any], dice: random.Random) -> dict[str, Any] | None:
    real = view["real_chips"]
    playing = [each["player"] for each in real["players"] if each["status"] == "playing"]
    if real["floor"]["needed"]:
        return {"type": "balance_tables"}
    if len(playing) < 2:
        return None
    loser, winner = dice.sample(playing, 2)
    if dice.random() < 0.25:
        return {"type": "buy_chips", "player": loser, "kind": "rebuy"}
    return {"type": "knock_out", "player": loser, "by": [winner]}


async def _ask_balance(member: Member) -> None:
    """As a page does, but with next to no work here, since this shares the server's cores."""
    reader, writer = await asyncio.open_connection("127.0.0.1", member.server.port)
    head = f"Host: 127.0.0.1\r\nAuthorization: Bearer {member.token}\r\nConnection: close"
    writer.write(f"GET {member.path}/holdem/settlement HTTP/1.1\r\n{head}\r\n\r\n".encode())
    answer = await reader.read()
    writer.close()
    if not answer.startswith(b"HTTP/1.1 200"):
        raise RuntimeError(answer.decode())


async def _play(members: list[Member], seed: int) -> tuple[list[float], list[float], int]:
    """Seconds until every screen has a command, and then its balance; and the largest message."""
    dice, largest = random.Random(seed), 0
    timings: list[float] = []
    balances: list[float] = []
    sockets = [await open_socket(member) for member in members]
    heard = [await next_view(socket) for socket in sockets]
    while command := _next_command(msgspec.json.decode(heard[0])["view"], dice):
        await asyncio.sleep(PAUSE)
        began = time.perf_counter()
        await sockets[0].send(msgspec.json.encode(command | {"id": str(len(timings))}), text=True)
        async with asyncio.timeout(60):
            heard = [await next_view(socket) for socket in sockets]
        timings.append(time.perf_counter() - began)
        largest = max(largest, len(heard[0]))
        if command["type"] != "balance_tables":
            players = msgspec.json.decode(heard[0])["view"]["real_chips"]["players"]
            out = sum(each["status"] == "knocked_out" for each in players)
            await asyncio.gather(*map(_ask_balance, members[1 : 1 + out]))
            balances.append(time.perf_counter() - began)
    for socket in sockets:
        socket.transport.abort()
    return timings, balances, largest


def run(folder: Path) -> None:
    # The limits are on, since all the phones are behind one router.
    with Server(folder, rate_limits=True) as server:
        server.http.post("/api/analysis/edge", json={}).raise_for_status()
        runs = [uvloop.run(_play(_enter(server), seed)) for seed in range(TOURNAMENTS)]
        memory = resident_mb(server.process.pid)
    timings = [seconds for each, _, _ in runs for seconds in each]
    balances = [seconds for _, each, _ in runs for seconds in each]
    p50, p99, worst = (percentile_ms(timings, percent) for percent in (50, 99, 100))
    print("| commands | largest view | p50 | p99 | worst | balances, p99 | memory |")
    print("| --- " * 7 + "|")
    print(
        f"| {len(timings)} | {max(size for *_, size in runs) / 1000:.0f} KB | {p50:.0f} ms "
        f"| {p99:.0f} ms | {worst:.0f} ms | {percentile_ms(balances, 99):.0f} ms "
        f"| {memory:.0f} MB |"
    )
