"""Sitting down, sitting out, moving and leaving."""

from typing import Final

from msgspec.structs import replace

from feltside.game import Actor, Context, Dismiss, MemberId, PlayerId, Reassign, Step
from feltside.holdem import buy_ins, commands
from feltside.holdem.events import TableNote, Told
from feltside.holdem.settings import Chips, Seat, check_amount
from feltside.holdem.state import MAX_PLAYERS, Player, Table
from feltside.holdem.view_types import LeavingOutcome
from feltside.holdem.words import counted
from feltside.refusal import Forbidden, NotFound, Refusal, refuse
from feltside.text import clean_name

_MOST_BUY_INS_UNASKED: Final = 1000


def _note(text: str) -> list[Told]:
    return [TableNote(text, "seats")]


def _check_free(table: Table, seat: Seat) -> None:
    table.check_seat(seat)
    for player in table.players:
        if seat in (player.seat, player.moving_to):
            raise Refusal(f"Seat {seat} is taken by {player.name}.")


def _check_stack(table: Table, stack: Chips, actor: Actor) -> None:
    check_amount("A stack", stack)
    if table.started and not actor.is_host and not table.settings.tournament:
        most = max([table.settings.buy_in_chips, *map(table.chips, table.players)])
        if stack > most:
            raise Forbidden(f"You can join with up to {most:,} chips. Ask the host for more.")
    if stack > _MOST_BUY_INS_UNASKED * table.settings.buy_in_chips:
        actor.require_host(f"give anyone more than {_MOST_BUY_INS_UNASKED:,} buy-ins")


def _linked(table: Table, player: PlayerId | None, member: MemberId) -> Table:
    """A member plays one player at most."""

    def link(each: Player) -> Player:
        if each.id == player:
            return replace(each, member=member)
        return replace(each, member=None) if each.member == member else each

    return replace(
        table, players=tuple(map(link, table.players)), former=tuple(map(link, table.former))
    )


def _returning(table: Table, wanted: PlayerId | None, actor: Actor, own: bool) -> Player | None:
    """Someone who comes back keeps their line in the ledger, and their place in the season."""
    if wanted is None:
        return next((each for each in table.former if own and each.member == actor.id), None)
    player = next((each for each in table.former if each.id == wanted), None)
    if player is None:
        raise Refusal("That player is not among those who are away.")
    if not actor.is_host and player.member != actor.id:
        raise Forbidden(f"Only the host can seat {player.name} again.")
    return player


def _why_not_return(table: Table, player: Player | None, actor: Actor) -> str | None:
    if player and player.bought and table.started and not actor.is_host:
        return "Coming back is a rebuy, so ask the host to seat you again."
    return None


def why_not_sit(table: Table, actor: Actor) -> str | None:
    """Why the host cannot seat a newcomer, or a guest who has no seat cannot take one."""
    if table.ended:
        return "The night has ended."
    if len(table.players) == table.settings.seats:
        return "Every seat is taken."
    player = None if actor.is_host else _returning(table, None, actor, own=True)
    return _why_not_return(table, player, actor) or buy_ins.why_not_enter(table, player)


def sit(table: Table, command: commands.SitDown, context: Context) -> Step[Table]:
    actor, name = context.actor, clean_name(command.name)
    _check_free(table, command.seat)
    own = command.mine or not actor.is_host
    if own and (seated := table.played_by(actor.id)):
        raise Refusal(f"You already have seat {seated.seat}.")
    player = _returning(table, command.player, actor, own)
    if reason := _why_not_return(table, player, actor):
        raise Forbidden(reason)
    if player is None:
        if len(table.players) + len(table.former) >= MAX_PLAYERS:
            raise Refusal(f"A game can have at most {MAX_PLAYERS} different players.")
        player = Player(table.next_player, name, None, command.seat)
        table = replace(table, next_player=player.id + 1)
    refuse(buy_ins.why_not_enter(table, player))

    stack = table.settings.buy_in_chips if command.stack is None else command.stack
    _check_stack(table, stack, actor)
    player = replace(player, name=name, seat=command.seat, bought=player.bought + stack)
    if table.settings.tournament:
        if stack != table.settings.buy_in_chips:
            raise Refusal(f"Everyone enters with {table.settings.buy_in_chips:,} chips.")
        player = replace(player, entries=player.entries + 1)
    table = table.with_players(player)
    buy_ins.check_totals(table)
    text = f"{name} takes seat {player.seat} with {counted(stack, 'chip')}."
    return Step(_linked(table, player.id, actor.id) if own else table, [TableNote(text, "buy_in")])


