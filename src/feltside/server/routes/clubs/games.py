"""A club's games: opening one, entering it, and what its room knows of the club."""

from typing import Annotated

from msgspec import Meta

from feltside.club.changes.commands import Text
from feltside.club.changes.settings import set_up_of
from feltside.club.hosting import tonight
from feltside.club.views.game import ClubOfGame, game_club
from feltside.game import PlayerId, Value
from feltside.poker.settings import HoldemSettings
from feltside.poker.tournament.settings import MAX_ENTRANTS
from feltside.refusal import Refusal
from feltside.rooms import keys
from feltside.server.clubs.access import CLUB, club_request
from feltside.server.clubs.club_rooms import role_in_game
from feltside.server.routes.poker.nights import NIGHT, poker_room
from feltside.server.routes.rooms.room import may_open_room
from feltside.server.routing import RequestContext, route
from feltside.server.slow_work.metering import club_runner


class NewClubGame(Value, frozen=True):
    after: Text | None
    """The code of the club's latest game. If there is a later one, that is the answer."""
    people: Annotated[tuple[PlayerId, ...], Meta(max_length=MAX_ENTRANTS)] = ()
    """Each gets one buy-in, and with chips on screen a seat."""
    set_up: int | None = None
    settings: HoldemSettings | None = None
    """With neither of these two, the latest game's."""


class ClubGame(Value, frozen=True):
    code: str
    """`POST /api/me/tables/{code}` gives the device its token."""


@route("POST", f"{CLUB}/games", token=True, status=201)
async def open_club_game(request: RequestContext, body: NewClubGame) -> ClubGame:
    """Opens tonight's game, with the caller as a host. For an organiser."""
    asking = await club_request(request, "organiser")
    may_open_room(request)
    if body.set_up is not None and body.settings:
        raise Refusal("Give either a `set_up` or `settings`.", code="invalid_value")
    clubs, books, vouch = asking.clubs, await asking.books(), await asking.vouch()
    latest = await tonight.latest_game(clubs, asking.code)
    settings = body.settings or (latest.room.state.settings if latest else HoldemSettings())
    if body.set_up is not None:
        settings = set_up_of(books.club, body.set_up).settings
    wish = tonight.GameWish(settings, body.people, body.after, vouch)
    code = await tonight.open_game(clubs, asking.code, wish, asking.off_loop)
    request.server.limits.rooms.charge(request.address)
    await tonight.enter_game(clubs, asking.code, code, asking.device, vouch)
    return ClubGame(code)


@route("POST", f"{CLUB}/games/{{game}}/enter", token=True)
async def enter_club_game(request: RequestContext, game: Text) -> ClubGame:
    """Lets a member into one of the club's rooms as themselves, and an organiser as a host."""
    asking, code = await club_request(request, "member"), keys.read_code(game) or ""
    asking.may_write()
    await tonight.enter_game(asking.clubs, asking.code, code, asking.device, await asking.vouch())
    return ClubGame(code)


@route("GET", f"{NIGHT}/club", token=True)
async def night_club(request: RequestContext) -> ClubOfGame:
    """The club that this game belongs to, if any, and the debts that it could net."""
    room, (_, member) = await poker_room(request), await request.member()
    if not await request.server.store.clubs.stamp(room.season):
        return ClubOfGame(None)
    role, off_loop = await role_in_game(request), club_runner(request)
    books = await request.server.clubs.books(room.season, off_loop)
    is_host = member.id in room.roster.hosts
    return ClubOfGame(await off_loop(lambda: game_club(books, room, role, is_host=is_host)))
