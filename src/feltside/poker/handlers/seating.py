"""Sitting down, moving, and whose seat is whose."""

from typing import Final

from msgspec.structs import replace

from feltside.game import Actor, Context, PlayerId, Reassign, Recall, RenamePlayer, Step
from feltside.poker.amounts import Chips, check_amount
from feltside.poker.commands import table as commands
from feltside.poker.hand.state import Seat
from feltside.poker.handlers.buy_ins import check_totals, why_not_enter
from feltside.poker.handlers.leaving import between_hands, moves_note, seat_note
from feltside.poker.log import facts
from feltside.poker.log.events import PokerEvent, note
from feltside.poker.night.state import Player
from feltside.poker.state import PokerState
from feltside.poker.table.state import SeatedPlayer
from feltside.refusal import Forbidden, NotFound, Refusal, refuse
from feltside.text import clean_name

_MOST_BUY_INS_UNASKED: Final = 1000
# Made once, since every seated guest's view gives it after every command.
_ALREADY_SEATED: Final = Refusal("You have a seat.", code="already_seated")


def _check_free(state: PokerState, seat: Seat) -> None:
    state.check_seat(seat)
    for seated in state.table.seats:
        if seat in (seated.seat, seated.moving_to):
            raise Refusal(
                f"Seat {seat} is taken by {state.player(seated).name}.", code="seat_taken"
            )


def _check_stack(state: PokerState, stack: Chips, actor: Actor) -> None:
    check_amount("A stack", stack, unit=state.unit)
    buy_in = state.settings.buy_in_chips
    if state.started and not actor.is_host and not state.settings.tournament:
        most = max([buy_in, *(state.chips(each.player) for each in state.table.seats)])
        if stack > most:
            message = f"You can join with up to {state.unit.counted(most)}. Ask the host for more."
            raise Forbidden(message, code="stack_needs_host")
    if stack > _MOST_BUY_INS_UNASKED * buy_in:
        actor.require_host(f"give anyone more than {_MOST_BUY_INS_UNASKED:,} buy-ins")


def _returning(
    state: PokerState, wanted: PlayerId | None, actor: Actor, own: bool
) -> Player | None:
    """Someone who comes back keeps their line in the ledger, and their place in the season."""
    if wanted is None:
        return state.night.played_by(actor.id) if own else None
    if wanted not in state.table.last_seats:
        raise Refusal("That player is not among those who are away.", code="not_away")
    player = state.night.players[wanted]
    if not actor.is_host and player.member != actor.id:
        raise Forbidden(f"Only the host can seat {player.name} again.", code="host_only")
    return player


def _why_not_away(state: PokerState, player: Player) -> Refusal | None:
    if player.id in state.table.last_seats:
        return None
    if state.table.seat_of(player.id):
        return _ALREADY_SEATED
    return Refusal("You get the next seat that is free.", code="waiting_for_seat")


def _restore_entry(state: PokerState, player: Player, seat: Seat) -> Step[PokerState]:
    """With the chips that they had, however late it is."""
    chips = player.account.cashed
    state = state.with_account(player.id, replace(player.account.cash_out(-chips), withdrawn=False))
    departures = tuple(each for each in state.table.departures if each.player != player.id)
    table = replace(state.table.seating(SeatedPlayer(player.id, seat)), departures=departures)
    return Step(
        replace(state, table=table), [note(facts.EntryRestored(player.id, player.name, chips))]
    )


def _why_not_return(state: PokerState, player: Player | None, actor: Actor) -> Refusal | None:
    if player and player.account.bought and state.started and not actor.is_host:
        message = "Coming back is a rebuy, so ask the host to seat you again."
        return Forbidden(message, code="return_needs_host")
    return None


def why_not_sit(state: PokerState, actor: Actor, seated: SeatedPlayer | None) -> Refusal | None:
    """Why the host cannot seat a newcomer, or a guest cannot take a seat."""
    if seated and not actor.is_host:
        return _ALREADY_SEATED
    player = None if actor.is_host else state.night.played_by(actor.id)
    if player and (reason := _why_not_away(state, player)):
        return reason
    if state.night.ended:
        return Refusal("The night has ended.", code="night_ended")
    if len(state.table.seats) == state.settings.seats:
        return Refusal("Every seat is taken.", code="seat_taken")
    return _why_not_return(state, player, actor) or why_not_enter(state, player)


