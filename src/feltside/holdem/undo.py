"""Taking back steps of play, by putting an earlier `Play` back under today's table."""

from collections.abc import Sequence

from msgspec.structs import replace

from feltside.game import Command, Context, Step
from feltside.holdem import commands, seats
from feltside.holdem.events import HandEnded, StepUndone, Told
from feltside.holdem.state import Contender, Hand, Play, Table, UndoPoint
from feltside.refusal import Refusal, refuse


def step(
    before: Play, table: Table, events: Sequence[Told], what: str, context: Context
) -> Step[Table]:
    """A step of play, which can be taken back to `before`."""
    play = replace(table.play, last_step=UndoPoint(context.version, what))
    return Step(
        replace(table, play=play),
        events,
        new_decision=True,
        milestone=play.hand is None and any(isinstance(each, HandEnded) for each in events),
        checkpoint=before,
    )


def forget_older_hands(table: Table) -> Table:
    """As a hand starts, only the one before it stays within reach."""
    if table.play.first_version <= table.undo_floor:
        return table
    reason = "Undo reaches back through this hand and the last one only."
    return replace(table, undo_floor=table.play.first_version, undo_floor_reason=reason)


def why_not_undo(table: Table) -> str | None:
    if table.ended:
        return "The night has ended. Reopen it first."
    if table.play.last_step is None:
        return "There is nothing to undo."
    if table.play.last_step.version < table.undo_floor:
        return table.undo_floor_reason
    return None


def checkpoint_needed(table: Table, command: Command) -> int | None:
    if isinstance(command, commands.Undo) and table.play.last_step and not why_not_undo(table):
        return table.play.last_step.version
    return None


def _corrected_since(name: str) -> Refusal:
    return Refusal(
        f"A correction has since taken chips that {name} had in play. Reverse it first, then undo."
    )


def _resumed(table: Table, contender: Contender) -> Contender:
    """A correction survives, so chips that it took come off the stack behind."""
    player = table.at(contender.seat)
    short = max(contender.began_with - table.chips(player), 0)
    if short and short >= contender.stack:
        raise _corrected_since(player.name)
    return replace(
        contender,
        began_with=contender.began_with - short,
        stack=contender.stack - short,
        fold_ahead_by=None,
    )


def _back_in_hand(table: Table, hand: Hand) -> Table:
    """Seat everyone as the hand had them. Moves made since then wait for its end again."""
    places = {each.player: each.seat for each in hand.contenders}
    others = [player for player in table.players if player.id not in places]
    places |= {player.id: player.seat for player in others if player.seat not in places.values()}
    free = (seat for seat in range(1, table.settings.seats + 1) if seat not in places.values())
    table = table.with_players(
        *(seats.bound_for(player, places.get(player.id) or next(free)) for player in table.players)
    )
    hand = replace(hand, contenders=tuple(_resumed(table, each) for each in hand.contenders))
    return replace(table, play=replace(table.play, hand=hand))


def undo(table: Table, _: commands.Undo, context: Context) -> Step[Table]:
    context.actor.require_host("undo")
    refuse(why_not_undo(table))
    point = table.play.last_step
    if point is None or not isinstance(context.checkpoint, Play):
        raise Refusal("That step is no longer stored, so it cannot be undone.")
    table = replace(table, play=context.checkpoint)
    for player in table.players:
        if table.chips(player) < 0:
            raise _corrected_since(player.name)
    changes: list[Told] = []
    if table.play.hand:
        table = _back_in_hand(table, table.play.hand)
    else:
        table, changes = seats.between_hands(table, context.version)
    undone = StepUndone(f"The host takes back {point.what}.", point.version)
    return Step(table, [undone, *changes], new_decision=True, milestone=True)
