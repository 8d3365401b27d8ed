"""Which rooms have a timer, and the heartbeat that shows when no server was there to fire one."""

from typing import Final, NamedTuple

from feltside.storage.database import Database

_ANY_TIMER: Final = "SELECT 1 FROM rooms WHERE due_at IS NOT NULL"


class Gap(NamedTuple):
    """A time when no server was running."""

    began: int
    ended: int


class TimerStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def due(self, by: int) -> list[str]:
        rows = await self._db.read("SELECT code FROM rooms WHERE due_at <= ?", by)
        return [code for (code,) in rows]

    async def any_running(self) -> bool:
        return bool(await self._db.read(f"{_ANY_TIMER} LIMIT 1"))

    async def beat(self, now: int, silence: int) -> list[Gap]:
        """Notes that a server is running, and returns the latest gaps, newest first.

        More than `silence` since any server's last beat is a new gap, if any timer was running.
        """
        gap = (
            "INSERT INTO outages SELECT at, ? FROM heartbeat"
            f" WHERE at < ? AND EXISTS ({_ANY_TIMER}) ON CONFLICT DO NOTHING"
        )
        beat = (
            "INSERT INTO heartbeat VALUES (1, ?)"
            " ON CONFLICT (id) DO UPDATE SET at = excluded.at WHERE heartbeat.at < excluded.at"
        )
        await self._db.write([(gap, (now, now - silence)), (beat, (now,))])
        rows = await self._db.read("SELECT began, ended FROM outages ORDER BY began DESC LIMIT 20")
        return [Gap(*row) for row in rows]
