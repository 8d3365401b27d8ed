"""Trading a device's cookie for the tokens of its person's rooms."""

import asyncio
from collections.abc import Container, Sequence
from typing import Final

from feltside.game import Millis, Value
from feltside.people.devices import Caller
from feltside.refusal import NotFound
from feltside.rooms import commands, keys
from feltside.rooms.advance import if_it_changes
from feltside.rooms.running.heartbeat import now
from feltside.rooms.running.live import LiveRoom
from feltside.rooms.running.service import Rooms
from feltside.storage.drivers.driver import Damaged

_MOST_LISTED: Final = 30


class OwnTable(Value, frozen=True):
    code: str
    game: str
    token: str
    changed_at: Millis


async def find_room(rooms: Rooms, code: str) -> LiveRoom | None:
    try:
        return await rooms.cache.current(code)
    except (NotFound, Damaged):
        return None


async def keep_order(live: LiveRoom) -> None:
    """Waits out the millisecond in which it changed, so that the next to change is listed first."""
    if live.room.changed_at == now():
        await asyncio.sleep(0.002)


async def enter(
    rooms: Rooms, caller: Caller, live: LiveRoom, shown: Sequence[str] = (), *, arriving: bool
) -> OwnTable | None:
    """A token for this device, if its person is a member, or one of the tokens `shown` is."""
    people, device, room = rooms.store.people, caller.device, live.room
    known = await people.tokens_of(device.person, room.season)
    working = [
        token
        for token in shown
        if live.knows(keys.digest(token)) and not live.member(keys.digest(token)).watching
    ]
    token = working[0] if working else caller.room_token(room.season)
    digest = keys.digest(token)
    held = ({each.token for each in known} | set(map(keys.digest, working))) & room.roster.tokens
    if not room.roster.holding(held):
        return None
    if (device.id, room.season, digest) not in known:
        await people.hold(device.id, [(room.code, digest)])
    wanted = commands.Recognise(tuple(sorted(held)), digest, device.profile, arriving)
    if if_it_changes(room, wanted, now()):
        await rooms.loop.run_for_house(live, lambda latest: if_it_changes(latest, wanted, now()))
    return OwnTable(room.code, room.game, token, room.changed_at) if live.knows(digest) else None


async def own_tables(rooms: Rooms, caller: Caller, skip: Container[str] = ()) -> list[OwnTable]:
    """The person's latest rooms, each of which then adds to the person's present record."""
    found = []
    # A new device changes each room that it enters. Oldest first, so that their order is kept.
    for code in reversed(await rooms.store.people.latest_rooms(caller.device.person, _MOST_LISTED)):
        live = None if code in skip else await find_room(rooms, code)
        if live and (table := await enter(rooms, caller, live, arriving=False)):
            found.append(table)
            await keep_order(live)
    return found[::-1]


async def use_record(rooms: Rooms, caller: Caller, profile: str) -> Caller:
    await rooms.store.people.set_profile(caller.device.person, profile)
    caller = caller._replace(device=caller.device._replace(profile=profile))
    await own_tables(rooms, caller)
    return caller