def sit(state: PokerState, command: commands.SitDown, context: Context) -> Step[PokerState]:
    actor, name, settings = context.actor, clean_name(command.name), state.settings
    _check_free(state, command.seat)
    own = command.mine or not actor.is_host
    if own and (seated := state.seat_of_member(actor.id)):
        raise Refusal(f"You already have seat {seated.seat}.", code="already_seated")
    night, player = state.night, _returning(state, command.player, actor, own)
    if player:
        refuse(_why_not_away(state, player) or _why_not_return(state, player, actor))
    if player and player.account.withdrawn:
        return _restore_entry(state, player, command.seat)
    if player is None:
        night, player = night.welcome(name)
    refuse(why_not_enter(state, player))
    stack = settings.buy_in_chips if command.stack is None else command.stack
    _check_stack(state, stack, actor)
    if settings.tournament and stack != settings.buy_in_chips:
        raise Refusal(f"Everyone enters with {settings.buy_in_chips:,} chips.", code="fixed_size")
    account = player.account.buy_in(stack, entry=settings.tournament is not None)
    night = night.change(player.id, name=name, account=account)
    state = replace(state, night=night.link(player.id, actor.id) if own else night)
    state = state.seating(SeatedPlayer(player.id, command.seat))
    check_totals(state)
    return Step(state, [note(facts.TookSeat(player.id, name, command.seat, stack))])


def _with_starting_stack(
    state: PokerState, player: Player, stack: Chips, actor: Actor
) -> PokerState:
    if state.settings.tournament:
        raise Refusal("Everyone in a tournament starts with the same stack.", code="fixed_size")
    if state.started:
        message = "The game has started, so a stack changes by a rebuy or a correction."
        raise Refusal(message, code="already_started")
    _check_stack(state, stack, actor)
    account = player.account.buy_in(stack - state.chips(player.id))
    check_amount("A buy-in", account.bought)
    state = state.with_account(player.id, account)
    check_totals(state)
    return state


def edit_seat(state: PokerState, command: commands.EditSeat, context: Context) -> Step[PokerState]:
    seated, player = state.controlled(command.seat, actor := context.actor)
    events: list[PokerEvent] = []
    name = player.name if command.name is None else clean_name(command.name)
    if name != player.name:
        state = replace(state, night=state.night.change(player.id, name=name))
        events.append(note(facts.PlayerRenamed(player.id, name, player.name)))
    if command.stack is not None and command.stack != state.chips(player.id):
        state = _with_starting_stack(state, player, command.stack, actor)
        events.append(note(facts.StartingStackSet(player.id, name, command.stack)))
    if command.mine is not None and command.mine != (player.member == actor.id):
        actor.require_host("change whose seat this is")
        state = replace(
            state, night=state.night.link(player.id if command.mine else None, actor.id)
        )
        events.append(
            seat_note(state, seated, "host_plays" if command.mine else "host_stops_playing")
        )
    return Step(state, events)


def rename(state: PokerState, command: RenamePlayer, _: Context) -> Step[PokerState]:
    state = replace(state, night=state.night.change(command.player, name=command.name))
    return Step(state, results_changed=state.night.ended)


def recall(state: PokerState, command: Recall, _: Context) -> Step[PokerState]:
    """They have had no seat tonight, which 0 stands for."""
    if command.player in state.night.players:
        return Step(state)
    players = state.night.players | {
        command.player: Player(command.player, command.name, regular=True)
    }
    table = state.table.without(SeatedPlayer(command.player, 0))
    return Step(replace(state, night=replace(state.night, players=players), table=table))


def why_not_move(state: PokerState, actor: Actor) -> Refusal | None:
    if state.settings.tournament and state.started and not actor.is_host:
        return Forbidden("Only the host can move players during a tournament.", code="host_only")
    return None


def change_seat(
    state: PokerState, command: commands.ChangeSeat, context: Context
) -> Step[PokerState]:
    seated, player = state.controlled(command.seat, context.actor)
    state.check_seat(command.to)
    other = next((each for each in state.table.seats if each.next_seat == command.to), None)
    if other is seated:
        raise Refusal(f"{player.name} already has seat {command.to}.", code="no_change")
    refuse(why_not_move(state, context.actor))
    moved = [seated.in_seat(seated.seat, command.to)]
    if other:
        context.actor.require_host(f"move {state.player(other).name} out of seat {command.to}")
        moved.append(other.in_seat(other.seat, seated.next_seat))
    state = state.seating(*moved)
    if state.hand:
        return Step(state, [moves_note(state, moved)])
    return Step(*between_hands(state, context.version))


def reassign(state: PokerState, command: Reassign, _: Context) -> Step[PokerState]:
    if (player := state.night.players.get(command.player)) is None:
        raise NotFound("That player is not in this game.", code="no_such_player")
    state = replace(state, night=state.night.link(player.id, command.member))
    return Step(state, [note(facts.SeatChanged(player.id, player.name, "new_device"))])
