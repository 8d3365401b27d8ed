"""A profile's numbered records, and one summary of them. Both outlive any room."""

from typing import Final, NamedTuple

from feltside.storage.database import Database
from feltside.storage.drivers.driver import Blob, Statement
from feltside.storage.notes import STRATEGY, copy_notes
from feltside.storage.packing import pack, unpack
from feltside.storage.schema import FORMAT

_COPIED: Final = "at, data, format, kind, room, strategy"
_ADD_RECORD: Final = (
    f"INSERT INTO records (profile, number, {_COPIED}) VALUES"
    " (?, (SELECT coalesce(max(number), 0) + 1 FROM records WHERE profile = ?), ?, ?, ?, ?, ?,"
    f" (SELECT data FROM notes WHERE profile = ? AND kind = '{STRATEGY}'))"
)
_COPY_RECORDS: Final = (
    f"INSERT INTO records (profile, number, {_COPIED})"
    " SELECT ?, (SELECT coalesce(max(number), 0) FROM records WHERE profile = ?)"
    f" + row_number() OVER (ORDER BY at), {_COPIED} FROM"
    f" (SELECT {_COPIED} FROM records WHERE profile = ? {{only}}"
    f" EXCEPT SELECT {_COPIED} FROM records WHERE profile = ?) AS missing"
)
# A record of format 1 names no room, but has the time of the log entry that ended its round.
_FROM_ROOM: Final = "AND (room = ? OR (room IS NULL AND at IN (SELECT at FROM log WHERE room = ?)))"


class StoredRecord(NamedTuple):
    number: int
    """From 1, with no gaps."""
    kind: str
    blob: Blob
    strategy: bytes | None = None
    """The profile's note of that kind when the record was made."""


def add_record(profile: str, room: str, at: int, kind: str, data: bytes) -> Statement:
    return _ADD_RECORD, (profile, profile, at, pack(data), FORMAT, kind, room, profile)


def copy_records(source: str, target: str, room: str | None = None) -> Statement:
    """All of one profile's records, or those from one room, that the other lacks."""
    if room is None:
        return _COPY_RECORDS.format(only=""), (target, target, source, target)
    return _COPY_RECORDS.format(only=_FROM_ROOM), (target, target, source, room, room, target)


class ProfileStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def _records(self, where: str, *values: str | int) -> list[StoredRecord]:
        columns = "number, kind, format, data, strategy"
        query = f"SELECT {columns} FROM records WHERE profile = ? AND {where} LIMIT ?"
        rows = await self._db.read(query, *values)
        return [
            StoredRecord(number, kind, Blob(format_, unpack(data)), strategy and unpack(strategy))
            for number, kind, format_, data, strategy in rows
        ]

    async def records_after(self, profile: str, number: int, limit: int) -> list[StoredRecord]:
        """Oldest first."""
        return await self._records("number > ? ORDER BY number", profile, number, limit)

    async def records_before(self, profile: str, number: int, limit: int) -> list[StoredRecord]:
        """Newest first."""
        return await self._records("number < ? ORDER BY number DESC", profile, number, limit)

    async def records_from_room(
        self, profile: str, room: str, after: int, limit: int
    ) -> list[StoredRecord]:
        """Oldest first."""
        where = "number > ? AND room = ? ORDER BY number"
        return await self._records(where, profile, after, room, limit)

    async def summary(self, profile: str) -> bytes | None:
        """It only spares reading the records again, so one of an earlier format is passed over."""
        query = "SELECT data FROM summaries WHERE profile = ? AND format = ?"
        rows = await self._db.read(query, profile, FORMAT)
        return rows[0][0] if rows else None

    async def save_summary(self, profile: str, data: bytes) -> None:
        """Kept only while the profile has records, so a review cannot revive a forgotten one."""
        upsert = (
            "INSERT INTO summaries SELECT profile, ?, ? FROM records"
            " WHERE profile = ? AND number = 1"
            " ON CONFLICT (profile) DO UPDATE SET data = excluded.data, format = excluded.format"
        )
        await self._db.write([(upsert, (data, FORMAT, profile))])

    async def copy(self, source: str, target: str) -> None:
        await self._db.write([copy_records(source, target), copy_notes(source, target)])

    async def forget(self, profile: str) -> None:
        # If this is cut short, what is left must still count from 1, and no summary be ahead of it.
        await self._db.write([("DELETE FROM summaries WHERE profile = ?", (profile,))])
        await self._db.delete_in_steps("records", "profile", profile, order="number DESC")
        tables = ("records", "summaries", "notes")
        await self._db.write([(f"DELETE FROM {t} WHERE profile = ?", (profile,)) for t in tables])

    async def idle_since(self, moment: int) -> list[str]:
        query = (
            "SELECT profile FROM (SELECT profile, at FROM records UNION ALL"
            " SELECT profile, at FROM notes) AS kept GROUP BY profile HAVING max(at) < ?"
        )
        return [profile for (profile,) in await self._db.read(query, moment)]
