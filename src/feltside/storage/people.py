"""People, their devices, and the tokens that those hold. Every secret is here as its digest."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from feltside.storage.clubs import join_memberships
from feltside.storage.database import Database
from feltside.storage.drivers.driver import Statement
from feltside.storage.schema import insert_into

_DEVICES: Final = (
    "SELECT devices.id, label, seen_at, person, profile, name"
    " FROM devices JOIN people ON people.id = person"
)
_TOKENS_OF_PERSON: Final = "device_tokens JOIN devices ON devices.id = device WHERE person = ?"
_HOLD: Final = (
    "INSERT INTO device_tokens (device, season, token) SELECT ?, season, ? FROM rooms"
    " WHERE code = ? ON CONFLICT DO NOTHING"
)


class Device(NamedTuple):
    id: str
    label: str
    seen_at: int
    person: str
    profile: str
    """Where the person's blackjack record is."""
    name: str


class HeldToken(NamedTuple):
    device: str
    season: str
    token: str


def _hold(device: str, tokens: Iterable[tuple[str, str]]) -> list[Statement]:
    return [(_HOLD, (device, token, code)) for code, token in tokens]


class PeopleStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def device(self, cookie: str) -> Device | None:
        rows = await self._db.read(f"{_DEVICES} WHERE cookie = ?", cookie)
        return Device(*rows[0]) if rows else None

    async def device_by_id(self, id_: str) -> Device | None:
        rows = await self._db.read(f"{_DEVICES} WHERE devices.id = ?", id_)
        return Device(*rows[0]) if rows else None

    async def devices_of(self, person: str) -> list[Device]:
        """The last seen first."""
        rows = await self._db.read(f"{_DEVICES} WHERE person = ? ORDER BY seen_at DESC", person)
        return [Device(*row) for row in rows]

    async def profile_opened_by(self, token: str) -> str:
        """A device's own token opens its person's record. Any other token names a profile."""
        rows = await self._db.read(f"{_DEVICES} WHERE profile_token = ?", token)
        return Device(*rows[0]).profile if rows else token

    async def is_anyones(self, profile: str) -> bool:
        return bool(await self._db.read("SELECT 1 FROM people WHERE profile = ?", profile))

    async def add(
        self, device: Device, cookie: str, profile_token: str, tokens: Iterable[tuple[str, str]]
    ) -> None:
        """A new person with one device, which holds these tokens, each after its room's code."""
        row = (device.id, device.person, cookie, profile_token, device.label, device.seen_at)
        person = (device.person, device.profile, device.name)
        await self._db.write(
            [
                (insert_into("people"), person),
                (insert_into("devices"), row),
                *_hold(device.id, tokens),
            ]
        )

    async def note_visit(self, device: Device) -> None:
        await self._db.write(
            [
                ("UPDATE people SET name = ? WHERE id = ?", (device.name, device.person)),
                ("UPDATE devices SET seen_at = ? WHERE id = ?", (device.seen_at, device.id)),
            ]
        )

    async def set_profile(self, person: str, profile: str) -> None:
        await self._db.write([("UPDATE people SET profile = ? WHERE id = ?", (profile, person))])

    async def hold(self, device: str, tokens: Iterable[tuple[str, str]]) -> None:
        await self._db.write(_hold(device, tokens))

    async def tokens_of(self, person: str, season: str | None = None) -> list[HeldToken]:
        query = f"SELECT device, season, token FROM {_TOKENS_OF_PERSON}"
        if season is None:
            rows = await self._db.read(query, person)
        else:
            rows = await self._db.read(f"{query} AND season = ?", person, season)
        return [HeldToken(*row) for row in rows]

    async def latest_rooms(self, person: str, limit: int) -> list[str]:
        """Of the seasons for which they hold a token. It may no longer work in each."""
        query = (
            f"SELECT code FROM rooms WHERE season IN (SELECT season FROM {_TOKENS_OF_PERSON})"
            " ORDER BY changed_at DESC LIMIT ?"
        )
        return [code for (code,) in await self._db.read(query, person, limit)]

    async def join(self, person: str, into: str, also: Sequence[Statement]) -> None:
        """All the devices of one become the other's, in one commit with `also`."""
        await self._db.write(
            [
                *also,
                *join_memberships(person, into),
                ("UPDATE devices SET person = ? WHERE person = ?", (into, person)),
                ("DELETE FROM people WHERE id = ?", (person,)),
            ]
        )

    async def remove_device(self, device: str) -> None:
        await self._db.write([("DELETE FROM devices WHERE id = ?", (device,))])

    async def forget_visitors(self, unseen_since: int) -> None:
        """Those who have no room, record or club, and have not been back."""
        tokens = (
            "DELETE FROM device_tokens WHERE NOT EXISTS"
            " (SELECT 1 FROM rooms WHERE rooms.season = device_tokens.season)"
        )
        people = (
            "DELETE FROM people"
            " WHERE NOT EXISTS (SELECT 1 FROM records WHERE records.profile = people.profile)"
            " AND NOT EXISTS (SELECT 1 FROM notes WHERE notes.profile = people.profile)"
            " AND NOT EXISTS (SELECT 1 FROM club_members WHERE person = people.id"
            " AND role <> 'asking')"
            " AND NOT EXISTS (SELECT 1 FROM devices WHERE person = people.id AND (seen_at >= ?"
            " OR EXISTS (SELECT 1 FROM device_tokens WHERE device = devices.id)))"
        )
        await self._db.write([(tokens, ()), (people, (unseen_since,))])