def edit_seat(table: Table, command: commands.EditSeat, context: Context) -> Step[Table]:
    player = table.controlled(command.seat, context.actor)
    events: list[Told] = []
    if command.name is not None and (name := clean_name(command.name)) != player.name:
        events += _note(f"{player.name} is now called {name}.")
        player = replace(player, name=name)
    if command.stack is not None and (change := command.stack - table.chips(player)):
        if table.settings.tournament:
            raise Refusal("Everyone in a tournament starts with the same stack.")
        if table.started:
            raise Refusal("The game has started, so a stack changes by a rebuy or a correction.")
        _check_stack(table, command.stack, context.actor)
        player = replace(player, bought=player.bought + change)
        check_amount("A buy-in", player.bought)
        text = f"{player.name} starts with {counted(command.stack, 'chip')}."
        events.append(TableNote(text, "buy_in"))
    table = table.with_players(player)
    buy_ins.check_totals(table)
    if command.mine is not None and command.mine != (player.member == context.actor.id):
        context.actor.require_host("change whose seat this is")
        table = _linked(table, player.id if command.mine else None, context.actor.id)
        events += _note(f"The host {'plays' if command.mine else 'no longer plays'} {player.name}.")
    return Step(table, events)


def renamed(table: Table, member: Actor) -> Table:
    player = table.played_by(member.id)
    return table.with_players(replace(player, name=member.name)) if player else table


def _away(table: Table, player: Player) -> Step[Table]:
    if table.settings.tournament:
        text = f"{player.name} is absent: they still post, and fold in turn."
    else:
        text = f"{player.name} sits out{' after this hand' if table.play.hand else ''}."
    return Step(table.with_players(replace(player, sitting_out=True, posting=False)), _note(text))


def sit_out(table: Table, command: commands.SitOut, context: Context) -> Step[Table]:
    player = table.controlled(command.seat, context.actor)
    if player.sitting_out:
        raise Refusal(f"{player.name} is already sitting out.")
    return _away(table, player)


def sit_in(table: Table, command: commands.SitIn, context: Context) -> Step[Table]:
    player = table.controlled(command.seat, context.actor)
    back = replace(player, sitting_out=False, leaving=False, posting=command.post)
    if back == player:
        raise Refusal(f"{player.name} is already sitting in.")
    if command.post:
        text = f"{player.name} will post any missed blinds."
    elif player.sitting_out or player.leaving:
        text = f"{player.name} is back in the game."
    else:
        text = f"{player.name} will wait for the big blind."
    return Step(table.with_players(back), _note(text))


def bound_for(player: Player, seat: Seat, destination: Seat | None = None) -> Player:
    """In this seat for now, and in the destination (by default, still their own) after the hand."""
    destination = destination or player.next_seat
    return replace(player, seat=seat, moving_to=None if destination == seat else destination)


def may_move(table: Table, actor: Actor) -> bool:
    return actor.is_host or not (table.settings.tournament and table.started)


