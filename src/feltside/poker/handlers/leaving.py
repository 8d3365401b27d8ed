"""Sitting out and leaving, and what waits for the end of a hand."""

from typing import Literal

from msgspec.structs import replace

from feltside.game import Context, Dismiss, Step
from feltside.poker.amounts import Chips
from feltside.poker.commands import table as commands
from feltside.poker.log import facts
from feltside.poker.log.events import PokerEvent, note
from feltside.poker.state import PokerState
from feltside.poker.table.reseating import seat_the_waiting
from feltside.poker.table.state import Departure, SeatedPlayer
from feltside.refusal import Refusal

LeavingOutcome = Literal[
    "buy_in_cancelled", "cash_out", "cash_out_after_hand", "keeps_place", "stays_absent"
]  # fmt: skip


def seat_note(state: PokerState, seated: SeatedPlayer, change: facts.SeatChange) -> PokerEvent:
    return note(facts.SeatChanged(seated.player, state.player(seated).name, change))


def moves_note(state: PokerState, moved: list[SeatedPlayer]) -> PokerEvent:
    moves = [facts.SeatMove(each.player, state.player(each).name, each.next_seat) for each in moved]
    return note(facts.SeatsMoved(tuple(moves), after_hand=state.hand is not None))


def leaving_outcome(state: PokerState, seated: SeatedPlayer) -> LeavingOutcome:
    account, is_tournament = state.player(seated).account, state.settings.tournament is not None
    if account.withdrawn:
        return "cash_out"
    if not (account.played and state.started):
        # Tournament chips have no cash value, so an entry is paid back whole or not at all.
        untouched = not account.corrected if is_tournament else account.only_bought_in
        if untouched:
            return "buy_in_cancelled"
    if is_tournament:
        return "stays_absent" if state.chips(seated.player) else "keeps_place"
    return "cash_out_after_hand" if state.hand else "cash_out"


def _sit_out(state: PokerState, seated: SeatedPlayer) -> Step[PokerState]:
    change: facts.SeatChange = "sits_out_after_hand" if state.hand else "sits_out"
    said = seat_note(state, seated, "absent" if state.settings.tournament else change)
    return Step(state.seating(replace(seated, sitting_out=True, posting=False)), [said])


def sit_out(state: PokerState, command: commands.SitOut, context: Context) -> Step[PokerState]:
    seated, player = state.controlled(command.seat, context.actor)
    if seated.sitting_out:
        raise Refusal(f"{player.name} is already sitting out.", code="no_change")
    return _sit_out(state, seated)


def sit_in(state: PokerState, command: commands.SitIn, context: Context) -> Step[PokerState]:
    seated, player = state.controlled(command.seat, context.actor)
    if player.account.withdrawn:
        message = f"{player.name}’s entry was taken back. Seat them again after this hand."
        raise Refusal(message, code="entry_taken_back")
    back = replace(seated, sitting_out=False, leaving=False, posting=command.post)
    if back == seated:
        raise Refusal(f"{player.name} is already sitting in.", code="no_change")
    change: facts.SeatChange = "back" if seated.sitting_out or seated.leaving else "will_wait"
    said = seat_note(state, seated, "will_post" if command.post else change)
    return Step(state.seating(back), [said])


def _leave(state: PokerState, seated: SeatedPlayer, version: int) -> Step[PokerState]:
    if leaving_outcome(state, seated) == "stays_absent":
        return _sit_out(state, seated)
    state = state.seating(replace(seated, leaving=True))
    if state.hand:
        return Step(state, [seat_note(state, seated, "will_leave")])
    return Step(*between_hands(state, version))


def leave(state: PokerState, command: commands.LeaveTable, context: Context) -> Step[PokerState]:
    seated, _ = state.controlled(command.seat, context.actor)
    return _leave(state, seated, context.version)


