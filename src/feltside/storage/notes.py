"""What a profile keeps beside its rounds, such as lessons passed. A note replaces its namesake."""

from typing import Final, NamedTuple

from feltside.storage.database import Database
from feltside.storage.drivers.driver import Blob, Statement
from feltside.storage.packing import pack, unpack
from feltside.storage.schema import FORMAT, insert_into

STRATEGY: Final = "strategy"
"""The kind of the one note that is stamped on each round: what the player says they play."""

_REPLACING: Final = (
    " ON CONFLICT (profile, kind, name) DO UPDATE"
    " SET at = excluded.at, format = excluded.format, data = excluded.data"
)
_COPY: Final = (
    "INSERT INTO notes (profile, kind, name, at, format, data)"
    " SELECT ?, kind, name, at, format, data FROM notes WHERE profile = ?"
    f"{_REPLACING} WHERE excluded.at > notes.at"
)


class Note(NamedTuple):
    kind: str
    name: str
    at: int
    blob: Blob


def put_note(profile: str, kind: str, name: str, at: int, data: bytes) -> Statement:
    return insert_into("notes") + _REPLACING, (profile, kind, name, at, FORMAT, pack(data))


def swap_note(
    profile: str, kind: str, name: str, old: Note | None, at: int, data: bytes
) -> Statement:
    """Does nothing unless `old` is still what is stored, so `at` must be later than its."""
    put, values = put_note(profile, kind, name, at, data)
    return f"{put} WHERE notes.at = ?", (*values, old.at if old else -1)


def drop_note(profile: str, kind: str, name: str) -> Statement:
    return "DELETE FROM notes WHERE profile = ? AND kind = ? AND name = ?", (profile, kind, name)


def keep_latest(profile: str, kind: str, most: int) -> Statement:
    of_kind = "FROM notes WHERE profile = ? AND kind = ?"
    latest = f"SELECT name {of_kind} ORDER BY at DESC LIMIT ?"
    return f"DELETE {of_kind} AND name NOT IN ({latest})", (profile, kind, profile, kind, most)


def copy_notes(source: str, target: str) -> Statement:
    """Where both have a note, the later stands."""
    return _COPY, (target, source)


class NoteStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def _read(self, where: str, *values: str | int) -> list[Note]:
        query = f"SELECT kind, name, at, format, data FROM notes WHERE {where} ORDER BY at, name"
        return [
            Note(kind, name, at, Blob(format_, unpack(data)))
            for kind, name, at, format_, data in await self._db.read(query, *values)
        ]

    async def of_kind(self, profile: str, kind: str) -> list[Note]:
        """Oldest first."""
        return await self._read("profile = ? AND kind = ?", profile, kind)

    async def last_by_name(self, profile: str, kind: str, most: int) -> list[Note]:
        last = "SELECT name FROM notes WHERE profile = ? AND kind = ? ORDER BY name DESC LIMIT ?"
        where = f"profile = ? AND kind = ? AND name IN ({last})"
        return await self._read(where, profile, kind, profile, kind, most)

    async def named(self, profile: str, kind: str, name: str) -> Note | None:
        found = await self._read("profile = ? AND kind = ? AND name = ?", profile, kind, name)
        return found[0] if found else None

    async def any_of(self, profile: str) -> bool:
        return bool(await self._db.read("SELECT 1 FROM notes WHERE profile = ? LIMIT 1", profile))

    async def write(self, *changes: Statement) -> None:
        """All or none."""
        await self._db.write(changes)
