"""What rooms need while nobody is asking: a heartbeat, timers, and clearing out."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Final

from feltside.game import Millis
from feltside.refusal import NotFound
from feltside.rooms.running.heartbeat import BEAT_EVERY, now
from feltside.rooms.running.service import Rooms
from feltside.storage.drivers.driver import StoreError
from feltside.storage.store import NEWEST

log = logging.getLogger(__name__)

DAY: Final[Millis] = 86_400_000
UNPLAYED_ROOMS_LAST: Final = 14 * DAY
VISITORS_LAST: Final = 30 * DAY

_IDLE_SECONDS: Final = 120
_RETRY_FAULTY_SECONDS: Final = 60


class Upkeep:
    def __init__(self, rooms: Rooms, retention: Millis | None) -> None:
        self._rooms = rooms
        self._store = rooms.store
        self._retention = retention
        self._heartbeat = rooms.loop.heartbeat
        self._timed_through: Millis = 0
        self._faulty: dict[str, float] = {}
        self._tasks: list[asyncio.Task[None]] = []
        self.stored_bytes = 0
        self.healthy = True

    async def start(self) -> None:
        loop, cache = asyncio.get_running_loop(), self._rooms.cache

        def heard(code: str | None, version: int) -> None:
            with suppress(RuntimeError):  # The loop has closed: the server is stopping.
                loop.call_soon_threadsafe(cache.hear, code, version)

        with suppress(StoreError):  # On a full disk, tables can still be looked at and deleted.
            await self._heartbeat.beat()
        self._store.driver.watch(heard)
        jobs = ((0.2, self._keep_time), (5, self._tidy_memory), (3600, self.expire))
        self._tasks = [asyncio.create_task(self._every(*job)) for job in jobs]

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _every(self, seconds: float, job: Callable[[], Awaitable[None]]) -> None:
        while True:
            try:
                await job()
            except StoreError as error:
                if self.healthy:
                    log.error("The store is failing", extra={"cause": str(error)})
                self.healthy = False
            except Exception:
                log.exception("Upkeep failed")
            await asyncio.sleep(seconds)

    async def _keep_time(self) -> None:
        if self._heartbeat.resting and self.healthy and not await self._store.timers.any_running():
            self._rooms.cache.resolve_doubts()
            return
        # The beat comes first, so that no timer fires for time when no server was running.
        if self._heartbeat.is_older_than(BEAT_EVERY):
            await self._heartbeat.beat()
            if not self.healthy:
                log.info("The store is back")
            self.healthy = True
            self._rooms.cache.resolve_doubts()
            if not await self._store.timers.any_running():
                self._heartbeat.rest()
        latest = self._heartbeat.last_outage_ended
        codes = await self._store.timers.due(NEWEST if latest > self._timed_through else now())
        for start in range(0, len(codes), 100):
            await asyncio.gather(*(self._time_room(code) for code in codes[start : start + 100]))
        self._timed_through = latest

    async def _time_room(self, code: str) -> None:
        if self._faulty.get(code, 0) > time.monotonic():
            return
        try:
            await self._rooms.loop.keep_time(await self._rooms.cache.get(code))
        except NotFound:
            pass
        except StoreError:
            raise
        except Exception:
            log.exception("A room's timer failed", extra={"room": code})
            self._faulty[code] = time.monotonic() + _RETRY_FAULTY_SECONDS

    async def _tidy_memory(self) -> None:
        self._rooms.cache.release_idle(_IDLE_SECONDS)
        self.stored_bytes = await self._store.size()

    async def expire(self) -> None:
        kept_since = now() - self._retention if self._retention else 0
        for code in await self._store.expired(now() - UNPLAYED_ROOMS_LAST, kept_since):
            if not self._rooms.cache.is_watched(code):
                await self._rooms.delete(code)
        await self._store.codes.forget_expired(now())
        await self._store.people.forget_visitors(now() - VISITORS_LAST)
        if self._retention:
            for profile in await self._store.profiles.idle_since(kept_since):
                await self._store.profiles.forget(profile)
