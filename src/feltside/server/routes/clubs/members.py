"""Joining a club, letting people in, and getting back in as its organiser."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from feltside.club.changes.commands import Text
from feltside.club.hosting import members
from feltside.club.hosting.members import Verdict
from feltside.club.model import Edit
from feltside.club.views.home import ClubView
from feltside.game import PlayerId, Value
from feltside.rooms import keys
from feltside.server.clubs.access import CLUB, club_request
from feltside.server.routing import RequestContext, route


class JoinRequest(Value, frozen=True):
    name: Text | None
    """Null withdraws the request."""


class MemberChange(Value, frozen=True):
    role: Verdict
    person: PlayerId | None = None
    """Who they are among the club's people."""


class ClubRecovery(Value, frozen=True):
    recovery_code: Text


@route("POST", f"{CLUB}/join", token=True)
async def ask_to_join_club(request: RequestContext, body: JoinRequest) -> ClubView:
    """Asks the organisers to make the caller a member."""
    asking = await club_request(request, "link")
    asking.may_write()
    await members.ask_to_join(
        asking.clubs, asking.code, asking.device, asking.membership, body.name
    )
    return await asking.view()


@route("POST", f"{CLUB}/members/{{member}}", token=True)
async def change_club_member(
    request: RequestContext, member: Annotated[str, Meta(max_length=64)], body: MemberChange
) -> ClubView:
    """An organiser lets someone in, says who they are, makes them an organiser, or removes them."""
    asking = await club_request(request, "organiser")
    asking.may_write()
    person = await asking.read(lambda books: body.person and books.known(body.person))
    await members.decide(asking.clubs, asking.code, member, body.role, person or None)
    return await asking.view()


@route("POST", f"{CLUB}/recovery-code", token=True, status=201)
async def renew_club_recovery_code(request: RequestContext) -> ClubRecovery:
    """Whoever has it can become an organiser. The one before it stops working."""
    asking, code = await club_request(request, "organiser"), keys.new_recovery_code()
    digest = keys.typed_digest(code)
    await asking.change(lambda books: Edit(replace(books.club, recovery_digest=digest)))
    return ClubRecovery(code)


@route("POST", f"{CLUB}/recover", token=True)
async def recover_club(request: RequestContext, body: ClubRecovery) -> ClubView:
    """Makes the caller an organiser."""
    asking = await club_request(request, "link")
    with request.server.limits.guessing(request.address):
        await members.recover(asking.clubs, asking.code, asking.device, body.recovery_code)
    return await asking.view()
