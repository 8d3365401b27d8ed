"""Merging two players who are one person, and parting them again. No chip is made or lost."""

from msgspec.structs import replace

from feltside.game import Context, Merge, Merged, PlayerId, Step, Unmerge
from feltside.poker.amounts import Chips
from feltside.poker.hand.state import Seat
from feltside.poker.handlers.buy_ins import check_totals
from feltside.poker.handlers.leaving import between_hands, leaving_outcome
from feltside.poker.handlers.opening import one_buy_in
from feltside.poker.log import facts
from feltside.poker.log.events import PokerEvent, note
from feltside.poker.night.bank import Account
from feltside.poker.night.merger import NO_HOLDING, Holding, Merger, with_holding
from feltside.poker.night.state import Player
from feltside.poker.state import PokerState
from feltside.poker.table.state import SeatedPlayer
from feltside.refusal import Refusal


def merges(state: PokerState) -> list[Merged]:
    """One that was itself merged into a third waits until that is taken back."""
    known = state.seat_numbers()
    return [
        Merged(each.player, each.into_name or each.name, each.into, each.member, each.into_member)
        for each in state.night.merges
        if each.into in known
    ]


def _at_table(state: PokerState, player: PlayerId) -> SeatedPlayer | None:
    return next((e for e in (*state.table.seats, *state.table.waiting) if e.player == player), None)


def _is_dealt_in(state: PokerState, player: PlayerId) -> bool:
    return state.hand is not None and player in state.table.play.dealt_to


def _claim_to_stay(state: PokerState, player: Player) -> tuple[object, ...]:
    """Whichever is further into the game keeps their seat, so that play is disturbed least."""
    account, chips = player.account, state.chips(player.id)
    return (
        _is_dealt_in(state, player.id),
        not account.withdrawn,
        chips > 0,
        state.table.results(player.id).busted if state.settings.tournament and not chips else (),
        _at_table(state, player.id) is not None,
        account.played,
        account.bought > 0,
    )


def _check_prizes_stand(state: PokerState, *accounts: Account) -> None:
    if state.night.ended and state.settings.tournament and all(each.bought for each in accounts):
        message = "That would change the tournament’s places. Reopen the night first."
        raise Refusal(message, code="night_ended")


def _holding(state: PokerState, gone: Player, kept: Player) -> Holding:
    seated = _at_table(state, gone.id)
    by_mistake = (
        seated is not None
        and state.chips(kept.id) > 0
        and not gone.account.played
        and leaving_outcome(state, seated) == "buy_in_cancelled"
    )
    return Holding(
        account=replace(gone.account, request=None),
        won=state.table.results(gone.id).won,
        seat=state.seat_numbers()[gone.id],
        seated=seated is not None,
        moved=not (by_mistake or gone.account.withdrawn),
    )


def _undo_floor(state: PokerState, gone: Player, holding: Holding, version: int) -> int:
    """A hand that dealt them in cannot be put back, since they no longer have a seat."""
    if holding.seated and gone.account.played:
        return version + 1
    return max((e.version + 1 for e in state.table.departures if e.player == gone.id), default=0)


def _settled(state: PokerState, events: list[PokerEvent], version: int) -> Step[PokerState]:
    if state.hand is None and not state.night.ended:
        state, moves = between_hands(state, version)
        events = events + moves
    return Step(state, events, results_changed=state.night.ended)


def merge(state: PokerState, command: Merge, context: Context) -> Step[PokerState]:
    into, source = state.night.players[command.into], state.night.players[command.player]
    kept, gone = sorted((into, source), key=lambda each: _claim_to_stay(state, each), reverse=True)
    _check_prizes_stand(state, kept.account, gone.account)
    holding = _holding(state, gone, kept)
    in_play = _is_dealt_in(state, kept.id) and holding.moved and holding.chips > 0
    if in_play or _is_dealt_in(state, gone.id) or (kept.account.withdrawn and holding.moved):
        state.check_between_hands("merge them")
    floor = _undo_floor(state, gone, holding, context.version)
    into_name = None if kept is into else kept.name
    merger = Merger(
        gone.id, gone.name, gone.member, kept.id, into_name, kept.member, holding, floor
    )

    # Their row stays, without chips, since the table's results still name them.
    shell = gone.account if gone.account.withdrawn else Account(corrected=-holding.won)
    night = state.night.change(gone.id, member=None, account=shell).change(
        kept.id,
        name=into.name,
        member=command.member,
        regular=True,
        account=with_holding(kept.account, holding) if holding.moved else kept.account,
    )
    table = state.table.without(SeatedPlayer(gone.id, holding.seat), remembered=False)
    table = replace(
        table.forgetting(gone.id),
        departures=tuple(each for each in table.departures if each.player != gone.id),
        undo_floor=max(table.undo_floor, floor),
    )
    parted = tuple(each for each in night.parted if each != gone.id)
    state = replace(
        state, night=replace(night, merges=(*night.merges, merger), parted=parted), table=table
    )
    cancelled = not (holding.moved or gone.account.withdrawn)
    fact = facts.BuyInCancelled(gone.id, gone.name, gone.account.bought)
    return _settled(state, [note(fact)] if cancelled else [], context.version)


