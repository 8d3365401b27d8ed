"""Everything that is asked of storage, in SQL that both databases read."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from msgspec import Struct

from feltside.storage.clubs import ClubStore
from feltside.storage.database import Database
from feltside.storage.drivers.driver import Blob, Driver, Statement
from feltside.storage.migration import Backfill, migrate, readable_format
from feltside.storage.notes import NoteStore
from feltside.storage.packing import pack, unpack
from feltside.storage.people import PeopleStore
from feltside.storage.profiles import ProfileStore, add_record, copy_records
from feltside.storage.results import (
    ResultStore,
    add_results,
    remove_results,
    remove_season_if_last,
    tell_club,
)
from feltside.storage.schema import FORMAT, insert_into
from feltside.storage.short_codes import ShortCodeStore

NEWEST: Final = 2**62
"""Above every version."""

_ADD_ROOM: Final = insert_into("rooms")
_ADD_ENTRY: Final = insert_into("log")
_ADD_CHECKPOINT: Final = insert_into("checkpoints")
_ANY_TIMER: Final = "SELECT 1 FROM rooms WHERE due_at IS NOT NULL"
_UPDATE_ROOM: Final = (
    "UPDATE rooms SET changed_at = ?, due_at = ?, played = ?, version = ?, snapshot = ?,"
    f" format = {FORMAT}, keeper = ? WHERE code = ?"
)


class Change(Struct, frozen=True, kw_only=True):
    """One log entry and the snapshot it leads to. They are stored together or not at all."""

    code: str
    version: int
    at: int
    snapshot: bytes
    due_at: int | None
    played: bool
    member: int
    command_id: str | None
    input: bytes
    events: bytes
    keeper: str | None = None
    """The profile that keeps the room."""
    milestone: bool = False
    checkpoint: bytes | None = None
    forget_checkpoints_before: int | None = None
    records: Sequence[tuple[str, str, bytes]] = ()
    """Each one's profile, kind and data."""
    record_copies: Sequence[tuple[str, str]] = ()
    """Pairs of profiles: the first one's records from this room go to the second too."""
    results_changed: bool = False
    results: tuple[str, bytes] | None = None
    """Their kind and data, unless the change is that there are none any more."""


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


class Gap(NamedTuple):
    """A time when no server was running."""

    began: int
    ended: int


def _stored_room(game: str, format_: int, snapshot: bytes) -> StoredRoom:
    return StoredRoom(game, Blob(format_, snapshot))


def _entry_of(change: Change) -> Statement:
    command_id = None if change.command_id is None else change.command_id.encode()
    head = (change.code, change.version, change.at, change.member, command_id)
    blobs = (pack(change.input), pack(change.events), FORMAT)
    return _ADD_ENTRY, (*head, int(change.milestone), *blobs)


def new_room(change: Change, game: str, season: str) -> list[Statement]:
    times = (change.at, change.at, change.due_at)
    row = (change.code, game, season, *times, int(change.played), change.version, change.snapshot)
    return [(_ADD_ROOM, (*row, FORMAT, change.keeper)), _entry_of(change)]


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
        code, version = change.code, change.version
        room = (change.at, change.due_at, int(change.played), version, change.snapshot)
        update = (_UPDATE_ROOM, (*room, change.keeper, code))
        statements = [_entry_of(change), update, *self._notice(code, version)]
        if change.forget_checkpoints_before is not None:
            forget = "DELETE FROM checkpoints WHERE room = ? AND version < ?"
            statements.append((forget, (code, change.forget_checkpoints_before)))
        if change.checkpoint is not None:
            statements.append((_ADD_CHECKPOINT, (code, version, change.checkpoint, FORMAT)))
        for source, target in change.record_copies:
            statements.append(copy_records(source, target, code))
        for profile, kind, data in change.records:
            statements.append(add_record(profile, code, change.at, kind, data))
        if change.results:
            statements.append(add_results(code, *change.results))
        elif change.results_changed:
            statements.append(remove_results(code))
        if change.results_changed:
            statements.append(tell_club(code))
        if successor:
            statements += new_room(*successor)
        await self._db.write(statements, code)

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
        await self._db.whittle("log", "room", code, order="version")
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

    async def due(self, by: int) -> list[str]:
        rows = await self._db.read("SELECT code FROM rooms WHERE due_at <= ?", by)
        return [code for (code,) in rows]

    async def has_timers(self) -> bool:
        return bool(await self._db.read(f"{_ANY_TIMER} LIMIT 1"))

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