def change_seat(table: Table, command: commands.ChangeSeat, context: Context) -> Step[Table]:
    player = table.controlled(command.seat, context.actor)
    table.check_seat(command.to)
    other = next((each for each in table.players if each.next_seat == command.to), None)
    if other is player:
        raise Refusal(f"{player.name} already has seat {command.to}.")
    if not may_move(table, context.actor):
        raise Forbidden("Only the host can move players during a tournament.")
    moved = [bound_for(player, player.seat, command.to)]
    if other:
        context.actor.require_host(f"move {other.name} out of seat {command.to}")
        moved.append(bound_for(other, other.seat, player.next_seat))
    table = table.with_players(*moved)
    if table.play.hand:
        notes = [f"{each.name} will have seat {each.next_seat} after this hand." for each in moved]
        return Step(table, _note(" ".join(notes)))
    return Step(*between_hands(table, context.version))


def leaving_outcome(table: Table, player: Player) -> LeavingOutcome:
    if not table.started:
        return "cash_out" if player.corrected else "buy_in_cancelled"
    if table.settings.tournament:
        return "stays_absent" if table.chips(player) else "keeps_place"
    return "cash_out_after_hand" if table.play.hand else "cash_out"


def _leave(table: Table, player: Player, version: int) -> Step[Table]:
    if table.settings.tournament and table.started and table.chips(player):
        return _away(table, player)
    table = table.with_players(replace(player, leaving=True))
    if table.play.hand:
        return Step(table, _note(f"{player.name} will leave after this hand."))
    return Step(*between_hands(table, version))


def leave(table: Table, command: commands.LeaveTable, context: Context) -> Step[Table]:
    return _leave(table, table.controlled(command.seat, context.actor), context.version)


def dismiss(table: Table, command: Dismiss, context: Context) -> Step[Table]:
    player = table.played_by(command.member)
    table = _linked(table, None, command.member)
    if player is None or table.ended:
        return Step(table)
    return _leave(table, table.at(player.seat), context.version)


def reassign(table: Table, command: Reassign, _: Context) -> Step[Table]:
    for player in (*table.players, *table.former):
        if player.id == command.player:
            text = f"{player.name} now plays from another device."
            return Step(_linked(table, player.id, command.member), _note(text))
    raise NotFound("That player is not in this game.")


def _cash_out(table: Table, player: Player, version: int) -> tuple[Table, Told]:
    chips = table.chips(player)
    table = replace(table, players=tuple(each for each in table.players if each.id != player.id))
    gone = Player(player.id, player.name, player.member, player.seat, regular=player.regular)
    if not table.started and not player.corrected:
        # Nothing was played, so the buy-in is simply cancelled.
        former = (*table.former, gone) if player.regular else table.former
        return replace(table, former=former), TableNote(f"{player.name} leaves.", "seats")

    gone = replace(
        gone,
        bought=player.bought,
        cashed=player.cashed + chips,
        corrected=player.corrected,
        entries=player.entries,
        add_ons=player.add_ons,
    )
    records = table.play.records | {player.id: replace(table.record(player), last_seat=0)}
    left = "left the table" if table.settings.tournament else "cashed out"
    table = replace(
        table,
        play=replace(table.play, records=records),
        former=(*table.former, gone),
        undo_floor=version + 1,
        undo_floor_reason=f"{player.name} has {left} since, and undo cannot go back past that.",
    )
    text = f"{player.name} leaves with {counted(chips, 'chip')}."
    return table, TableNote(text, "cash_out")


def between_hands(table: Table, version: int) -> tuple[Table, list[Told]]:
    """Carry out the departures and moves that were waiting for a hand's end."""
    events: list[Told] = []
    for player in [each for each in table.players if each.leaving]:
        if table.settings.tournament and table.started and table.chips(player):
            # An undo or a re-entry has put them back in, and tournament chips cannot be cashed.
            table = table.with_players(replace(player, leaving=False, sitting_out=True))
        else:
            table, event = _cash_out(table, player, version)
            events.append(event)
    if moved := [bound_for(each, each.next_seat) for each in table.players if each.moving_to]:
        table = table.with_players(*moved)
        events += _note(" ".join(f"{each.name} moves to seat {each.seat}." for each in moved))
    return table, events
