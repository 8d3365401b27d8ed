"""The way in to storage: rooms and their logs here, and the rest in its attributes."""

from typing import Final, NamedTuple

from feltside.storage.changes import Change, new_room, next_version
from feltside.storage.clubs import ClubStore
from feltside.storage.database import Database
from feltside.storage.drivers.driver import Blob, Driver, Statement
from feltside.storage.migration import Backfill, migrate, readable_format
from feltside.storage.notes import NoteStore
from feltside.storage.packing import pack, unpack
from feltside.storage.people import PeopleStore
from feltside.storage.profiles import ProfileStore
from feltside.storage.results import (
    ResultStore,
    remove_season_if_last,
)
from feltside.storage.short_codes import ShortCodeStore
from feltside.storage.timers import TimerStore

NEWEST: Final = 2**62
"""Above every version."""


class StoredRoom(NamedTuple):
    game: str
    snapshot: Blob


class Latest(NamedTuple):
    room: StoredRoom | None
    """None if the asker already has the latest version."""
    events: Blob
    """Those of that version."""


class StoredEntry(NamedTuple):
    version: int
    at: int
    events: Blob


class StoredInput(NamedTuple):
    version: int
    at: int
    member: int
    command_id: str | None
    input: Blob


def _stored_room(game: str, format_: int, snapshot: bytes) -> StoredRoom:
    return StoredRoom(game, Blob(format_, snapshot))


