"""The floor: drawing seats, balancing and breaking tables, and the host's overruling of those."""

from typing import Final

from msgspec.structs import replace

from feltside.game import Context, PlayerId, Step
from feltside.poker.commands import real_chips as commands
from feltside.poker.handlers import clock
from feltside.poker.handlers.real_chips import book
from feltside.poker.log.bank_facts import FloorChange, FloorChanged, NewSeat
from feltside.poker.log.events import PokerEvent, note
from feltside.poker.state import PokerState
from feltside.poker.tournament import floor
from feltside.poker.tournament.floor import Imbalance, Lot, Place, Seating
from feltside.poker.tournament.state import Floor, Move
from feltside.refusal import Refusal

_MOVES_KEPT: Final = 30
_MOST_TABLES: Final = 50

Changed = tuple[PokerState, list[PokerEvent]]


def _lot(state: PokerState, context: Context) -> Lot:
    # A seat draw needs no secret, and nobody can choose the millisecond.
    return Lot(b"%d %d %d" % (state.night.opened_at, context.now, context.version))


def with_floor(state: PokerState, changed: Floor | None) -> PokerState:
    return replace(state, tournament=replace(state.tournament, floor=changed))


def reseated(
    state: PokerState,
    seating: Seating,
    change: FloorChange,
    context: Context,
    table: int | None = None,
) -> Changed:
    """Tells everyone whose seat is new."""
    before = state.tournament.floor or Floor({})
    new = {p: place for p, place in seating.items() if before.seating.get(p) != place}
    moved = [] if change == "drawn" else [Move(p, context.now, before.seating.get(p)) for p in new]
    earlier = [e for e in before.moves if e.player in seating and e.player not in new]
    moves = (*earlier, *moved)[-_MOVES_KEPT:]
    state = with_floor(state, Floor(seating, before.automatic, moves))
    labels = state.labels()
    seats = tuple(NewSeat(p, labels[p], at.table, at.seat) for p, at in new.items())
    return state, [note(FloorChanged(change, seats, table))] if new else []


def _broken(state: PokerState, seating: Seating, table: int, context: Context) -> Changed:
    seating = floor.break_table(seating, table, state.settings.seats, _lot(state, context))
    change: FloorChange = "final_table" if len(floor.tables(seating)) == 1 else "table_broken"
    return reseated(state, seating, change, context, table)


def follow_entries(state: PokerState, context: Context) -> Changed:
    """Seats whoever has come in, frees the seats of those who are out, and breaks a table."""
    if (before := state.tournament.floor) is None:
        return state, []
    playing, size, lot = book.playing(state), state.settings.seats, _lot(state, context)
    seating = {player: before.seating[player] for player in playing if player in before.seating}
    for player in playing:
        if player not in seating:
            seating[player] = floor.seat_late(seating, size, lot)
    events: list[PokerEvent] = []
    if seating != before.seating:
        state, events = reseated(state, seating, "moved", context)
    while before.automatic and (table := floor.table_to_break(seating, size)):
        state, moves = _broken(state, seating, table, context)
        seating, events = _floor(state).seating, events + moves
    return state, events


def _floor(state: PokerState) -> Floor:
    if state.tournament.floor is None:
        raise Refusal("The seats have not been drawn.", code="not_drawn")
    return state.tournament.floor


def _host_floor(state: PokerState, context: Context) -> Floor:
    context.actor.require_host("move players")
    return _floor(state)


def _place_of(state: PokerState, player: PlayerId) -> Place:
    if (place := _floor(state).seating.get(player)) is None:
        raise Refusal(f"{book.known(state, player).name} has no seat.", code="not_seated")
    return place


def _drawn(state: PokerState, context: Context) -> Changed:
    seating = floor.draw(book.playing(state), state.settings.seats, _lot(state, context))
    return reseated(state, seating, "drawn", context)


def draw_seats(state: PokerState, _: commands.DrawSeats, context: Context) -> Step[PokerState]:
    context.actor.require_host("draw the seats")
    clock.terms_of(state)
    if len(book.playing(state)) < 2:
        raise Refusal("A draw needs two players.", code="too_few_players")
    return Step(*_drawn(state, context))


def start_clock(state: PokerState, _: commands.StartClock, context: Context) -> Step[PokerState]:
    context.actor.require_host("start the clock")
    clock.terms_of(state)
    if state.tournament.clock.started:
        raise Refusal("The clock has already started.", code="already_running")
    drawn: list[PokerEvent] = []
    if state.tournament.floor is None and len(book.playing(state)) > 1:
        state, drawn = _drawn(state, context)
    state, levels = clock.run(state, context.now)
    return Step(state, drawn + levels, new_decision=True)


def needed_move(current: Floor) -> Imbalance | None:
    return floor.imbalance(current.seating) if current.automatic else None


def balance_tables(
    state: PokerState, command: commands.BalanceTables, context: Context
) -> Step[PokerState]:
    current, size, lot = _host_floor(state, context), state.settings.seats, _lot(state, context)
    if (needed := needed_move(current)) is None:
        raise Refusal("The tables are balanced.", code="no_change")
    for player, table in ((command.player, needed.long), (command.big_blind, needed.short)):
        if player is not None and _place_of(state, player).table != table:
            message = f"{state.night.players[player].name} is not at table {table}."
            raise Refusal(message, code="wrong_table")
    mover = command.player or lot.pick(floor.tables(current.seating)[needed.long])
    if command.big_blind is None:
        place = lot.pick(floor.free_seats(current.seating, needed.short, size))
    else:
        place = floor.soonest_big_blind(current.seating, current.seating[command.big_blind], size)
    return Step(*reseated(state, current.seating | {mover: place}, "moved", context))


def move_player(
    state: PokerState, command: commands.MovePlayer, context: Context
) -> Step[PokerState]:
    seating, size = _host_floor(state, context).seating, state.settings.seats
    old, new = _place_of(state, command.player), Place(command.table, command.seat)
    if not (1 <= new.table <= _MOST_TABLES and 1 <= new.seat <= size):
        message = f"Tables are numbered from 1 to {_MOST_TABLES}, and seats from 1 to {size}."
        raise Refusal(message, code="no_such_seat")
    if old == new:
        return Step(state)
    swapped = {player: old for player, place in seating.items() if place == new}
    return Step(*reseated(state, seating | swapped | {command.player: new}, "moved", context))


def break_table(
    state: PokerState, command: commands.BreakTable, context: Context
) -> Step[PokerState]:
    seating = _host_floor(state, context).seating
    tables = floor.tables(seating)
    if command.table not in tables:
        raise Refusal(f"Nobody is at table {command.table}.", code="no_such_table")
    if len(seating) > (len(tables) - 1) * state.settings.seats:
        raise Refusal("Its players do not fit at the other tables.", code="no_room")
    return Step(*_broken(state, seating, command.table, context))


def set_floor(state: PokerState, command: commands.SetFloor, context: Context) -> Step[PokerState]:
    current = _host_floor(state, context)
    if current.automatic == command.automatic:
        return Step(state)
    state = with_floor(state, replace(current, automatic=command.automatic))
    state, moves = follow_entries(state, context)
    return Step(
        state, [note(FloorChanged("automatic" if command.automatic else "by_hand")), *moves]
    )
