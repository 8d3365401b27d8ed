"""A poker night's planning, previews and records. None of these changes a table."""

from collections.abc import AsyncIterator
from typing import Annotated, Final

from msgspec import Meta

from feltside.game import Millis, Value
from feltside.poker.hand.showdown import ShowdownVerdict, who_wins
from feltside.poker.hand.state import ShowdownQuestion
from feltside.poker.log.events import HandEnded
from feltside.poker.night.currency import Currency, currencies
from feltside.poker.records import history
from feltside.poker.records.chart import StackChart, chart_hands, stack_chart
from feltside.poker.records.deals import DealOptions, deal_options
from feltside.poker.records.history import HandReplay, PastHand, PastHands
from feltside.poker.records.results import NightResults, results_so_far
from feltside.poker.records.season import Season, season_of
from feltside.poker.records.settlement import Settlement, settle
from feltside.poker.settings import HoldemSettings
from feltside.poker.state import PokerState
from feltside.poker.tournament.prizes import USUAL_PRIZES, UsualPrizes
from feltside.poker.tournament.structure import StructureWish, SuggestedStructure, suggest_structure
from feltside.poker.views.catalogue import NAMED_MIXES, VARIANT_OPTIONS, NamedMix, VariantOption
from feltside.poker.views.payout import PayoutPreview, PayoutQuestion, preview_payout
from feltside.poker.views.settings_preview import SettingsPreview, preview_settings
from feltside.refusal import NotFound
from feltside.rooms.room import Room
from feltside.rooms.running.heartbeat import now
from feltside.server.clubs import club_rooms
from feltside.server.routing import RequestContext, route
from feltside.server.slow_work.metering import in_turn, metered, run_for_play, run_in_thread
from feltside.storage.store import NEWEST

NIGHT: Final = "/api/rooms/{code}/holdem"
_ENTRIES_A_READ: Final = 100
_LONGEST_HAND: Final = 2000
"""In log entries."""


class HoldemOptions(Value, frozen=True):
    defaults: HoldemSettings
    currencies: list[Currency]
    usual_prizes: tuple[UsualPrizes, ...]
    variants: tuple[VariantOption, ...]
    mixes: tuple[NamedMix, ...]


class HandsQuery(Value, frozen=True):
    before: Annotated[int, Meta(ge=1, le=NEWEST)] = NEWEST
    limit: Annotated[int, Meta(ge=1, le=200)] = 50


class Counting(Value, frozen=True):
    at: Millis
    """That of one of the season's games."""
    counted: bool


class _LastSettled:
    """Every phone in a room asks at once, after each knock-out."""

    _last: tuple[PokerState, Settlement] | None = None

    def of(self, state: PokerState) -> Settlement | None:
        last = self._last
        return last[1] if last and last[0] is state else None

    def work_out(self, state: PokerState) -> Settlement:
        settlement = self.of(state) or settle(state)
        self._last = state, settlement
        return settlement


_SETTLED: Final = _LastSettled()


async def poker_room(request: RequestContext) -> Room[PokerState]:
    live, _ = await request.member()
    if not isinstance(live.room.state, PokerState):
        raise NotFound("This room is not a poker night.", code="wrong_game")
    return live.room


async def _hand_ends(
    request: RequestContext, room: Room[PokerState], before: int
) -> AsyncIterator[tuple[PastHand, HandEnded]]:
    """The hands that still count, newest first."""
    undo_filter, before = history.UndoFilter(), min(before, room.version + 1)
    while entries := await request.server.rooms.history(
        room, limit=_ENTRIES_A_READ, before=before, milestones=True
    ):
        for found in undo_filter.hand_ends(entries):
            yield found
        before = entries[-1].version


@route("GET", "/api/holdem/options")
async def holdem_options(request: RequestContext) -> HoldemOptions:
    """The default settings and prizes, and the currencies and games to choose from."""
    return HoldemOptions(HoldemSettings(), currencies(), USUAL_PRIZES, VARIANT_OPTIONS, NAMED_MIXES)


@route("POST", "/api/holdem/structure/suggest")
async def suggest_blind_structure(
    request: RequestContext, body: StructureWish
) -> SuggestedStructure:
    """A blind structure for an evening's length, or at a turbo, regular or deep pace."""
    return await run_in_thread(request, lambda: suggest_structure(body))


@route("POST", "/api/analysis/showdown")
async def judge_showdown(request: RequestContext, body: ShowdownQuestion) -> ShowdownVerdict:
    """Ranks and names the hands at a showdown."""
    return await run_for_play(request, lambda: who_wins(body))


