"""The people whom a room and its season know."""

from feltside.game import PlayerId, Value
from feltside.rooms.known_players import KnownPlayer, Namesakes, known_players, namesakes
from feltside.server.clubs.club_rooms import season_records
from feltside.server.routing import RequestContext, route


class NameQuestion(Value, frozen=True):
    name: str


class Absentee(Value, frozen=True):
    player: PlayerId


@route("GET", "/api/rooms/{code}/players", token=True)
async def list_known_players(request: RequestContext) -> list[KnownPlayer]:
    """Everyone in the game or its season, with the merges that can be taken back."""
    room = (await request.member())[0].room
    return known_players(room, await season_records(request, room))


@route("POST", "/api/rooms/{code}/namesakes", token=True)
async def find_namesakes(request: RequestContext, body: NameQuestion) -> Namesakes:
    """Those who already have this name, whatever its case, spaces or invisible characters."""
    room = (await request.member())[0].room
    return namesakes(room, await season_records(request, room), body.name)


@route("POST", "/api/rooms/{code}/recall", token=True, status=204)
async def recall_player(request: RequestContext, body: Absentee) -> None:
    """Brings someone from the season's past into this game, so that commands can name them."""
    live, _ = await request.member()
    request.server.limits.commands.spend(request.token_digest())
    request.server.check_storage()
    results = await season_records(request, live.room)
    await request.server.rooms.recall(live, request.token_digest(), body.player, results)
