"""Opening, joining, reading and commanding a room."""

import hmac
from typing import Any

from starlette.responses import Response

from feltside.decoding import parse_json
from feltside.game import Value
from feltside.refusal import Forbidden, Refusal, Unauthorized
from feltside.rooms import keys
from feltside.rooms.games import GAMES
from feltside.rooms.running.service import Admission, HostAdmission
from feltside.server import game_types
from feltside.server.clubs import club_rooms
from feltside.server.routing import ProfileToken, RequestContext, route
from feltside.server.state import ROOMS_STOP_AT


class NewRoom(Value, frozen=True, kw_only=True):
    name: str | None = None
    """Without one, the host is called "Host"."""
    profile: ProfileToken | None = None
    key: str | None = None
    """The operator's key, on a server that asks for one."""


class Joining(Value, frozen=True):
    name: str
    profile: ProfileToken | None = None
    watching: bool = False


class Recovery(Value, frozen=True):
    recovery_code: str


class Recovering(Recovery, frozen=True):
    profile: ProfileToken | None = None
    """It gains the host's rounds from this room, and takes those played from now on."""
    as_yourself: bool = False
    """For a member who sends their token: become a host beside the others, in your own seat."""


class RecoveryCodeQuery(Value, frozen=True):
    keep_others: bool = False
    """Leaves every earlier code working."""


class RecoveryCheck(Value, frozen=True):
    works: bool


class RoomPreview(Value, frozen=True):
    """What anyone with the code may know before joining."""

    code: str
    game: str
    host_name: str
    locked: bool


class NextRoom(Value, frozen=True):
    code: str


NEW_ROOMS = game_types.new_room_types(NewRoom)


def may_open_room(request: RequestContext) -> None:
    request.server.limits.rooms.check(request.address)
    request.server.check_storage(ROOMS_STOP_AT)


def check_key(request: RequestContext, key: str | None) -> None:
    wanted, wrong_codes = request.server.config.create_key, request.server.limits.wrong_codes
    if wanted is None:
        return
    if key is None:
        raise Forbidden("This server needs its operator's key to open a table.", code="key_needed")
    wrong_codes.check(request.address)
    if not hmac.compare_digest(keys.digest(key), keys.digest(wanted)):
        wrong_codes.charge(request.address)
        raise Forbidden("That is not this server's key.", code="wrong_key")


@route("POST", "/api/rooms", body=NEW_ROOMS, status=201)
async def open_room(request: RequestContext, body: Any) -> HostAdmission:
    """Opens a room. The caller is its host, not yet seated."""
    check_key(request, body.key)
    may_open_room(request)
    game = body.__struct_config__.tag
    admission = await request.server.rooms.open(
        game, body.settings, body.name, await request.profile_of(body.profile)
    )
    request.server.limits.rooms.charge(request.address)
    return admission


@route("GET", "/api/rooms/{code}/door")
async def look_in(request: RequestContext) -> RoomPreview:
    """What is played here, for someone deciding whether to join."""
    room = (await request.room()).room
    roster = room.roster
    return RoomPreview(room.code, room.game, roster.member(roster.host).name, roster.locked)


@route("POST", "/api/rooms/{code}/join", status=201)
async def join_room(request: RequestContext, body: Joining) -> Admission:
    """Joins as a guest, not yet seated, or as a screen that only watches."""
    live = await request.room()
    await club_rooms.check_may_join(request, live.room)
    request.server.check_storage()
    profile = await request.profile_of(body.profile)
    return await request.server.rooms.join(live, body.name, profile, body.watching)


@route("GET", "/api/rooms/{code}", token=True, answer=game_types.VIEWS)
async def get_view(request: RequestContext) -> bytes:
    """The member's view."""
    live, member = await request.member()
    return live.view(member)


@route(
    "POST",
    "/api/rooms/{code}/commands",
    token=True,
    body=game_types.COMMANDS,
    answer=game_types.VIEWS,
    may_be_empty=True,
)
async def send_command(request: RequestContext) -> bytes | Response:
    """Carries out a command once, however often its `id` is sent, and answers the view.

    Someone who has since left the room gets 204 for a repeat, and no view.
    """
    server, digest, body = request.server, request.token_digest(), await request.body()
    try:
        live, member = await request.member()
        await server.handle_command(live, digest, parse_json(body))
    except Unauthorized:
        if await server.accepted_before_leaving(request.room_code, digest, body):
            return Response(status_code=204)
        raise
    return live.view(live.room.roster.find(member.id) or member)


@route("DELETE", "/api/rooms/{code}", token=True, status=204)
async def delete_room(request: RequestContext) -> None:
    """The host deletes the room and its log. Players' profiles keep their records."""
    live, member = await request.member()
    live.room.roster.actor(member).require_host("delete the table")
    if GAMES[live.room.game].keeper(live.room.state):
        raise Refusal(
            "This table holds a career, so it stays until that record is erased.",
            code="career_table",
        )
    await request.server.rooms.delete(live.room.code)


@route("POST", "/api/rooms/{code}/recover", status=201)
async def recover_host(request: RequestContext, body: Recovering) -> Admission:
    """Takes back the host's role and seat from another device. The old tokens stop working."""
    live, profile = await request.room(), await request.profile_of(body.profile)
    # A script may well send the token that it has lost the use of.
    sent = request.token_digest() if "authorization" in request.http.headers else None
    sender = sent if sent and live.knows(sent) and not live.member(sent).watching else None
    try:
        return await request.server.rooms.recover(
            live, body.recovery_code, profile, sender, body.as_yourself
        )
    except Unauthorized:
        request.server.limits.wrong_codes.charge(request.address)
        raise


@route("POST", "/api/rooms/{code}/recovery-code", token=True, status=201)
async def renew_recovery_code(request: RequestContext, query: RecoveryCodeQuery) -> Recovery:
    """Gives a host a new recovery code, in place of their own and those of former hosts."""
    live, _ = await request.member()
    request.server.limits.commands.spend(request.token_digest())
    request.server.check_storage()
    rooms, token = request.server.rooms, request.token_digest()
    return Recovery(await rooms.new_recovery_code(live, token, query.keep_others))


@route("POST", "/api/rooms/{code}/recovery-code/check", token=True)
async def check_recovery_code(request: RequestContext, body: Recovery) -> RecoveryCheck:
    """Tells the host whether a recovery code still works, without using it."""
    live, member = await request.member()
    roster = live.room.roster
    roster.actor(member).require_host("check a recovery code")
    request.server.limits.commands.spend(request.token_digest())
    digest = keys.typed_digest(body.recovery_code)
    return RecoveryCheck(any(hmac.compare_digest(digest, key.digest) for key in roster.recovery))


@route("POST", "/api/rooms/{code}/again", token=True, status=201)
async def play_again(request: RequestContext) -> NextRoom:
    """Opens the season's next poker night, where every member's token works as it does here."""
    await request.member()
    may_open_room(request)
    code = await club_rooms.play_again(request)
    request.server.limits.rooms.charge(request.address)
    return NextRoom(code)
