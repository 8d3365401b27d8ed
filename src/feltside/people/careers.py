"""A profile's career. Its money is only ever at its one table, which the profile keeps."""

from typing import Any, Final

from feltside.blackjack.casino.casinos import CasinoId
from feltside.blackjack.table.career import progress
from feltside.blackjack.table.career.commands import BeginCareer, EndCareer
from feltside.blackjack.table.commands import Sit
from feltside.blackjack.table.settings import BlackjackSettings
from feltside.blackjack.table.state import Table
from feltside.blackjack.views.career_view import CareerView, career_view
from feltside.game import Command, Value
from feltside.people.tables import find_room
from feltside.refusal import Forbidden, Refusal
from feltside.rooms import commands, keys
from feltside.rooms.room import Member, Room
from feltside.rooms.running.live import LiveRoom
from feltside.rooms.running.loop import CommandRequest
from feltside.rooms.running.service import Rooms

_MIDDLE_SEAT: Final = 4


class OwnCareer(Value, frozen=True):
    code: str
    token: str
    """Opens its table."""
    career: CareerView


def _player(room: Room[Table]) -> Member | None:
    return room.roster.find(progress.keeper(room.state))


def _seniority(live: LiveRoom) -> tuple[int, int, str]:
    table: Table = live.room.state
    view = table.career and career_view(table, table.career)
    return (-view.rounds, view.began_at, live.room.code) if view else (1, 0, "")


async def _tables(rooms: Rooms, profile: str) -> list[LiveRoom]:
    found = [await find_room(rooms, code) for code in await rooms.store.kept_by(profile)]
    return sorted(filter(None, found), key=_seniority)


async def _end(rooms: Rooms, live: LiveRoom) -> None:
    await rooms.loop.run_for_house(live, lambda room: EndCareer() if room.state.career else None)


async def find(rooms: Rooms, profile: str) -> LiveRoom | None:
    """Where two have come together, the longer goes on, and the other is an ordinary table."""
    tables = await _tables(rooms, profile)
    for shorter in tables[1:]:
        await _end(rooms, shorter)
    return tables[0] if tables else None


async def forget(rooms: Rooms, profile: str) -> None:
    for live in await _tables(rooms, profile):
        await _end(rooms, live)


async def _recognise(rooms: Rooms, live: LiveRoom, profile: str, digest: str | None = None) -> None:
    def if_new(room: Room[Any]) -> Command | None:
        member = _player(room)
        if member is None or (member.profile == profile and digest in (None, *member.tokens)):
            return None
        return commands.Recognise(member.tokens, digest or member.tokens[0], profile, False)

    await rooms.loop.run_for_house(live, if_new)


async def bring(rooms: Rooms, source: str, target: str) -> None:
    for live in await _tables(rooms, source):
        await _recognise(rooms, live, target)
    await find(rooms, target)


async def enter(rooms: Rooms, profile: str, secret: str) -> OwnCareer | None:
    """With a token that follows from the `secret`, so asking again adds nothing to the room."""
    if (live := await find(rooms, profile)) is None:
        return None
    token = keys.derived_token(secret, live.room.code)
    await _recognise(rooms, live, profile, keys.digest(token))
    table: Table = live.room.state
    if table.career is None:  # Another request has just ended it.
        return None
    return OwnCareer(live.room.code, token, career_view(table, table.career))


async def adopt(rooms: Rooms, profile: str, live: LiveRoom, member: Member) -> None:
    if not isinstance(live.room.state, Table):
        raise Refusal("A career is played at a blackjack table.", code="wrong_game")
    if member.profile != profile:
        raise Forbidden("That table adds to another record.", code="not_your_table")
    if any(each.id != member.id and not each.watching for each in live.room.roster.members):
        raise Refusal("Others have joined this table.", code="others_at_table")
    await rooms.loop.run(live, CommandRequest(BeginCareer(member.id)))


async def start(rooms: Rooms, profile: str, casino: CasinoId, name: str | None) -> None:
    host = await rooms.open("blackjack", BlackjackSettings(casino=casino), name, profile)
    live, digest = await rooms.cache.get(host.code), keys.digest(host.token)
    await rooms.loop.run(live, CommandRequest(Sit(_MIDDLE_SEAT), digest))
    await adopt(rooms, profile, live, live.member(digest))
