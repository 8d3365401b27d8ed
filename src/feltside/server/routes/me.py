"""A device and its person. These routes alone take the cookie, which they trade for tokens."""

import re
from typing import Annotated, Final

from msgspec import Meta
from starlette.responses import Response

from feltside.club.hosting.members import OwnClub, own_clubs
from feltside.game import Millis, Value
from feltside.people import devices, linking, tables
from feltside.people.devices import Caller, HeldTable
from feltside.people.linking import LinkPreview
from feltside.people.tables import OwnTable
from feltside.refusal import Forbidden
from feltside.rooms import keys
from feltside.rooms.codec import encode
from feltside.server.invitation import Invitation, invitation_to
from feltside.server.routing import JSON, ProfileToken, RequestContext, route
from feltside.server.slow_work.metering import club_runner
from feltside.text import clean_name

_ME: Final = "/api/me"
_COOKIE: Final = "feltside_device"
_COOKIE_SECONDS: Final = 400 * 86_400
"""The longest that browsers allow. Each visit starts it again."""
_SECRET: Final = re.compile(r"[\w-]{32}", re.ASCII)
_MOST_TABLES: Final = 200

TypedCode = Annotated[str, Meta(max_length=64)]


class Arrival(Value, frozen=True):
    """What the browser's storage holds. The tokens count only when the device is new."""

    name: str | None = None
    profile: ProfileToken | None = None
    tables: Annotated[tuple[HeldTable, ...], Meta(max_length=_MOST_TABLES)] = ()


class Me(Value, frozen=True):
    name: str
    """The last that they gave, or empty."""
    profile: str
    """The token that opens their blackjack record."""


class Entering(Value, frozen=True):
    tokens: Annotated[tuple[str, ...], Meta(max_length=_MOST_TABLES)] = ()
    """Any that may work here, such as last week's. The first that does is answered."""


class Entered(Value, frozen=True):
    table: OwnTable | None
    """Null for a stranger, and for a room that does not exist."""


class TablesQuestion(Value, frozen=True):
    skip: Annotated[frozenset[str], Meta(max_length=2 * _MOST_TABLES)] = frozenset()


class OwnClubs(Value, frozen=True):
    token: str
    """This device's, for every route under `/api/clubs`."""
    clubs: list[OwnClub]


class RecordChoice(Value, frozen=True):
    profile: ProfileToken


class LinkWish(Value, frozen=True):
    room: TypedCode | None = None
    """Where the other device should go once it is linked."""


class LinkOffer(Value, frozen=True):
    code: str
    lasts: Millis
    invitation: Invitation


class LinkCode(Value, frozen=True):
    code: TypedCode


class LinkConsent(LinkCode, frozen=True):
    bring: bool = False
    """Agrees that this device's tables and record become that person's."""


class DeviceView(Value, frozen=True):
    id: str
    label: str
    seen_at: Millis
    is_this: bool


def _secret(request: RequestContext) -> str:
    """Another site's form cannot send a header, and its scripts fail the origin check."""
    if "feltside-device" not in request.http.headers:
        raise Forbidden("Send the header `Feltside-Device: 1`.", code="device_header_needed")
    secret = request.http.cookies.get(_COOKIE, "")
    return secret if _SECRET.fullmatch(secret) else keys.new_token()


async def _caller(request: RequestContext) -> Caller:
    return await devices.known_caller(request.server.store, _secret(request))


async def _me(request: RequestContext, caller: Caller, shown: str | None = None) -> Me:
    still_theirs = shown and await request.profile_of(shown) == caller.device.profile
    return Me(caller.device.name, shown if shown and still_theirs else caller.profile_token)


@route("POST", _ME, answer=Me)
async def greet(request: RequestContext, body: Arrival) -> Response:
    """Knows a device by its cookie, or makes it a new person. Either way it sets the cookie."""
    server, secret, http = request.server, _secret(request), request.http
    name = clean_name(body.name) if body.name else ""
    # A cookie that is unknown here is kept: the same address may serve another data folder too.
    if (caller := await devices.find_caller(server.store, secret)) is None:
        server.check_storage()
        server.limits.devices.spend(request.address)
        profile = await request.profile_of(body.profile)
        agent = http.headers.get("user-agent", "")
        caller = await devices.welcome(server.store, secret, agent, profile, body.tables)
    caller = await devices.note_visit(server.store, caller, name)
    answer = Response(encode(await _me(request, caller, body.profile)), media_type=JSON)
    secure = http.scope["scheme"] == "https" or http.headers.get("origin", "").startswith("https:")
    answer.set_cookie(
        _COOKIE, secret, _COOKIE_SECONDS, path=_ME, secure=secure, httponly=True, samesite="strict"
    )
    return answer


