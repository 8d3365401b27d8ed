"""The server's long-lived parts, and the checks that every way in shares."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import Annotated, Any, Final

from msgspec import Meta
from starlette.concurrency import run_in_threadpool

from feltside.club.service import Clubs
from feltside.decoding import convert, parse_json
from feltside.game import Command, Value
from feltside.lab.workers.analyst import Analyst
from feltside.poker.night.currency import currencies
from feltside.refusal import NotFound, Refusal
from feltside.rooms.codec import member_commands
from feltside.rooms.running.live import LiveRoom, stranger
from feltside.rooms.running.loop import CommandRequest
from feltside.rooms.running.service import Rooms
from feltside.rooms.running.upkeep import DAY, Upkeep
from feltside.server.config import Config
from feltside.server.limits import Limits
from feltside.server.process.sheet_workers import SheetWorkers
from feltside.server.remembered import Remembered
from feltside.storage.store import Store

_WARM_UP_AFTER_SECONDS: Final = 3
ROOMS_STOP_AT: Final = 0.9
"""The share of the storage limit at which new rooms stop, leaving the rest for games in play."""


class StorageFull(Refusal):
    status = 429


class Envelope(Value, frozen=True):
    """What every command carries besides its own fields."""

    id: Annotated[str, Meta(min_length=1, max_length=64)]
    seen: Annotated[int, Meta(ge=0)] | None = None


def read_command(game: str, message: Any) -> tuple[Envelope, Command]:
    if not isinstance(message, dict):
        raise Refusal("A command is a JSON object with an `id` and a `type`.", code="wrong_type")
    fields = dict(message)
    envelope = convert({key: fields.pop(key) for key in ("id", "seen") if key in fields}, Envelope)
    return envelope, convert(fields, member_commands(game))


class ServerState:
    let_phones_join: Callable[[bool], Awaitable[None]]
    """Given by whatever holds the port, if `config.lan_can_change`."""

    def __init__(self, config: Config, store: Store) -> None:
        self.config = config
        self.store = store
        self.remembered = Remembered(store.driver)
        self.rooms = Rooms(store)
        self.clubs = Clubs(self.rooms)
        self.analyst = Analyst()
        self.sheet_workers = SheetWorkers()
        self.limits = Limits(config.rate_limits)
        retention = config.retention_days * DAY if config.retention_days else None
        self.upkeep = Upkeep(self.rooms, retention)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        # Otherwise the first page would load Starlette's threads on the event loop, and the first
        # poker night Babel's data.
        await run_in_threadpool(currencies)
        await self.upkeep.start()
        self.analyst.warm_up(_WARM_UP_AFTER_SECONDS)
        try:
            yield
        finally:
            await self.upkeep.stop()
            await self.analyst.close()
            await self.sheet_workers.close()

    async def switch_lan(self, on: bool) -> None:
        await self.let_phones_join(on)
        self.config = replace(self.config, lan=on)
        self.remembered.update(lan=on)

    def check_storage(self, share: float = 1) -> None:
        megabytes = self.config.max_storage_mb
        if self.upkeep.stored_bytes > megabytes * 2**20 * share:
            raise StorageFull(
                f"This server has reached its storage limit of {megabytes:,} MB. "
                "Delete old tables, or ask its operator to raise the limit.",
                code="storage_full",
            )

    async def find_room(self, address: str, code: str, token_digest: str | None) -> LiveRoom:
        """An address that has guessed too much learns nothing more, unless it holds a token."""
        try:
            live = await self.rooms.cache.current(code)
        except NotFound:
            self.limits.count_wrong_guess(address, code)
            raise
        if token_digest is None:
            self.limits.wrong_codes.check(address)
        elif not live.knows(token_digest):
            self.limits.count_wrong_guess(address, code, token_digest)
            raise stranger()
        return live

    async def accepted_before_leaving(self, code: str, token_digest: str, body: bytes) -> bool:
        """Whether this is a former member's command, and its `id` was accepted at the time."""
        room = (await self.rooms.cache.current(code)).room
        for former in room.roster.departed:
            if token_digest in former.tokens:
                with suppress(Refusal):
                    envelope, _ = read_command(room.game, parse_json(body))
                    return await self.store.has_command(room.code, former.id, envelope.id)
        return False

    async def handle_command(self, live: LiveRoom, token_digest: str, message: Any) -> None:
        """The one handler of commands, whether they came by socket or by POST."""
        self.limits.commands.spend(token_digest)
        envelope, command = read_command(live.room.game, message)
        try:
            self.check_storage()
        except StorageFull:
            member = live.member(token_digest)
            if await self.store.has_command(live.room.code, member.id, envelope.id):
                return
            raise
        await self.rooms.loop.run(
            live, CommandRequest(command, token_digest, envelope.id, envelope.seen)
        )