@route("GET", f"{NIGHT}/settings", token=True)
async def night_settings(request: RequestContext) -> HoldemSettings:
    """All the settings, with a tournament's levels, as `change_settings` takes them."""
    return (await poker_room(request)).state.settings


@route("POST", f"{NIGHT}/settings/preview", token=True)
async def night_settings_preview(request: RequestContext, body: HoldemSettings) -> SettingsPreview:
    """What `change_settings` would do to the clock and to what has been paid."""
    return preview_settings((await poker_room(request)).state, body, now())


@route("POST", f"{NIGHT}/payout", token=True)
async def night_payout(request: RequestContext, body: PayoutQuestion) -> PayoutPreview:
    """At a showdown: what the winners chosen so far would get, and which pots are still open."""
    return preview_payout((await poker_room(request)).state, body)


@route("GET", f"{NIGHT}/deals", token=True)
async def night_deals(request: RequestContext) -> DealOptions:
    """What each player left in a tournament would take by ICM, and by chips."""
    state = (await poker_room(request)).state
    return await run_for_play(request, lambda: deal_options(state))


@route("GET", f"{NIGHT}/settlement", token=True)
async def night_settlement(request: RequestContext) -> Settlement:
    """The results and the payments that settle them, as things stand."""
    state = (await poker_room(request)).state
    return _SETTLED.of(state) or await run_for_play(request, lambda: _SETTLED.work_out(state))


@route("GET", f"{NIGHT}/chart", token=True)
async def night_chart(request: RequestContext) -> StackChart:
    """Every stack after every hand. A very long night is thinned evenly."""
    room = await poker_room(request)
    wanted = chart_hands(room.state.table.play.hands)

    async def chart() -> StackChart:
        ends = [end async for _, end in _hand_ends(request, room, NEWEST) if end.hand in wanted]
        return stack_chart(room.state, ends[::-1])

    return await metered(request, chart)


@route("GET", f"{NIGHT}/hands", token=True)
async def night_hands(request: RequestContext, query: HandsQuery) -> PastHands:
    """The finished hands, without those that were voided or undone."""
    hands: list[PastHand] = []
    room = await poker_room(request)
    async with in_turn(request):
        async for hand, _ in _hand_ends(request, room, query.before):
            if len(hands) == query.limit:
                return PastHands(hands, older=hands[-1].version)
            hands.append(hand)
    return PastHands(hands, older=None)


@route("GET", f"{NIGHT}/hands/{{version}}", token=True)
async def night_hand(
    request: RequestContext, version: Annotated[int, Meta(ge=1, lt=10**15)]
) -> HandReplay:
    """One hand, step by step. `version` comes from the list of hands."""
    room, rooms = await poker_room(request), request.server.rooms
    entries = await rooms.history(room, limit=1, after=version - 1, before=version + 1)
    for _, end in history.UndoFilter().hand_ends(entries):
        async with in_turn(request):
            entries = await rooms.history(
                room, limit=_LONGEST_HAND, after=end.first_version - 1, before=version + 1
            )
            return history.replay(entries)
    raise NotFound("No hand ended at that version.", code="no_such_hand")


@route("GET", f"{NIGHT}/season", token=True)
async def night_season(request: RequestContext) -> Season:
    """Standings over this game and those linked to it by "Same again", in this one's currency."""
    room = await poker_room(request)
    await club_rooms.check_sees_season(request)
    stored, unfinished = await metered(request, lambda: request.server.rooms.season(room))

    def standings() -> Season:
        nights = [(e.results, e.counted) for e in stored if isinstance(e.results, NightResults)]
        nights += [(results_so_far(each.state), True) for each in unfinished]
        counted, taken_out = (
            [night for night, its in nights if its is wanted] for wanted in (True, False)
        )
        return season_of(counted, room.state, taken_out)

    return await run_in_thread(request, standings)


@route("POST", f"{NIGHT}/season/count", token=True, status=204)
async def count_in_season(request: RequestContext, body: Counting) -> None:
    """The host takes a finished game out of the standings, or puts it back."""
    live, member = await request.member()
    live.room.roster.actor(member).require_host("change the season")
    request.server.limits.commands.spend(request.token_digest())
    stored, _ = await request.server.rooms.season(await poker_room(request))
    for each in stored:
        if isinstance(each.results, NightResults) and each.results.at == body.at:
            await club_rooms.count_game(request, each.room, body.counted)
            return
    raise NotFound("This season has no finished game that was opened then.", code="no_such_game")
