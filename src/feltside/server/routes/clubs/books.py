"""Starting, reading and changing a club."""

from typing import Annotated, Any, Final

from msgspec import Meta

from feltside.club.changes import commands
from feltside.club.changes.commands import FundPrize, Text, UtcOffset
from feltside.club.changes.dispatch import CLUB_COMMANDS, apply
from feltside.club.changes.money import usual_prizes
from feltside.club.hosting import founding, members
from feltside.club.hosting.tonight import latest_game
from feltside.club.model import MAX_NIGHTS
from feltside.club.standings import ALL_TIME, Standings, standings
from feltside.club.views.home import ClubView
from feltside.club.views.money import ClubMoney, money_view
from feltside.club.views.nights import ClubNight, ClubNights, night_view, nights_view
from feltside.club.views.person import PersonPage, person_page
from feltside.game import Value
from feltside.poker.state import PokerState
from feltside.refusal import NotFound
from feltside.rooms import keys
from feltside.rooms.codec import one_of
from feltside.rooms.running.heartbeat import now
from feltside.server.clubs.access import CLUB, club_device, club_request
from feltside.server.invitation import Invitation, invitation_to
from feltside.server.routes.rooms.room import check_key, may_open_room
from feltside.server.routing import RequestContext, route

_COMMANDS: Final = one_of(CLUB_COMMANDS)


class FoundingGame(Value, frozen=True):
    code: Text
    token: Text
    """A host's."""


class NewClub(Value, frozen=True):
    name: Text
    game: FoundingGame | None = None
    """A poker night whose season becomes the club."""
    currency: Text = "USD"
    """Without a game."""
    utc_offset: UtcOffset | None = None
    """In minutes. It gives each game its day."""
    key: Text | None = None
    """The operator's key, on a server that asks for one. A game needs none."""


class ClubAddress(Value, frozen=True):
    code: str


class SeasonQuery(Value, frozen=True):
    season: int = ALL_TIME
    """A season's id. 0 is all time."""


class NightsQuery(SeasonQuery, frozen=True):
    skip: Annotated[int, Meta(ge=0, le=100 * MAX_NIGHTS)] = 0
    limit: Annotated[int, Meta(ge=1, le=MAX_NIGHTS)] = 50


@route("POST", "/api/clubs", token=True, status=201)
async def found_club(request: RequestContext, body: NewClub) -> ClubAddress:
    """Starts a club, of which the caller is the organiser."""
    server, device = request.server, await club_device(request)
    may_open_room(request)
    if body.game is None:
        check_key(request, body.key)
        club = await founding.found_empty(
            server.clubs, device, body.name, body.utc_offset, body.currency
        )
    else:
        token = keys.digest(body.game.token)
        live = await server.find_room(request.address, body.game.code, token)
        if not isinstance(live.room.state, PokerState):
            raise NotFound("This room is not a poker night.", code="wrong_game")
        club = await founding.found_from_game(
            server.clubs, device, body.name, body.utc_offset, live.room, live.member(token)
        )
        await server.store.people.hold(device.id, [(live.room.code, token)])
    server.limits.rooms.charge(request.address)
    return ClubAddress(club.code)


@route("GET", CLUB, token=True)
async def get_club(request: RequestContext) -> ClubView:
    """As much of the club as the caller may see. A visitor gets its name and tonight's game."""
    return await (await club_request(request, "link")).view()


@route("POST", f"{CLUB}/commands", token=True, body=_COMMANDS)
async def send_club_command(request: RequestContext, body: Any) -> ClubView:
    """For an organiser."""
    asking = await club_request(request, "organiser")
    await asking.change(lambda books: apply(books, body, now()), body.id)
    if isinstance(body, commands.ChangePerson) and body.guest:
        await members.forget_guest(asking.clubs, asking.code, body.person, asking.off_loop)
    return await asking.view()


@route("DELETE", CLUB, token=True, status=204)
async def delete_club(request: RequestContext) -> None:
    """With all that it holds. Its games' rooms stay, as a season."""
    asking = await club_request(request, "organiser")
    await asking.clubs.delete(asking.code)


@route("GET", f"{CLUB}/standings", token=True)
async def club_standings(request: RequestContext, query: SeasonQuery) -> Standings:
    """Money and points, best first."""
    asking = await club_request(request, "standings")
    return await asking.read(lambda books: standings(books, query.season))


@route("GET", f"{CLUB}/nights", token=True)
async def club_nights(request: RequestContext, query: NightsQuery) -> ClubNights:
    """The past nights, newest first."""
    asking = await club_request(request, "standings")
    return await asking.read(
        lambda books: nights_view(books, query.season, query.skip, query.limit)
    )


@route("GET", f"{CLUB}/nights/{{night}}", token=True)
async def club_night(request: RequestContext, night: str) -> ClubNight:
    """One night's results and points."""
    return await (await club_request(request, "standings")).read(lambda e: night_view(e, night))


@route("GET", f"{CLUB}/people/{{person}}", token=True)
async def club_person(request: RequestContext, person: int, query: SeasonQuery) -> PersonPage:
    """Someone's nights, running result and best finishes."""
    asking = await club_request(request, "standings")
    return await asking.read(lambda books: person_page(books, person, query.season))


@route("GET", f"{CLUB}/money", token=True)
async def club_money(request: RequestContext) -> ClubMoney:
    """The debts and the fund. For members only, whatever else the club shares."""
    asking = await club_request(request, "member")
    latest = await latest_game(asking.clubs, asking.code)
    return await asking.read(lambda books: money_view(books, latest.room.state if latest else None))


@route("GET", f"{CLUB}/prizes", token=True)
async def club_prizes(request: RequestContext, query: SeasonQuery) -> list[FundPrize]:
    """The usual way to pay the fund out for a season, as `pay_out_fund` takes it."""
    asking = await club_request(request, "member")
    return await asking.read(lambda books: usual_prizes(books, query.season))


@route("GET", f"{CLUB}/invitation", token=True)
async def club_invitation(request: RequestContext) -> Invitation:
    """The club's lasting link, and its QR code."""
    return await invitation_to(request, f"/c/{(await club_request(request, 'member')).code}")
