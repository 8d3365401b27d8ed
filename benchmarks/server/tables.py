"""Tables of six players on six sockets, playing real games."""

import asyncio
import random
import time
import uuid
from collections.abc import Sequence
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection

from benchmarks.server.sockets import next_view, open_socket
from tests.support.server import Member, Server

PLAYERS = 6
STACK = 1000

Move = tuple[int, dict[str, Any]]
"""Which player sends which command."""


def holdem_move(view: dict[str, Any], dice: random.Random) -> Move:
    if turn := view["turn"]:
        roll = dice.random()
        if roll < 0.12 and turn["min_raise_to"]:
            return turn["seat"] - 1, {"type": "raise", "to": turn["min_raise_to"]}
        owed = "fold" if roll > 0.5 else "call"
        return turn["seat"] - 1, {"type": owed if turn["to_call"] else "check"}
    if view["phase"] == "showdown":
        contenders = view["pots"][0]["seats"]
        ranking = [[seat] for seat in dice.sample(contenders, len(contenders))]
        return 0, {"type": "award", "ranking": ranking}
    if busted := [seat["seat"] for seat in view["seats"] if not seat["stack"]]:
        return 0, {"type": "rebuy", "seat": busted[0], "chips": STACK}
    return 0, {"type": "start_hand"}


def blackjack_move(view: dict[str, Any], dice: random.Random) -> Move:
    if turn := view["turn"]:
        actions = turn["actions"]
        action = dice.choice(actions if dice.random() < 0.3 else actions[:2])
        return turn["seat"] - 1, {"type": action}
    waiting = next(index for index, player in enumerate(view["players"]) if not player["ready"])
    return waiting, {"type": "deal", "seed": f"{dice.getrandbits(128):032x}"}


def seat_players(server: Server, game: str) -> list[Member]:
    patient = {"starting_cash": 10**8, "bet_seconds": 3600, "act_seconds": 3600}
    host = server.open(game, profile=uuid.uuid4().hex, **(patient if game == "blackjack" else {}))
    guests = [host.invite(f"Player {n}", profile=uuid.uuid4().hex) for n in range(2, PLAYERS + 1)]
    for seat, member in enumerate([host, *guests], start=1):
        details = {"name": f"Player {seat}", "stack": STACK} if game == "holdem" else {}
        member.do("sit", seat=seat, **details)
    return [host, *guests]


class Table:
    def __init__(self, game: str, members: Sequence[Member], seed: int) -> None:
        self.members = members
        self.view: dict[str, Any] = {}
        self.message = b""
        self._move = holdem_move if game == "holdem" else blackjack_move
        self._dice = random.Random(seed)
        self._sockets: list[ClientConnection] = []

    async def connect(self, servers: Sequence[Server]) -> None:
        """With several servers, a table's sockets are spread over all of them."""
        self._sockets = []
        for index, member in enumerate(self.members):
            self._sockets.append(await open_socket(member.on(servers[index % len(servers)])))
        await self._hear_all()

    async def _hear_all(self) -> None:
        for socket in self._sockets:
            self.message = await next_view(socket)
        self.view = msgspec.json.decode(self.message)["view"]

    async def play_one(self) -> float:
        """Seconds from sending a command until all six screens have its result."""
        player, command = self._move(self.view, self._dice)
        command |= {"id": f"{self._dice.getrandbits(128):032x}", "seen": self.view["version"]}
        began = time.perf_counter()
        await self._sockets[player].send(msgspec.json.encode(command), text=True)
        async with asyncio.timeout(60):
            await self._hear_all()
        return time.perf_counter() - began

    def hang_up(self) -> None:
        for socket in self._sockets:
            socket.transport.abort()


async def connect_all(tables: Sequence[Table], servers: Sequence[Server]) -> None:
    for start in range(0, len(tables), 50):
        await asyncio.gather(*(table.connect(servers) for table in tables[start : start + 50]))
