"""What changes for a room's own routes when its season is a club."""

from collections.abc import Sequence
from typing import Any

from feltside.club.changes.commands import CountNight
from feltside.club.changes.dispatch import apply
from feltside.club.hosting import tonight
from feltside.club.hosting.members import is_in_club
from feltside.club.service import LEFT_UNFINISHED_AFTER
from feltside.club.views.game import ClubRole
from feltside.game import Record
from feltside.refusal import Forbidden
from feltside.rooms.room import Room
from feltside.rooms.running.heartbeat import now
from feltside.server.clubs.access import members_only, organiser_only
from feltside.server.routing import RequestContext
from feltside.server.slow_work.metering import club_runner


async def _is_club(request: RequestContext, room: Room[Any]) -> bool:
    return await request.server.store.clubs.stamp(room.season) is not None


async def _is_private(request: RequestContext, room: Room[Any]) -> bool:
    club = await request.server.clubs.club(room.season)
    return club is not None and club.seen_by == "members"


async def role_in_game(request: RequestContext) -> ClubRole:
    """In the club, of the room's member who asks. A program's token belongs to no device."""
    (live, member), clubs = await request.member(), request.server.clubs
    code, room = live.room.season, live.room
    roles = await clubs.store.roles_holding(code, member.tokens)
    if "organiser" in roles or (
        member.id in room.roster.hosts and not await clubs.store.has_organiser(code)
    ):
        return "organiser"
    if "member" in roles:
        return "member"
    own = None if "removed" in roles else room.state.night.played_by(member.id)
    return "member" if own and await is_in_club(clubs, code, own.id, club_runner(request)) else None


async def _require_organiser(request: RequestContext) -> None:
    if await role_in_game(request) != "organiser":
        raise organiser_only()


async def season_records(request: RequestContext, room: Room[Any]) -> Sequence[Record]:
    """Whom the room may know from earlier games."""
    if not await _is_club(request, room):
        return await request.server.rooms.results(room)
    books = await request.server.clubs.books(room.season, club_runner(request))
    return [await club_runner(request)(books.as_results)]


async def check_sees_season(request: RequestContext) -> None:
    room = (await request.member())[0].room
    if await _is_private(request, room) and await role_in_game(request) is None:
        raise members_only()


async def check_may_join(request: RequestContext, room: Room[Any]) -> None:
    """A room shows its money to whoever joins, and a club's link holds its first room's code."""
    if room.game != "holdem" or not room.state.started:
        return
    is_past = now() - room.state.night.opened_at > LEFT_UNFINISHED_AFTER and (
        room.state.night.ended or now() - room.changed_at > LEFT_UNFINISHED_AFTER
    )
    if (is_past or (room.successor and room.state.night.ended)) and await _is_private(
        request, room
    ):
        message = "This game is over. Ask for its club’s link, which leads to tonight’s game."
        raise Forbidden(message, code="members_only")


async def count_game(request: RequestContext, game: str, counted: bool) -> None:
    room, server = (await request.member())[0].room, request.server
    if await _is_club(request, room):
        await _require_organiser(request)
        command = CountNight(game, counted)
        await server.clubs.change(
            room.season, lambda e: apply(e, command, now()), club_runner(request)
        )
    else:
        await server.store.results.set_counted(room.season, game, counted)


async def play_again(request: RequestContext) -> str:
    """Opens the next game, and gives its code."""
    (live, member), server = await request.member(), request.server
    if not await _is_club(request, live.room):
        return await server.rooms.again(live, request.token_digest())
    live.room.roster.actor(member).require_host("start the next game")
    await _require_organiser(request)
    await server.rooms.forget_missing_successor(live)
    room = live.room
    wish = tonight.GameWish(room.state.settings, None, after=room.code)
    return room.successor or await tonight.open_game(
        server.clubs, room.season, wish, club_runner(request)
    )
