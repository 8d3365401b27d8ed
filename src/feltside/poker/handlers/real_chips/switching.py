"""Carrying the players over when the chips change, before the start, between screen and real."""

from msgspec.structs import replace

from feltside.poker import standings
from feltside.poker.handlers.real_chips import book
from feltside.poker.night.entries import BankEntry
from feltside.poker.state import PokerState
from feltside.poker.table.state import SeatedPlayer, Table, UndoableState
from feltside.refusal import Refusal


def to_real_chips(state: PokerState) -> PokerState:
    """Whoever has a seat has bought in. Also writes the book afresh after a change of terms."""
    night, entries = replace(state.night, requests=()), []
    for player in standings.entrants(state):
        night, id_ = night.next_id()
        entries.append(BankEntry(id_, player.id, "buy_in", player.account.bought))
        if player.account.cashed:
            night, id_ = night.next_id()
            entries.append(BankEntry(id_, player.id, "cash_out", player.account.cashed))
    table = Table(UndoableState({}), (), dict.fromkeys(state.seat_numbers(), book.NO_SEAT))
    return book.with_entries(replace(state, night=night, table=table), tuple(entries))


def to_screen(state: PokerState) -> PokerState:
    players = standings.entrants(state)
    if len(players) > state.settings.seats:
        message = f"Chips on screen need one table, and {len(players)} players do not fit at it."
        raise Refusal(message, code="too_many_players")
    state = replace(state, night=replace(state.night, entries=(), requests=()))
    return state.seating(*(SeatedPlayer(each.id, seat) for seat, each in enumerate(players, 1)))
