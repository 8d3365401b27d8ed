"""A poker night's planning, previews and records. None of these changes a table."""

from collections.abc import AsyncIterator
from typing import Annotated, Final

from litestar import Response
from msgspec import Meta

from feltside.game import Value
from feltside.holdem import history
from feltside.holdem.currency import CURRENCIES, Currency
from feltside.holdem.events import HandEnded
from feltside.holdem.history import HandReplay, PastHand, PastHands, StackChart
from feltside.holdem.payout import PayoutPreview, PayoutQuestion, preview_payout
from feltside.holdem.season import Season, season_of
from feltside.holdem.settings import HoldemSettings
from feltside.holdem.settlement import DealOptions, Settlement, deal_options, ledger_csv, settle
from feltside.holdem.showdown import ShowdownQuestion, ShowdownVerdict, who_wins
from feltside.holdem.standings import USUAL_PRIZES, UsualPrizes
from feltside.holdem.state import Table
from feltside.holdem.structure import StructureWish, SuggestedStructure, suggest_structure
from feltside.holdem.structure_file import StructureRead, read_structure
from feltside.refusal import NotFound
from feltside.rooms.room import Room
from feltside.server.metering import metered, off_the_loop
from feltside.server.route import RequestContext, route
from feltside.storage.store import NEWEST

_NIGHT: Final = "/api/rooms/{code}/holdem"
_ENTRIES_A_READ: Final = 100
_LONGEST_HAND: Final = 2000
"""In log entries."""


class HoldemOptions(Value, frozen=True):
    defaults: HoldemSettings
    currencies: list[Currency]
    usual_prizes: tuple[UsualPrizes, ...]


class HandsQuery(Value, frozen=True):
    before: Annotated[int, Meta(ge=1, le=NEWEST)] = NEWEST
    limit: Annotated[int, Meta(ge=1, le=200)] = 50


async def _night(call: RequestContext) -> Room[Table]:
    live, _ = await call.member()
    if not isinstance(live.room.state, Table):
        raise NotFound("This room is not a poker night.")
    return live.room


async def _hand_ends(
    call: RequestContext, room: Room[Table], before: int
) -> AsyncIterator[tuple[PastHand, HandEnded]]:
    """The hands that still count, newest first."""
    unwinder, before = history.Unwinder(), min(before, room.version + 1)
    while entries := await call.services.rooms.history(
        room, limit=_ENTRIES_A_READ, before=before, milestones=True
    ):
        for found in unwinder.hand_ends(entries):
            yield found
        before = entries[-1].version


@route("GET", "/api/holdem/options")
async def holdem_options(call: RequestContext) -> HoldemOptions:
    """The default settings and prizes, and the currencies to choose from."""
    return HoldemOptions(HoldemSettings(), list(CURRENCIES.values()), USUAL_PRIZES)


@route("POST", "/api/holdem/structure/suggest")
async def suggest_blind_structure(call: RequestContext, body: StructureWish) -> SuggestedStructure:
    """A blind structure for an evening's length, or at a turbo, regular or deep pace."""
    return await off_the_loop(call, lambda: suggest_structure(body))


@route("POST", "/api/holdem/structure/read")
async def read_blind_structure(call: RequestContext, body: bytes) -> StructureRead:
    """The levels in a spreadsheet's cells. The body is the pasted text, or the file as it is."""
    return await off_the_loop(call, lambda: read_structure(body))


@route("POST", "/api/analysis/showdown")
async def judge_showdown(call: RequestContext, body: ShowdownQuestion) -> ShowdownVerdict:
    """Ranks and names the hands at a showdown."""
    return await off_the_loop(call, lambda: who_wins(body))


@route("GET", f"{_NIGHT}/settings", token=True)
async def night_settings(call: RequestContext) -> HoldemSettings:
    """All the settings, with a tournament's levels, as `change_settings` takes them."""
    return (await _night(call)).state.settings


@route("POST", f"{_NIGHT}/payout", token=True)
async def night_payout(call: RequestContext, body: PayoutQuestion) -> PayoutPreview:
    """At a showdown: what the winners chosen so far would get, and which pots are still open."""
    return preview_payout((await _night(call)).state, body)


@route("GET", f"{_NIGHT}/deals", token=True)
async def night_deals(call: RequestContext) -> DealOptions:
    """What each player left in a tournament would take by ICM, and by chips."""
    table = (await _night(call)).state
    return await off_the_loop(call, lambda: deal_options(table))


@route("GET", f"{_NIGHT}/settlement", token=True)
async def night_settlement(call: RequestContext) -> Settlement:
    """The results and the payments that settle them, as things stand."""
    table = (await _night(call)).state
    return await off_the_loop(call, lambda: settle(table))


@route("GET", f"{_NIGHT}/ledger.csv", token=True, answer=bytes, media_type="text/csv")
async def night_ledger_file(call: RequestContext) -> Response[bytes]:
    """The ledger for a spreadsheet."""
    room = await _night(call)
    headers = {
        "Content-Disposition": f'attachment; filename="poker-night-{room.code}.csv"',
        "Cache-Control": "no-store",
    }
    return Response(ledger_csv(room.state), media_type="text/csv", headers=headers)


@route("GET", f"{_NIGHT}/chart", token=True)
async def night_chart(call: RequestContext) -> StackChart:
    """Every stack after every hand. A very long night is thinned evenly."""
    room = await _night(call)
    wanted = history.chart_hands(room.state.play.hands)
    with metered(call):
        ends = [end async for _, end in _hand_ends(call, room, NEWEST) if end.hand in wanted]
    return history.stack_chart(room.state, ends[::-1])


@route("GET", f"{_NIGHT}/hands", token=True)
async def night_hands(call: RequestContext, query: HandsQuery) -> PastHands:
    """The finished hands, without those that were voided or undone."""
    hands: list[PastHand] = []
    async for hand, _ in _hand_ends(call, await _night(call), query.before):
        if len(hands) == query.limit:
            return PastHands(hands, older=hands[-1].version)
        hands.append(hand)
    return PastHands(hands, older=None)


@route("GET", f"{_NIGHT}/hands/{{version}}", token=True)
async def night_hand(call: RequestContext) -> HandReplay:
    """One hand, step by step. `version` comes from the list of hands."""
    room, rooms = await _night(call), call.services.rooms
    given = call.request.path_params["version"]
    version = int(given) if given.isdecimal() and len(given) < 16 else 0
    entries = await rooms.history(room, limit=1, after=version - 1, before=version + 1)
    for _, end in history.Unwinder().hand_ends(entries):
        entries = await rooms.history(
            room, limit=_LONGEST_HAND, after=end.first_version - 1, before=version + 1
        )
        return history.replay(entries)
    raise NotFound("No hand ended at that version.")


@route("GET", f"{_NIGHT}/season", token=True)
async def night_season(call: RequestContext) -> Season:
    """Standings over this game and those linked to it by "Same again", in this one's currency."""
    room = await _night(call)
    with metered(call):
        tables = [each.state for each in await call.services.rooms.season(room)]
    return await off_the_loop(call, lambda: season_of(tables, room.state.settings.currency))