class Store:
    """Any method may raise `StoreError`. Writes raise `Conflict` when they lose a race."""

    def __init__(self, driver: Driver, backfill: Backfill) -> None:
        try:
            readable_format(driver)
            self.started_alone = driver.claim()
            migrate(driver, backfill)
            self._db = Database(driver)
        except BaseException:
            driver.close()
            raise
        self.driver = driver
        self.timers = TimerStore(self._db)
        self.profiles = ProfileStore(self._db)
        self.notes = NoteStore(self._db)
        self.results = ResultStore(self._db)
        self.clubs = ClubStore(self._db)
        self.people = PeopleStore(self._db)
        self.codes = ShortCodeStore(self._db)

    def close(self) -> None:
        self._db.close()
        self.driver.close()

    def _notice(self, code: str, version: int) -> list[Statement]:
        if not self.driver.shared:
            return []
        return [("SELECT pg_notify('feltside', ?)", (f"{code} {version}",))]

    async def create(self, change: Change, game: str, season: str) -> None:
        await self._db.write(new_room(change, game, season), change.code)

    async def commit(
        self, change: Change, successor: tuple[Change, str, str] | None = None
    ) -> None:
        """Conflicts if the version or the member's command id is taken, or the room is gone.

        A `successor` is the arguments of `create` for a room that exists only if this commits.
        """
        statements = next_version(change) + self._notice(change.code, change.version)
        if successor:
            statements += new_room(*successor)
        await self._db.write(statements, change.code)

    async def remember_command(self, code: str, member: int, command_id: str, at: int) -> None:
        """For one that was accepted and changed nothing, so that sending it again stays harmless.

        It goes in the log below version 1, where it holds its id and no reader looks.
        """
        insert = (
            "INSERT INTO log (room, version, at, member, command_id, milestone, input, events)"
            " SELECT ?, coalesce(min(version), 0) - 1, ?, ?, ?, 0, ?, ?"
            " FROM log WHERE room = ? AND version < 0"
        )
        values = (code, at, member, command_id.encode(), pack(b""), pack(b"[]"), code)
        await self._db.write([(insert, values)], code)

    async def delete(self, code: str) -> None:
        # Oldest first, so that a room whose deletion is cut short can still be played.
        await self._db.delete_in_steps("log", "room", code, order="version")
        removal = ("DELETE FROM rooms WHERE code = ?", (code,))
        await self._db.write(
            [remove_season_if_last(code), removal, *self._notice(code, NEWEST)], code
        )

    async def load(self, code: str) -> StoredRoom | None:
        rows = await self._db.read("SELECT game, format, snapshot FROM rooms WHERE code = ?", code)
        return _stored_room(*rows[0]) if rows else None

    async def latest(self, code: str, known: int) -> Latest | None:
        """In one query, since every other server that shows the room asks after each command."""
        query = (
            "SELECT rooms.version, game, rooms.format,"
            " CASE WHEN rooms.version <> ? THEN snapshot END, events"
            " FROM rooms LEFT JOIN log ON room = code AND log.version = rooms.version"
            " AND log.version <> ? WHERE code = ?"
        )
        rows = await self._db.read(query, known, known, code)
        for version, game, format_, snapshot, events in rows:
            room = None if version == known else _stored_room(game, format_, snapshot)
            return Latest(room, Blob(format_, unpack(events) if events else b"[]"))
        return None

    async def version(self, code: str) -> int | None:
        rows = await self._db.read("SELECT version FROM rooms WHERE code = ?", code)
        return rows[0][0] if rows else None

    async def has_command(self, code: str, member: int, command_id: str) -> bool:
        query = "SELECT 1 FROM log WHERE room = ? AND member = ? AND command_id = ?"
        return bool(await self._db.read(query, code, member, command_id.encode()))

    async def has_any_command(self, code: str, member: int) -> bool:
        query = "SELECT 1 FROM log WHERE room = ? AND member = ? LIMIT 1"
        return bool(await self._db.read(query, code, member))

    async def season_rooms(self, season: str) -> list[str]:
        """Their codes, newest first."""
        query = "SELECT code FROM rooms WHERE season = ? ORDER BY created_at DESC"
        return [code for (code,) in await self._db.read(query, season)]

    async def kept_by(self, profile: str) -> list[str]:
        rows = await self._db.read("SELECT code FROM rooms WHERE keeper = ?", profile)
        return [code for (code,) in rows]

    async def checkpoint(self, code: str, version: int) -> Blob | None:
        query = "SELECT format, data FROM checkpoints WHERE room = ? AND version = ?"
        rows = await self._db.read(query, code, version)
        return Blob(*rows[0]) if rows else None

    async def entries(
        self, code: str, after: int, before: int, limit: int, milestones: bool = False
    ) -> list[StoredEntry]:
        """The newest `limit` entries strictly between two versions, newest first."""
        only = " AND milestone = 1" if milestones else ""
        query = (
            f"SELECT version, at, format, events FROM log WHERE room = ?{only}"
            " AND version > ? AND version < ? ORDER BY version DESC LIMIT ?"
        )
        rows = await self._db.read(query, code, after, before, limit)
        return [
            StoredEntry(version, at, Blob(format_, unpack(events)))
            for version, at, format_, events in rows
        ]

    async def inputs(self, code: str, after: int, limit: int) -> list[StoredInput]:
        """The private side of the log, oldest first. It holds seeds: never show it."""
        query = (
            "SELECT version, at, member, command_id, format, input FROM log"
            " WHERE room = ? AND version > ? ORDER BY version LIMIT ?"
        )
        rows = await self._db.read(query, code, after, limit)
        return [
            StoredInput(version, at, member, id_ and id_.decode(), Blob(format_, unpack(data)))
            for version, at, member, id_, format_, data in rows
        ]

    async def unfinished(self, season: str, limit: int) -> list[StoredRoom]:
        """A season's latest rooms that have been played in, and have stored no results."""
        query = (
            "SELECT game, format, snapshot FROM rooms WHERE season = ? AND played = 1 AND NOT"
            " EXISTS (SELECT 1 FROM results WHERE results.season = rooms.season AND room = code)"
            " ORDER BY created_at DESC LIMIT ?"
        )
        return [_stored_room(*row) for row in await self._db.read(query, season, limit)]

    async def expired(self, unplayed_before: int, played_before: int) -> list[str]:
        """A club's game that nobody ended is kept, since its results are nowhere else.

        So is a career, for as long as its profile is.
        """
        query = (
            "SELECT code FROM rooms WHERE (played = 0 AND changed_at < ?) OR (changed_at < ? AND"
            " NOT EXISTS (SELECT 1 FROM records WHERE profile = keeper) AND"
            " (played = 0 OR season NOT IN (SELECT code FROM clubs)"
            " OR EXISTS (SELECT 1 FROM results WHERE season = rooms.season AND room = rooms.code)))"
        )
        return [code for (code,) in await self._db.read(query, unplayed_before, played_before)]

    async def size(self) -> int:
        return int((await self._db.read(self.driver.size_query))[0][0])
