""" "Use another device", and removing a device again."""

from typing import Any, Final

from feltside.game import Command, Millis, Value
from feltside.people import careers
from feltside.people.devices import UNSHARED, Caller, known_caller
from feltside.people.tables import find_room, keep_order, own_tables
from feltside.refusal import NotFound, Refusal
from feltside.rooms import commands, keys
from feltside.rooms.room import Room
from feltside.rooms.running.heartbeat import now
from feltside.rooms.running.service import Rooms
from feltside.storage.drivers.driver import Conflict
from feltside.storage.people import Device
from feltside.storage.profiles import copy_records
from feltside.storage.short_codes import ShortCode, spend_code
from feltside.storage.store import NEWEST, Store

LINK_LASTS: Final[Millis] = 10 * 60_000


class LinkPreview(Value, frozen=True):
    """What a device is told before it agrees."""

    name: str
    """Of the person who made the code, if they have given one."""
    device: str
    """The kind of device that shows the code."""
    room: str | None
    """Where they were at the time."""
    already_linked: bool
    brings: bool
    """This device has tables or a record, which that person's devices would gain."""


def wrong_link_code() -> NotFound:
    return NotFound(
        "That code is wrong, used or over ten minutes old. Show a new one on the other device.",
        code="wrong_link_code",
    )


async def new_link_code(store: Store, caller: Caller, room: str | None) -> str:
    code = keys.new_link_code()
    digest, expires_at = keys.typed_digest(code), now() + LINK_LASTS
    await store.codes.replace_link(ShortCode(digest, "link", caller.device.id, room, expires_at))
    return code


async def _offer(store: Store, typed: str) -> tuple[ShortCode, Device]:
    code = await store.codes.find(keys.typed_digest(typed), "link", now())
    if code and code.device and (offering := await store.people.device_by_id(code.device)):
        return code, offering
    raise wrong_link_code()


async def _has_history(store: Store, device: Device) -> bool:
    return bool(
        await store.people.latest_rooms(device.person, 1)
        or await store.profiles.records_before(device.profile, NEWEST, 1)
        or await store.notes.any_of(device.profile)
        or await store.kept_by(device.profile)
    )


async def preview_link(store: Store, caller: Caller, typed: str) -> LinkPreview:
    code, offering = await _offer(store, typed)
    same = offering.person == caller.device.person
    brings = not same and await _has_history(store, caller.device)
    return LinkPreview(offering.name, offering.label, code.room, same, brings)


async def link(rooms: Rooms, caller: Caller, typed: str, *, bring: bool) -> Caller:
    """The caller becomes the person who made the code, and brings all that they had."""
    store, mine = rooms.store, caller.device
    code, theirs = await _offer(store, typed)
    if theirs.person == mine.person:
        return caller
    if not bring and await _has_history(store, mine):
        raise Refusal(
            "This device has tables or a record of its own. Agree to `bring` them.",
            code="would_share",
        )
    try:
        copy = copy_records(mine.profile, theirs.profile)
        await store.people.join(mine.person, theirs.person, also=[*spend_code(code), copy])
    except Conflict:
        raise wrong_link_code() from None
    caller = await known_caller(store, caller.secret)
    await careers.bring(rooms, mine.profile, theirs.profile)
    await own_tables(rooms, caller)
    # A round may have ended before its table heard of the link.
    await store.profiles.copy(mine.profile, theirs.profile)
    if mine.profile.startswith(UNSHARED) and not await store.people.is_anyones(mine.profile):
        await store.profiles.forget(mine.profile)
    return caller


async def remove_device(rooms: Rooms, caller: Caller, device_id: str) -> None:
    """Its tokens stop working everywhere. The person keeps every seat, and every chip."""
    people, person = rooms.store.people, caller.device.person
    devices = [each.id for each in await people.devices_of(person)]
    if device_id not in devices:
        raise NotFound("You have no such device.", code="no_such_device")
    if devices == [device_id]:
        raise Refusal("This is your only device. Link another first.", code="only_device")
    heir_device = next(each for each in devices if each != device_id)
    held = await people.tokens_of(person)
    forget: dict[str, commands.ForgetTokens] = {}
    changed_at: dict[str, Millis] = {}
    for season in {each.season for each in held if each.device == device_id}:
        here = [each for each in held if each.season == season]
        gone = {each.token for each in here if each.device == device_id}
        forget[season] = commands.ForgetTokens(
            tokens=tuple(sorted(gone)),
            kept=tuple(sorted({each.token for each in here} - gone)),
            heir=keys.digest(keys.new_token()),
        )
        codes = await rooms.store.season_rooms(season)
        await people.hold(heir_device, [(code, forget[season].heir) for code in codes[:1]])
        for code in codes:
            if live := await find_room(rooms, code):
                changed_at[code] = live.room.changed_at

    def if_held(room: Room[Any]) -> Command | None:
        command = forget[room.season]
        return None if room.roster.tokens.isdisjoint(command.tokens) else command

    # Oldest first, so that the person's list of tables keeps its order.
    for code in sorted(changed_at, key=changed_at.__getitem__):
        if live := await find_room(rooms, code):
            await rooms.loop.run_for_house(live, if_held)
            await keep_order(live)
    await people.remove_device(device_id)
