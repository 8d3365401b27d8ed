"""Which rooms are in memory, and keeping them level with the store."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import Final

from feltside.refusal import NotFound, Refusal
from feltside.rooms import keys
from feltside.rooms.codec import decode_events, decode_room, encode
from feltside.rooms.running.live import LiveRoom
from feltside.storage.drivers.driver import Blob, Damaged, StoreError
from feltside.storage.store import Store

log = logging.getLogger(__name__)

_MOST_ENTRIES_TO_RETELL: Final = 20


def no_such_room() -> NotFound:
    return NotFound(
        "No room has that code. Check it, or ask the host: it may have been deleted.",
        code="no_such_room",
    )


class RoomCache:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._live: dict[str, LiveRoom] = {}
        self._catching_up: set[asyncio.Task[None]] = set()

    async def get(self, typed_code: str) -> LiveRoom:
        """The room as last seen here, which another server may since have changed."""
        code = typed_code if typed_code in self._live else keys.read_code(typed_code)
        if code is None:
            raise no_such_room()
        live = self._live.get(code) or await self._load(code)
        live.used_at = time.monotonic()
        return live

    async def _load(self, code: str) -> LiveRoom:
        stored = await self._store.load(code)
        if stored is None:
            raise no_such_room()
        try:
            live = LiveRoom(decode_room(stored))
        except Damaged:
            log.error("A room's snapshot is damaged", extra={"room": code})
            raise
        return self._live.setdefault(code, live)

    async def current(self, typed_code: str) -> LiveRoom:
        """The room with every commit that any server has acknowledged."""
        live = await self.get(typed_code)
        if self._store.driver.shared or live.in_doubt:
            async with live.lock:
                await self.catch_up(live)
        return live

    async def catch_up(self, live: LiveRoom) -> bool:
        """With the room's lock held. Says whether the store was ahead."""
        code, known = live.room.code, live.room.version
        latest = await self._store.latest(code, known)
        if latest is None:
            self.drop(code)
            raise no_such_room()
        if latest.room is None:
            live.in_doubt = False
            return False
        room, missed = decode_room(latest.room), [latest.events]
        if not live.subscribers:
            missed = []
        elif room.version != known + 1:
            missed = await self._events_between(code, known, room.version)
        events = encode([event for blob in missed for event in decode_events(room.game, blob)])
        live.in_doubt = False
        live.publish(room, events)
        return True

    async def _events_between(self, code: str, known: int, version: int) -> list[Blob]:
        if version - known > _MOST_ENTRIES_TO_RETELL:
            return []
        entries = await self._store.entries(code, known, version + 1, _MOST_ENTRIES_TO_RETELL)
        return [entry.events for entry in reversed(entries)]

    def hear(self, code: str | None, version: int) -> None:
        """Some server committed this version. Without a code, any room may have changed."""
        rooms = self._live.values() if code is None else filter(None, [self._live.get(code)])
        for live in rooms:
            if live.subscribers and (code is None or live.room.version < version):
                task = asyncio.create_task(self._follow(live, version if code else None))
                self._catching_up.add(task)
                task.add_done_callback(self._catching_up.discard)

    async def _follow(self, live: LiveRoom, version: int | None) -> None:
        async with live.lock:
            if version is None or live.room.version < version:
                live.in_doubt = True
                with suppress(StoreError, Refusal):
                    await self.catch_up(live)

    def resolve_doubts(self) -> None:
        """Lets watched rooms that missed a change while the store was away catch up."""
        for code, live in self._live.items():
            if live.in_doubt and not live.lock.locked():
                self.hear(code, live.room.version + 1)

    def drop(self, code: str) -> None:
        if live := self._live.pop(code, None):
            live.close(no_such_room())

    def is_watched(self, code: str) -> bool:
        return code in self._live and bool(self._live[code].subscribers)

    def release_idle(self, idle_seconds: float) -> None:
        since = time.monotonic() - idle_seconds
        for code, live in list(self._live.items()):
            if live.used_at < since and not live.subscribers and not live.lock.locked():
                del self._live[code]
