"""Knowing a device by its cookie, and what its person holds."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from feltside.game import Millis, Value
from feltside.refusal import Unauthorized
from feltside.rooms import keys
from feltside.rooms.running.heartbeat import now
from feltside.storage.drivers.driver import Conflict
from feltside.storage.people import Device
from feltside.storage.store import Store

UNSHARED: Final = "own-"
"""Begins the name of a profile that only its person's devices open, and no token of its own."""

_NOTE_VISITS_EVERY: Final[Millis] = 3_600_000
_KINDS: Final = (
    *(("iPhone", "iPhone"), ("iPad", "iPad"), ("Android", "Android"), ("CrOS", "Chromebook")),
    *(("Macintosh", "Mac"), ("Windows", "Windows PC"), ("Linux", "Linux PC")),
)


class HeldTable(Value, frozen=True):
    code: str
    token: str


class Caller(NamedTuple):
    """A device that has shown its cookie."""

    secret: str
    device: Device

    @property
    def profile_token(self) -> str:
        return _profile_token(self.secret)

    def room_token(self, season: str) -> str:
        return keys.derived_token(self.secret, f"season {season}")


def _profile_token(secret: str) -> str:
    return keys.derived_token(secret, "profile")


def _label(user_agent: str) -> str:
    return next((label for sign, label in _KINDS if sign in user_agent), "Browser")


async def find_caller(store: Store, secret: str) -> Caller | None:
    device = await store.people.device(keys.digest(secret))
    return device and Caller(secret, device)


async def known_caller(store: Store, secret: str) -> Caller:
    if caller := await find_caller(store, secret):
        return caller
    raise Unauthorized(
        "The server does not know this device. Allow cookies, and load the page again.",
        code="unknown_device",
    )


async def welcome(
    store: Store, secret: str, user_agent: str, profile: str | None, tables: Sequence[HeldTable]
) -> Caller:
    """A new person, who has whatever this browser can show the tokens for."""
    profile = profile or UNSHARED + keys.new_token()
    device = Device(keys.new_token(), _label(user_agent), now(), keys.new_token(), profile, "")
    held = [(code, keys.digest(t.token)) for t in tables if (code := keys.read_code(t.code))]
    try:
        await store.people.add(
            device, keys.digest(secret), keys.digest(_profile_token(secret)), held
        )
    except Conflict:  # Another tab got there first.
        return await known_caller(store, secret)
    return Caller(secret, device)


async def note_visit(store: Store, caller: Caller, name: str) -> Caller:
    device, name = caller.device, name or caller.device.name
    if name != device.name or now() - device.seen_at > _NOTE_VISITS_EVERY:
        device = device._replace(name=name, seen_at=now())
        await store.people.note_visit(device)
    return caller._replace(device=device)
