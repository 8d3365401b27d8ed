"""Rooms and a club under SIGKILL. The long run adds `--kills 200 -s`."""

import asyncio
import random
from contextlib import ExitStack

from feltside.rooms.codec import encode
from feltside.rooms.replay import replay
from tests.faults.organiser import Organiser
from tests.faults.players import Player
from tests.faults.tables import TABLES
from tests.support.server import Server
from tests.support.stores import with_store


async def play_through_kills(players, organiser, servers, kills):
    dice, done = random.Random(7), asyncio.Event()

    async def kill_now_and_then():
        for _ in range(kills):
            enough = sum(len(player.acknowledged) for player in players) + dice.randint(20, 300)
            while sum(len(player.acknowledged) for player in players) < enough:  # noqa: ASYNC110
                await asyncio.sleep(0.005)
            await asyncio.to_thread(dice.choice(servers).restart)

    async with asyncio.TaskGroup() as group:
        group.create_task(kill_now_and_then()).add_done_callback(lambda _: done.set())
        group.create_task(asyncio.to_thread(organiser.run_until, done))
        for player in players:
            group.create_task(player.play_until(done))


async def audit(store, player):
    code = player.host.code
    inputs = await store.inputs(code, after=player.opened_at, limit=10**9)
    logged = [entry.command_id for entry in inputs]
    assert logged == list(player.acknowledged)
    assert await store.version(code) == player.view["version"] == player.opened_at + len(logged)
    if player.game == "holdem":
        buying = [each for each in player.acknowledged.values() if each["type"] != "cash_out"]
        paid_in = sum(each.get("stack", each.get("chips", 0)) for each in buying)
        assert sum(line["bought"] for line in player.view["ledger"]) == paid_in
    assert encode(await replay(store, code, player.game)) == (await store.load(code)).snapshot.data


def test_every_acknowledged_command_is_there_exactly_once(tmp_path, database, request):
    kills = request.config.getoption("kills")
    with ExitStack() as stack:
        count = 2 if database.startswith("postgresql") else 1
        servers = [stack.enter_context(Server(tmp_path, database=database)) for _ in range(count)]
        players = [
            Player(open_room(servers[0], f"{seed:022}"), move, servers, seed)
            for seed, (open_room, move) in enumerate(TABLES)
        ]
        organiser = Organiser(servers[-1])
        asyncio.run(play_through_kills(players, organiser, servers, kills))
        organiser.audit()
    assert not any("Traceback" in server.log for server in servers)

    async def audit_all(store):
        for player in players:
            await audit(store, player)

    with_store(database, audit_all)
    commands = sum(len(player.acknowledged) for player in players)
    faults = {n: sum(getattr(p, n) for p in players) for n in ("drops", "stalls", "repeats")}
    print(f"\n{kills} kills, {commands} commands, {organiser.nights} club nights, {faults}")
