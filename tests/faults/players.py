"""Players on real sockets who drop, stall and repeat themselves, and remember all they are told."""

import asyncio
import json
import random
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException


def check_floor(view):
    """All that was paid in is someone's prize or bounty, and no two players share a seat."""
    assert sum(line["result"] for line in view["ledger"]) == 0
    seats = [
        (each["table"], each["seat"]) for each in view["real_chips"]["players"] if each["seat"]
    ]
    assert len(set(seats)) == len(seats) in (0, view["tournament"]["players_left"])


def check_money(view):
    if view["game"] == "holdem":
        bought = sum(line["bought"] for line in view["ledger"])
        if view["real_chips"] and view["tournament"]:
            check_floor(view)
            return
        if bank := view["real_chips"]:
            cashed = sum(player["cashed"] for player in bank["players"])
            assert bank["count"]["off_by"] == cashed - bought
            return
        assert sum(line["chips"] for line in view["ledger"]) == bought
        assert sum(seat["stack"] for seat in view["seats"]) + view["pot"] <= bought
        assert sum(line["result"] for line in view["ledger"]) == 0
        return
    round_ = view["round"]
    spots = round_["spots"] if round_ and not round_["settled"] else []
    staked = sum(s["insurance"] + sum(hand["stake"] for hand in s["hands"]) for s in spots)
    players = view["players"]
    held = sum(player["bankroll"] + player["tips"] for player in players)
    assert held + staked == sum(player["bought_in"] + player["winnings"] for player in players)


class Player:
    """The host of one table, playing as fast as any of the servers will answer."""

    def __init__(self, host, move, servers, seed):
        self.host, self.move, self.servers = host, move, servers
        self.game, self.opened_at = host.view["game"], host.view["version"]
        self.dice = random.Random(seed)
        self.acknowledged = {}
        self.pending = None
        self.view = {"version": 0}
        self.stalled = []
        self.drops = self.repeats = self.stalls = 0

    async def play_until(self, done):
        while self.pending or not done.is_set():
            with suppress(OSError, WebSocketException):
                await self._play_on_one_socket(done)
            await asyncio.sleep(0.02)
        for socket in self.stalled:
            socket.transport.abort()

    async def _connect(self, **options):
        url = self.host.on(self.dice.choice(self.servers)).socket_url
        socket = await connect(url, proxy=None, open_timeout=60, ping_interval=None, **options)
        await socket.send(json.dumps({"token": self.host.token}))
        return socket

    async def _play_on_one_socket(self, done):
        socket = await self._connect()
        try:
            await self._hear(socket, "view")
            while self.pending or not done.is_set():
                if not self.pending:
                    await self._misbehave(socket)
                    move = self.move(self.view, self.dice)
                    number = len(self.acknowledged)
                    self.pending = {"id": f"c{number}", "seen": self.view["version"], **move}
                await socket.send(json.dumps(self.pending))
                if self.dice.random() < 0.02:
                    self.drops += 1
                    return
                await self._hear(socket, "accepted")
                self.acknowledged[self.pending["id"]] = self.pending
                self.pending = None
                await asyncio.sleep(self.dice.random() / 100)
        finally:
            socket.transport.abort()

    async def _misbehave(self, socket):
        roll = self.dice.random()
        if roll < 0.05 and self.acknowledged:
            version = self.view["version"]
            await socket.send(
                json.dumps(self.acknowledged[f"c{self.dice.randrange(len(self.acknowledged))}"])
            )
            assert (await self._hear(socket, "accepted"))["view"]["version"] == version
            self.repeats += 1
        elif roll > 0.995:
            if len(self.stalled) == 3:
                self.stalled.pop(0).transport.abort()
            self.stalled.append(await self._connect(max_queue=1))
            self.stalls += 1

    async def _hear(self, socket, key):
        while True:
            message = json.loads(await asyncio.wait_for(socket.recv(), 60))
            assert "refused" not in message, (self.pending, message)
            if view := message.get("view"):
                # Whatever was once shown is never taken back, or told differently.
                assert view["version"] > self.view["version"] or view == self.view
                check_money(view)
                self.view = view
            if key in message:
                return message
