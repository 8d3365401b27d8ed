"""What finished games leave to their season."""

from typing import Final, NamedTuple

from feltside.storage.database import Database
from feltside.storage.drivers.driver import Blob, Statement
from feltside.storage.packing import pack, unpack
from feltside.storage.schema import FORMAT

_SEASON_OF_ROOM: Final = "(SELECT season FROM rooms WHERE code = ?)"
_ADD: Final = (
    "INSERT INTO results (room, season, kind, format, data)"
    " SELECT code, season, ?, ?, ? FROM rooms WHERE code = ?"
    " ON CONFLICT (season, room) DO UPDATE SET format = excluded.format, data = excluded.data"
)
_REMOVE: Final = f"DELETE FROM results WHERE season = {_SEASON_OF_ROOM} AND room = ?"
_REMOVE_WITH_LAST_ROOM: Final = (
    f"DELETE FROM results WHERE season = {_SEASON_OF_ROOM}"
    " AND NOT EXISTS (SELECT 1 FROM rooms WHERE rooms.season = results.season AND code <> ?)"
    " AND NOT EXISTS (SELECT 1 FROM clubs WHERE clubs.code = results.season)"
)


class StoredResults(NamedTuple):
    room: str
    kind: str
    blob: Blob
    counted: bool
    """False once the host has taken them out of the standings."""


def add_results(code: str, kind: str, data: bytes) -> Statement:
    return _ADD, (kind, FORMAT, pack(data), code)


def remove_results(code: str) -> Statement:
    return _REMOVE, (code, code)


def remove_season_if_last(code: str) -> Statement:
    """To run before a room is deleted. With no room and no club, nobody could read a season."""
    return _REMOVE_WITH_LAST_ROOM, (code, code)


def remove_season_without_rooms(season: str) -> Statement:
    no_room = "NOT EXISTS (SELECT 1 FROM rooms WHERE rooms.season = results.season)"
    return f"DELETE FROM results WHERE season = ? AND {no_room}", (season,)


def tell_club(code: str) -> Statement:
    """That this room's results have changed."""
    update = "UPDATE clubs SET results_version = results_version + 1"
    return f"{update} WHERE code = {_SEASON_OF_ROOM}", (code,)


def set_counted(season: str, room: str, counted: bool) -> Statement:
    update = "UPDATE results SET counted = ? WHERE season = ? AND room = ?"
    return update, (int(counted), season, room)


class ResultStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def of_season(self, season: str) -> list[StoredResults]:
        query = "SELECT room, kind, format, data, counted FROM results WHERE season = ?"
        return [
            StoredResults(room, kind, Blob(format_, unpack(data)), bool(counted))
            for room, kind, format_, data, counted in await self._db.read(query, season)
        ]

    async def set_counted(self, season: str, room: str, counted: bool) -> None:
        await self._db.write([set_counted(season, room, counted)], room)
