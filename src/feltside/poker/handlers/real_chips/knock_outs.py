"""Knock-outs: entering them, putting them in order, and taking them back."""

from collections.abc import Sequence

from msgspec.structs import replace

from feltside.game import Context, PlayerId, Step
from feltside.poker import standings
from feltside.poker.amounts import check_amount
from feltside.poker.commands import real_chips as commands
from feltside.poker.handlers import clock
from feltside.poker.handlers.real_chips import book, floor
from feltside.poker.log.bank_facts import KnockOutEntered, KnockOutTakenBack
from feltside.poker.log.events import KnockedOut, PokerEvent, note
from feltside.poker.night.state import Player
from feltside.poker.state import PokerState
from feltside.poker.tournament.bounties import KnockOutRecord
from feltside.poker.tournament.state import BeforeKnockOut
from feltside.refusal import Refusal


def _with_records(state: PokerState, records: Sequence[KnockOutRecord]) -> PokerState:
    return replace(state, tournament=replace(state.tournament, knock_outs=tuple(records)))


def _replacing(state: PokerState, old: KnockOutRecord, *new: KnockOutRecord) -> PokerState:
    return _with_records(state, [*(e for e in state.tournament.knock_outs if e != old), *new])


def _entrant(state: PokerState, player: PlayerId, context: Context) -> Player:
    context.actor.require_host("enter a knock-out")
    clock.terms_of(state)
    if not (found := book.known(state, player)).account.entries:
        raise Refusal(f"{found.name} has not entered.", code="not_entered")
    return found


def _winners(
    state: PokerState, player: Player, by: Sequence[PlayerId], context: Context
) -> tuple[PlayerId, ...]:
    if player.id in by:
        raise Refusal(f"{player.name} cannot knock themselves out.", code="same_player")
    return tuple(_entrant(state, each, context).id for each in dict.fromkeys(by))


def _record_of(state: PokerState, player: Player) -> KnockOutRecord:
    if (record := state.knocked_out().get(player.id)) is None:
        raise Refusal(f"{player.name} is still in the tournament.", code="still_in")
    return record


def _note(
    state: PokerState, player: Player, by: Sequence[PlayerId], place: int | None = None
) -> PokerEvent:
    winners = tuple(book.named(state, each) for each in by if each in state.night.players)
    return note(KnockOutEntered(player.id, player.name, winners, place))


def knock_out(state: PokerState, command: commands.KnockOut, context: Context) -> Step[PokerState]:
    player = _entrant(state, command.player, context)
    by, entries = _winners(state, player, command.by, context), player.account.entries
    if command.entry not in (None, entries):
        return Step(state)
    if known := state.knocked_out().get(player.id):
        if known.by or not by:
            return Step(state)
        return Step(_replacing(state, known, replace(known, by=by)), [_note(state, player, by)])
    if len(book.playing(state)) < 2:
        raise Refusal(f"{player.name} is the last player left.", code="nobody_left")

    records, drawn = state.tournament.knock_outs, state.tournament.floor
    hand = 1 + max((each.hand for each in records), default=0)
    state = _with_records(state, [*records, KnockOutRecord(player.id, entries, by, hand)])
    state, moves = floor.follow_entries(
        replace(state, night=state.night.without_request(player.id)), context
    )
    if drawn and (after := state.tournament.floor):
        moved = {p: at for p, at in drawn.seating.items() if after.seating.get(p) != at}
        state = floor.with_floor(state, replace(after, before=BeforeKnockOut(player.id, moved)))
    out = KnockedOut(player.id, standings.places(state)[player.id], state.label(player.id))
    return Step(state, [out, *([_note(state, player, by)] if by else []), *moves])


def take_back_knock_out(
    state: PokerState, command: commands.TakeBackKnockOut, context: Context
) -> Step[PokerState]:
    player = _entrant(state, command.player, context)
    state = _replacing(state, _record_of(state, player))
    moves: list[PokerEvent] = []
    if (drawn := state.tournament.floor) and drawn.before and drawn.before.player == player.id:
        # Nobody has moved since, so even a table that it broke can be put back.
        state, moves = floor.reseated(state, drawn.seating | drawn.before.places, "moved", context)
    state, seated = floor.follow_entries(state, context)
    return Step(state, [note(KnockOutTakenBack(player.id, player.name)), *moves, *seated])


def _in_place(state: PokerState, record: KnockOutRecord, place: int) -> PokerState:
    """In a hand of its own, between those who finished just below and just above that place."""
    out = state.knocked_out()
    others = sorted((e for e in out.values() if e != record), key=lambda e: (e.hand, e.stack))
    last = len(standings.entrants(state))
    if not last - len(others) <= place <= last:
        message = f"The places that are decided run from {last - len(others)} to {last}."
        raise Refusal(message, code="no_such_place")
    above = others[last - place :]
    hand = 1 + max((each.hand for each in others[: last - place]), default=0)
    records = [
        replace(each, hand=each.hand + 2) if each in above else each
        for each in state.tournament.knock_outs
        if each != record
    ]
    return _with_records(state, [*records, replace(record, hand=hand)])


def correct_knock_out(
    state: PokerState, command: commands.CorrectKnockOut, context: Context
) -> Step[PokerState]:
    player = _entrant(state, command.player, context)
    old = record = _record_of(state, player)
    if command.by is not None:
        record = replace(record, by=_winners(state, player, command.by, context))
    if command.stack is not None:
        check_amount("A stack", command.stack, 0)
        record = replace(record, stack=command.stack)
    if command.same_hand_as is not None:
        if command.place is not None:
            raise Refusal(
                "Give either a place or someone out in the same hand.", code="place_or_hand"
            )
        record = replace(
            record, hand=_record_of(state, book.known(state, command.same_hand_as)).hand
        )
    if record != old:
        state = _replacing(state, old, record)
    if command.place is not None:
        state = _in_place(state, record, command.place)
    return Step(state, [_note(state, player, record.by, standings.places(state)[player.id])])