def dismiss(state: PokerState, command: Dismiss, context: Context) -> Step[PokerState]:
    seated = state.seat_of_member(command.member)
    state = replace(state, night=state.night.link(None, command.member))
    if seated is None or state.night.ended or command.device_only:
        return Step(state)
    return _leave(state, seated, context.version)


def _cancel_buy_in(state: PokerState, seated: SeatedPlayer) -> tuple[PokerState, PokerEvent]:
    player = state.player(seated)
    table = state.table.without(seated, remembered=state.night.remembers(player.id))
    table = replace(table, departures=tuple(e for e in table.departures if e.player != player.id))
    state = replace(state, table=table, night=state.night.cancel_buy_in(player.id))
    return state, note(facts.BuyInCancelled(player.id, player.name, player.account.bought))


def cash_out(
    state: PokerState, seated: SeatedPlayer, version: int, keeping: Chips = 0
) -> tuple[PokerState, PokerEvent]:
    player, chips, table = state.player(seated), state.chips(seated.player) - keeping, state.table
    results = table.play.results | {player.id: replace(table.results(player.id), last_seat=0)}
    table = replace(
        table.without(seated),
        play=replace(table.play, results=results),
        departures=(*table.departures, Departure(player.id, chips, version)),
    )
    state = replace(state, table=table).with_account(player.id, player.account.cash_out(chips))
    fact = facts.EntryCancelled if player.account.withdrawn else facts.CashedOut
    return state, note(fact(player.id, player.name, chips))


def _depart(
    state: PokerState, seated: SeatedPlayer, version: int
) -> tuple[PokerState, list[PokerEvent]]:
    player = state.player(seated)
    if player.account.withdrawn and state.chips(player.id) > player.account.bought:
        # An undo dealt them back in and they won, so they were playing after all.
        state = state.with_account(player.id, replace(player.account, withdrawn=False))
    outcome = leaving_outcome(state, seated)
    if outcome == "stays_absent":
        # An undo or a re-entry has put them back in, and tournament chips cannot be cashed.
        absent = replace(seated, leaving=False, sitting_out=True)
        waiting = tuple(absent if each == seated else each for each in state.table.waiting)
        state = replace(state, table=replace(state.table, waiting=waiting))
        return state if absent in waiting else state.seating(absent), [
            seat_note(state, seated, "absent")
        ]
    if outcome == "buy_in_cancelled":
        state, event = _cancel_buy_in(state, seated)
    else:
        state, event = cash_out(state, seated, version)
    return state, [event]


def _leave_and_return(
    state: PokerState, seated: SeatedPlayer, version: int
) -> tuple[PokerState, list[PokerEvent]]:
    """Does again what an undo reached past: the old stack is cashed out, and the new one stays."""
    if seated.bought_before_return is None:
        return state, []
    player = state.player(seated)
    bought_since = max(player.account.bought - seated.bought_before_return, 0)
    keeping = min(bought_since, state.chips(player.id))
    state, left = cash_out(state, seated, version, keeping)
    back = note(facts.TookSeat(player.id, player.name, seated.seat, keeping))
    return state.seating(replace(seated, bought_before_return=None)), [left, back]


def between_hands(state: PokerState, version: int) -> tuple[PokerState, list[PokerEvent]]:
    """Carry out the departures and moves that were waiting for a hand's end."""
    events: list[PokerEvent] = []
    for seated in [each for each in (*state.table.seats, *state.table.waiting) if each.leaving]:
        state, departed = _depart(state, seated, version)
        events += departed
    moved = [each.in_seat(each.next_seat) for each in state.table.seats if each.moving_to]
    if moved or state.table.waiting:
        table, returned = seat_the_waiting(state.table.seating(*moved), state.settings.seats)
        state, moved = replace(state, table=table), moved + returned
    for seated in state.table.seats:
        state, returned_again = _leave_and_return(state, seated, version)
        events += returned_again
    return state, [*events, moves_note(state, moved)] if moved else events
