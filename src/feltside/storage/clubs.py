"""Clubs, the nights that they add themselves, and who may open them."""

from collections.abc import Iterable, Sequence
from typing import Final, Literal, NamedTuple

from feltside.storage.database import Database
from feltside.storage.drivers.driver import Blob, Row, Statement
from feltside.storage.packing import pack
from feltside.storage.results import remove_season_without_rooms
from feltside.storage.schema import FORMAT, insert_into

Role = Literal["organiser", "member", "asking", "removed"]

_PUT_NIGHT: Final = (
    f"{insert_into('club_nights')} ON CONFLICT (club, id)"
    " DO UPDATE SET format = excluded.format, data = excluded.data"
)
_PUT_MEMBER: Final = (
    f"{insert_into('club_members')} ON CONFLICT (club, person)"
    " DO UPDATE SET role = excluded.role, player = excluded.player, name = excluded.name"
)
_MEMBERS: Final = "SELECT club, person, id, role, player, name FROM club_members"
_NO_RESULTS: Final = (
    "NOT EXISTS (SELECT 1 FROM results WHERE results.season = rooms.season AND room = code)"
)


class Stamp(NamedTuple):
    created_at: int
    """A club can be deleted and started again under the same code."""
    version: int
    results_version: int
    """Rises whenever one of its games stores or withdraws results."""


class Membership(NamedTuple):
    club: str
    person: str
    id: str
    """Names it to organisers, who have no business with `person`."""
    role: Role
    player: int | None
    """Who they are among the club's people, if anyone."""
    name: str


class RoomHead(NamedTuple):
    code: str
    version: int


def add_club(code: str, at: int, data: bytes) -> Statement:
    return insert_into("clubs"), (code, at, 1, 1, FORMAT, data)


def put_member(membership: Membership) -> Statement:
    return _PUT_MEMBER, membership


def recognise_member(membership: Membership) -> Statement:
    """Says who they are, and never overrules a role that an organiser has given meanwhile."""
    role = "CASE club_members.role WHEN 'asking' THEN excluded.role ELSE club_members.role END"
    update = f"DO UPDATE SET role = {role}, player = excluded.player, name = excluded.name"
    return f"{insert_into('club_members')} ON CONFLICT (club, person) {update}", membership


def drop_member(club: str, id_: str) -> Statement:
    return "DELETE FROM club_members WHERE club = ? AND id = ?", (club, id_)


def put_night(club: str, id_: str, data: bytes) -> Statement:
    return _PUT_NIGHT, (club, id_, FORMAT, pack(data))


def drop_night(club: str, id_: str) -> Statement:
    return "DELETE FROM club_nights WHERE club = ? AND id = ?", (club, id_)


def join_memberships(person: str, into: str) -> list[Statement]:
    """Where both are in one club, the one with more rights stands."""
    rights = (
        "CASE {}.role WHEN 'organiser' THEN 3 WHEN 'member' THEN 2 WHEN 'removed' THEN 1 ELSE 0 END"
    )
    weaker = (
        "DELETE FROM club_members WHERE person = ? AND EXISTS (SELECT 1 FROM club_members AS other"
        " WHERE other.club = club_members.club AND other.person = ?"
        f" AND {rights.format('other')} >= {rights.format('club_members')})"
    )
    moved = "UPDATE club_members SET person = ? WHERE person = ?"
    return [(weaker, (person, into)), (weaker, (into, person)), (moved, (into, person))]


class ClubStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def stamp(self, code: str) -> Stamp | None:
        query = "SELECT created_at, version, results_version FROM clubs WHERE code = ?"
        rows = await self._db.read(query, code)
        return Stamp(*rows[0]) if rows else None

    async def load(self, code: str) -> Blob | None:
        rows = await self._db.read("SELECT format, data FROM clubs WHERE code = ?", code)
        return Blob(*rows[0]) if rows else None

    async def nights(self, code: str) -> list[Row]:
        """Each one's data, still packed: a thousand take too long to unpack on the event loop."""
        return await self._db.read("SELECT data FROM club_nights WHERE club = ?", code)

    async def results(self, code: str) -> list[Row]:
        """Each game's room, kind, format, packed data, and whether it is counted."""
        query = "SELECT room, kind, format, data, counted FROM results WHERE season = ?"
        return await self._db.read(query, code)

    async def unfinished(self, code: str) -> list[RoomHead]:
        """Its rooms that have stored no results, newest first."""
        query = f"SELECT code, version FROM rooms WHERE season = ? AND {_NO_RESULTS}"
        rows = await self._db.read(f"{query} ORDER BY created_at DESC", code)
        return [RoomHead(*row) for row in rows]

    async def last_played(self, room: str) -> int:
        """When a member last did anything there. Merely opening it does not count."""
        query = "SELECT at FROM log WHERE room = ? AND member <> 0 ORDER BY version DESC LIMIT 1"
        rows = await self._db.read(query, room)
        return rows[0][0] if rows else 0

    async def latest_rooms(self, code: str, limit: int) -> list[str]:
        query = "SELECT code FROM rooms WHERE season = ? ORDER BY created_at DESC LIMIT ?"
        return [room for (room,) in await self._db.read(query, code, limit)]

    async def has_change(self, code: str, change_id: str) -> bool:
        query = "SELECT 1 FROM club_changes WHERE club = ? AND change_id = ?"
        return bool(await self._db.read(query, code, change_id))

    async def create(self, code: str, at: int, data: bytes, founder: Membership) -> None:
        await self._db.write([add_club(code, at, data), put_member(founder)], code)

    async def commit(
        self, code: str, version: int, change_id: str | None, data: bytes, also: Sequence[Statement]
    ) -> None:
        """Conflicts if the version or the id is taken, or the club is gone."""
        update = f"UPDATE clubs SET version = ?, format = {FORMAT}, data = ? WHERE code = ?"
        logged = (insert_into("club_changes"), (code, version, change_id))
        await self._db.write([logged, (update, (version, data, code)), *also], code)

    async def write(self, code: str, statements: Iterable[Statement]) -> None:
        await self._db.write(list(statements), code)

    async def delete(self, code: str) -> None:
        await self._db.delete_in_steps("club_changes", "club", code, order="version")
        removal = ("DELETE FROM clubs WHERE code = ?", (code,))
        await self._db.write([removal, remove_season_without_rooms(code)], code)

    async def members(self, code: str) -> list[Membership]:
        rows = await self._db.read(f"{_MEMBERS} WHERE club = ? ORDER BY name, id", code)
        return [Membership(*row) for row in rows]

    async def membership(self, code: str, person: str) -> Membership | None:
        rows = await self._db.read(f"{_MEMBERS} WHERE club = ? AND person = ?", code, person)
        return Membership(*rows[0]) if rows else None

    async def has_organiser(self, code: str) -> bool:
        query = "SELECT 1 FROM club_members WHERE club = ? AND role = 'organiser' LIMIT 1"
        return bool(await self._db.read(query, code))

    async def clubs_of(self, person: str, limit: int) -> list[str]:
        """Those where they have a role, or hold a token of a game. The newest first."""
        query = (
            "SELECT code FROM clubs WHERE code IN (SELECT club FROM club_members WHERE person = ?"
            " UNION SELECT season FROM device_tokens JOIN devices ON devices.id = device"
            " WHERE person = ?) ORDER BY created_at DESC LIMIT ?"
        )
        return [code for (code,) in await self._db.read(query, person, person, limit)]

    async def device_with(self, token: str) -> str | None:
        rows = await self._db.read("SELECT device FROM club_tokens WHERE token = ?", token)
        return rows[0][0] if rows else None

    async def hold_token(self, token: str, device: str) -> None:
        if await self.device_with(token) is None:
            insert = f"{insert_into('club_tokens')} ON CONFLICT DO NOTHING"
            await self._db.write([(insert, (token, device))])

    async def roles_holding(self, code: str, room_tokens: Sequence[str]) -> set[Role]:
        """Of those whose devices hold any of these tokens of the club's games."""
        query = (
            "SELECT role FROM club_members JOIN devices USING (person)"
            " JOIN device_tokens ON devices.id = device AND season = club"
            f" WHERE club = ? AND token IN ({', '.join('?' * len(room_tokens))})"
        )
        return {role for (role,) in await self._db.read(query, code, *room_tokens)}
