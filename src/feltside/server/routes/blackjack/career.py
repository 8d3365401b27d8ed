"""A profile's career. The token is the profile's, not a member's."""

import asyncio
from typing import Annotated, Final
from weakref import WeakValueDictionary

from msgspec import Meta

from feltside.blackjack.casino.casinos import CasinoId
from feltside.game import Value
from feltside.people import careers
from feltside.people.careers import OwnCareer
from feltside.refusal import Refusal
from feltside.rooms import keys
from feltside.server.routes.rooms.room import check_key, may_open_room
from feltside.server.routing import RequestContext, route

_Text = Annotated[str, Meta(max_length=128)]
_beginning: Final[WeakValueDictionary[str, asyncio.Lock]] = WeakValueDictionary()
"""By profile. Otherwise a tab could be sent to a career that another tab's then replaced."""


class CareerAnswer(Value, frozen=True):
    own: OwnCareer | None


class TableInHand(Value, frozen=True):
    code: _Text
    token: _Text


class NewCareer(Value, frozen=True):
    table: TableInHand | None = None
    """A table on the usual terms, to become the career as it stands. Default: a new one."""
    casino: CasinoId = "golden_nugget"
    name: str | None = None
    key: str | None = None
    """These three are for a new table, as when opening any room."""


async def _answer(request: RequestContext, profile: str) -> CareerAnswer:
    secret = request.derived_token("career")
    return CareerAnswer(await careers.enter(request.server.rooms, profile, secret))


@route("GET", "/api/profile/career", token=True)
async def get_career(request: RequestContext) -> CareerAnswer:
    """How the profile's career stands, if it has one, and the way to its table."""
    return await _answer(request, await request.profile())


@route("POST", "/api/profile/career", token=True, status=201)
async def begin_career(request: RequestContext, body: NewCareer) -> CareerAnswer:
    """Begins the profile's one career."""
    profile = await request.profile()
    request.server.limits.commands.spend(profile)
    async with _beginning.setdefault(profile, asyncio.Lock()):
        await _begin(request, profile, body)
    return await _answer(request, profile)


async def _begin(request: RequestContext, profile: str, body: NewCareer) -> None:
    server = request.server
    if await careers.find(server.rooms, profile):
        raise Refusal("You have a career already.", code="career_exists")
    if body.table:
        server.check_storage()
        digest = keys.digest(body.table.token)
        live = await server.find_room(request.address, body.table.code, digest)
        await careers.adopt(server.rooms, profile, live, live.member(digest))
    else:
        check_key(request, body.key)
        may_open_room(request)
        await careers.start(server.rooms, profile, body.casino, body.name)
        server.limits.rooms.charge(request.address)
