"""A command's path: who is it, apply, commit, and only then show."""

import asyncio
from collections.abc import Callable
from typing import Any, Final, NamedTuple

from msgspec.structs import replace

from feltside.game import HOUSE, Command, Outage, TimeUp
from feltside.refusal import Busy, Refusal
from feltside.rooms import codec, keys
from feltside.rooms.advance import Input, advance, check_seen, is_unchanged
from feltside.rooms.games import GAMES
from feltside.rooms.room import Room
from feltside.rooms.running.cache import RoomCache
from feltside.rooms.running.heartbeat import LONGEST_SILENCE, Heartbeat, now
from feltside.rooms.running.live import LiveRoom
from feltside.storage.drivers.driver import Conflict, StoreError
from feltside.storage.store import Store

_MOST_TRIES: Final = 25

NextCommand = Callable[[Room[Any]], Command | None]


class CommandRequest(NamedTuple):
    """A command on its way in."""

    command: Command
    token_digest: str | None = None
    """None when the house itself acts."""
    id: str | None = None
    seen: int | None = None
    opens: Callable[[Room[Any]], Room[Any]] | None = None
    """Makes a further room, which is stored in the same commit."""


class CommandLoop:
    def __init__(self, store: Store, cache: RoomCache) -> None:
        self._store = store
        self._cache = cache
        self.heartbeat = Heartbeat(store)

    async def run(self, live: LiveRoom, request: CommandRequest) -> None:
        if self.heartbeat.is_older_than(LONGEST_SILENCE):
            # The machine may just have woken. A command stored first would hide the outage.
            await self.heartbeat.beat()
        async with live.lock:
            if live.in_doubt:
                await self._cache.catch_up(live)
            if self._outage(live.room):
                await self._run_for_house(live, self._outage)
            await self._run(live, request)

    async def run_for_house(self, live: LiveRoom, next_command: NextCommand) -> None:
        """For a command that depends on the room as it stands, and may not be needed at all."""
        if self.heartbeat.is_older_than(LONGEST_SILENCE):
            await self.heartbeat.beat()
        async with live.lock:
            await self._cache.catch_up(live)
            if next_command(live.room):
                await self._run_for_house(live, self._outage)
                await self._run_for_house(live, next_command)

    async def keep_time(self, live: LiveRoom) -> None:
        """Gives back time lost to an outage, then fires the timer if it is still due."""
        async with live.lock:
            await self._cache.catch_up(live)
            await self._run_for_house(live, self._outage)
            await self._run_for_house(live, _time_up)

    def _outage(self, room: Room[Any]) -> Command | None:
        outage = self.heartbeat.outage_since(room.changed_at)
        return outage if outage and GAMES[room.game].due(room.state) is not None else None

    async def _run_for_house(self, live: LiveRoom, next_command: NextCommand) -> None:
        """Asked again after a lost race, so that several servers fire a timer once."""
        for _ in range(_MOST_TRIES):
            if (command := next_command(live.room)) is None:
                return
            try:
                await self._commit(live, CommandRequest(command), HOUSE.id)
                return
            except Conflict:
                await self._cache.catch_up(live)

    async def _run(self, live: LiveRoom, request: CommandRequest) -> None:
        """Tries the command first and asks the store why only if that fails, which is rare."""
        for _ in range(_MOST_TRIES):
            member = None
            try:
                token = request.token_digest
                member = HOUSE.id if token is None else live.member(token).id
                check_seen(live.room, request.command, request.seen)
                return await self._commit(live, request, member)
            except (Refusal, Conflict) as failure:
                raced = isinstance(failure, Conflict)
                repeated = (
                    member is not None
                    and request.id is not None
                    and await self._store.has_command(live.room.code, member, request.id)
                )
                moved = (raced or self._store.driver.shared) and await self._cache.catch_up(live)
                if repeated:
                    return None
                if not (raced or moved):
                    raise
        raise Busy("The table is very busy. Try that again.", code="table_busy")

    async def _prepare(self, room: Room[Any], command: Command, member: int) -> Input:
        game = GAMES[room.game]
        entropy = keys.new_seed() if game.shuffles else b""
        # Never before the last change, even if a clock is set back or another server's is ahead.
        latest = (
            self.heartbeat.last_outage_ended if isinstance(command, Outage) else room.changed_at
        )
        given = Input(member, max(now(), latest), command, entropy)
        needed = game.checkpoint_needed(room.state, command)
        if needed is None:
            return given
        stored = await self._store.checkpoint(room.code, needed)
        return replace(given, checkpoint=stored and codec.decode_checkpoint(room.game, stored))

    async def _commit(self, live: LiveRoom, request: CommandRequest, member: int) -> None:
        given = await self._prepare(live.room, request.command, member)
        room, step = advance(live.room, given)
        if request.id and not request.opens and is_unchanged(live.room, room):
            await self._accept_without_change(live, request.id, given)
            return
        change = codec.change_to(room, step, given, request.id)
        successor = None
        if request.opens:
            opened = request.opens(room)
            successor = (codec.opening(opened), opened.game, opened.season)
        try:
            await self._store.commit(change, successor)
        except (StoreError, asyncio.CancelledError):
            live.in_doubt = True
            raise
        live.publish(room, codec.encode(codec.with_sentences(room.game, step.events)))

    async def _accept_without_change(self, live: LiveRoom, command_id: str, given: Input) -> None:
        code = live.room.code
        if self._store.driver.shared and await self._store.version(code) != live.room.version:
            raise Conflict
        await self._store.remember_command(code, given.member, command_id, given.at)


def _time_up(room: Room[Any]) -> Command | None:
    due = GAMES[room.game].due(room.state)
    return TimeUp() if due is not None and due <= now() else None
