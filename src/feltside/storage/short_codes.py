"""Codes that expire and work once: to link a device, or to give a room back to the owner."""

from typing import Final, Literal, NamedTuple

from feltside.storage.database import Database
from feltside.storage.drivers.driver import Statement
from feltside.storage.schema import insert_into

Purpose = Literal["link", "recover", "spent"]

_ADD: Final = insert_into("short_codes")


class ShortCode(NamedTuple):
    digest: str
    purpose: Purpose
    device: str | None
    """Which asked for a link."""
    room: str | None
    expires_at: int


def add_code(code: ShortCode) -> Statement:
    return _ADD, tuple(code)


def _removal(code: ShortCode) -> Statement:
    return "DELETE FROM short_codes WHERE digest = ?", (code.digest,)


def spend_code(code: ShortCode) -> list[Statement]:
    """Of two who use it at the same moment, the second meets a taken key, and so a `Conflict`."""
    spent = ShortCode(f"spent {code.digest}", "spent", None, None, code.expires_at)
    return [add_code(spent), _removal(code)]


class ShortCodeStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def replace_link(self, code: ShortCode) -> None:
        """A device has one link code at a time."""
        earlier = ("DELETE FROM short_codes WHERE device = ?", (code.device,))
        await self._db.write([earlier, add_code(code)])

    async def find(self, digest: str, purpose: Purpose, now: int) -> ShortCode | None:
        query = (
            "SELECT digest, purpose, device, room, expires_at FROM short_codes"
            " WHERE digest = ? AND purpose = ? AND expires_at > ?"
        )
        rows = await self._db.read(query, digest, purpose, now)
        return ShortCode(*rows[0]) if rows else None

    async def forget(self, code: ShortCode) -> None:
        await self._db.write([_removal(code)])

    async def forget_expired(self, now: int) -> None:
        await self._db.write([("DELETE FROM short_codes WHERE expires_at <= ?", (now,))])