def _free_seat(state: PokerState, wanted: Seat) -> Seat | None:
    taken = {seat for each in state.table.seats for seat in (each.seat, each.next_seat)}
    free = [seat for seat in range(1, state.settings.seats + 1) if seat not in taken]
    return wanted if wanted in free else next(iter(free), None)


def _take_back(state: PokerState, into: Player, holding: Holding) -> tuple[Account, Account]:
    """Both accounts. They get back the chips that they brought, or as many as are left."""
    theirs, own = with_holding(into.account, holding, -1), holding.account
    if min(theirs.bought, theirs.cashed, theirs.entries, theirs.add_ons) < 0 or (
        theirs.withdrawn and own.bought
    ):
        raise Refusal(
            f"{into.name}’s buy-ins or cash-out have been corrected since. Reverse that first.",
            code="corrected_since",
        )
    held: Chips = state.chips(into.id)
    if state.settings.tournament and 0 < held <= holding.chips:
        held //= 2  # Neither is knocked out by it.
    missing = max(holding.chips - held, 0)
    cashed = 0 if state.settings.tournament else min(missing, theirs.cashed)
    lost = missing - cashed
    return theirs.correct(lost).cash_out(-cashed), own.correct(-lost).cash_out(cashed)


def _restore(state: PokerState, merger: Merger, holding: Holding, version: int) -> PokerState:
    into, table = state.night.players[merger.into], state.table
    seat = _free_seat(state, holding.seat) if holding.seated else None
    own = holding.account
    if holding.moved and own.bought:
        _check_prizes_stand(state, own)
        if holding.chips:
            state.check_between_hands("take that merge back")
        theirs, own = _take_back(state, into, holding)
        request = into.account.request
        state = state.with_account(into.id, replace(theirs, request=request))
        # Hands played as one person cannot be undone as two.
        played_since = table.play.last_step and table.play.last_step.version >= merger.undo_floor
        if holding.chips and played_since:
            table = replace(table, undo_floor=version + 1)
    elif not (holding.moved or own.withdrawn) and (seat is None or state.night.ended):
        own, seat = Account(), None
    elif not (holding.moved or own.withdrawn) and (own.entries or state.settings.tournament):
        own = one_buy_in(state.settings)  # Its terms may have changed since.
    chips = own.balance + holding.won
    if seat is None and chips and state.settings.tournament:
        raise Refusal("They need a seat, and every seat is taken.", code="seat_taken")
    if seat is None or (holding.chips and not chips):
        own, table = own.cash_out(chips), table.without(SeatedPlayer(merger.player, holding.seat))
    else:
        table = table.seating(SeatedPlayer(merger.player, seat))
    return replace(state, table=table).with_account(merger.player, own)


def parted(state: PokerState, command: Unmerge) -> tuple[PokerState, Merger]:
    """Two people again, before any chips go back."""
    night = state.night
    merger = next(each for each in night.merges if each.player == command.player)
    back = Player(merger.player, merger.name, command.member, regular=True)
    name = merger.into_name or night.players[merger.into].name
    night = replace(
        night.change(merger.into, name=name, member=command.into_member),
        merges=tuple(each for each in night.merges if each is not merger),
        parted=night.parted if merger.holding else (*night.parted, merger.player),
    )
    return replace(state, night=replace(night, players=night.players | {back.id: back})), merger


def unmerge(state: PokerState, command: Unmerge, context: Context) -> Step[PokerState]:
    state, merger = parted(state, command)
    back = state.night.players[merger.player]
    holding = merger.holding or NO_HOLDING
    state = _restore(state, merger, holding, context.version)
    check_totals(state)
    events: list[PokerEvent] = []
    if not holding.moved and (seated := state.table.seat_of(back.id)):
        events.append(note(facts.TookSeat(back.id, back.name, seated.seat, state.chips(back.id))))
    return _settled(state, events, context.version)