@route("POST", f"{_ME}/tables")
async def list_own_tables(request: RequestContext, body: TablesQuestion) -> list[OwnTable]:
    """The person's latest rooms, each with a token for this device."""
    caller = await _caller(request)
    request.server.limits.commands.spend(caller.device.id)
    return await tables.own_tables(request.server.rooms, caller, body.skip)


@route("POST", f"{_ME}/tables/{{code}}")
async def enter_own_table(request: RequestContext, body: Entering) -> Entered:
    """This device's token for a room that its person is in. A token shown becomes the person's."""
    caller, rooms = await _caller(request), request.server.rooms
    request.server.limits.commands.spend(caller.device.id)
    if (live := await tables.find_room(rooms, request.room_code)) is None:
        return Entered(None)
    if table := await tables.enter(rooms, caller, live, body.tokens, arriving=True):
        await rooms.forget_missing_successor(live)
    return Entered(table)


@route("POST", f"{_ME}/clubs")
async def list_own_clubs(request: RequestContext) -> OwnClubs:
    """The clubs that the person is a member of."""
    caller, server = await _caller(request), request.server
    server.limits.commands.spend(caller.device.id)
    token = keys.derived_token(caller.secret, "clubs")
    await server.store.clubs.hold_token(keys.digest(token), caller.device.id)
    return OwnClubs(token, await own_clubs(server.clubs, caller.device, club_runner(request)))


@route("POST", f"{_ME}/record")
async def use_record(request: RequestContext, body: RecordChoice) -> Me:
    """Makes this the person's blackjack record, at the tables where they already sit too."""
    caller = await _caller(request)
    request.server.limits.commands.spend(caller.device.id)
    profile = await request.profile_of(body.profile) or caller.device.profile
    caller = await tables.use_record(request.server.rooms, caller, profile)
    return await _me(request, caller, body.profile)


@route("POST", f"{_ME}/link-code", status=201)
async def offer_link(request: RequestContext, body: LinkWish) -> LinkOffer:
    """A code that makes one other device this person, in place of any that this one made before."""
    caller = await _caller(request)
    request.server.limits.commands.spend(caller.device.id)
    room = keys.read_code(body.room or "")
    code = await linking.new_link_code(request.server.store, caller, room)
    return LinkOffer(code, linking.LINK_LASTS, await invitation_to(request, f"/link#{code}"))


async def _preview(request: RequestContext, caller: Caller, code: str) -> LinkPreview:
    with request.server.limits.guessing(request.address):
        return await linking.preview_link(request.server.store, caller, code)


@route("POST", f"{_ME}/link/preview")
async def preview_link(request: RequestContext, body: LinkCode) -> LinkPreview:
    """Whose code it is, without using it."""
    return await _preview(request, await _caller(request), body.code)


@route("POST", f"{_ME}/link")
async def link_device(request: RequestContext, body: LinkConsent) -> Me:
    """Makes this device the person who showed the code."""
    caller = await _caller(request)
    await _preview(request, caller, body.code)
    caller = await linking.link(request.server.rooms, caller, body.code, bring=body.bring)
    return await _me(request, caller)


@route("GET", f"{_ME}/devices")
async def list_devices(request: RequestContext) -> list[DeviceView]:
    """The person's devices, the last seen first."""
    this = (await _caller(request)).device
    found = await request.server.store.people.devices_of(this.person)
    return [DeviceView(each.id, each.label, each.seen_at, each.id == this.id) for each in found]


@route("DELETE", f"{_ME}/devices/{{device}}", status=204)
async def remove_own_device(request: RequestContext, device: str) -> None:
    """Ends a device's tokens in every room. No seat or chip changes."""
    await linking.remove_device(request.server.rooms, await _caller(request), device)
