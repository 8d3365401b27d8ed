"""Taking back steps of play, by putting an earlier `UndoableState` back under today's table."""

from collections.abc import Sequence

from msgspec.structs import replace

from feltside.game import Command, Context, Step
from feltside.poker import commands
from feltside.poker.hand.state import Hand, HandPlayer
from feltside.poker.handlers.leaving import between_hands
from feltside.poker.log.events import HandEnded, PokerEvent, StepUndone
from feltside.poker.state import PokerState
from feltside.poker.table.state import PlayStep, UndoableState, UndoPoint
from feltside.refusal import Refusal, refuse


def undoable(
    before: PokerState,
    after: PokerState,
    events: Sequence[PokerEvent],
    step: PlayStep,
    context: Context,
) -> Step[PokerState]:
    """A step of play, which can be taken back."""
    play = replace(after.table.play, last_step=UndoPoint(context.version, step))
    return Step(
        after.with_play(play),
        events,
        new_decision=True,
        milestone=play.hand is None and any(isinstance(each, HandEnded) for each in events),
        checkpoint=before.table.play,
    )


def forget_older_hands(state: PokerState) -> PokerState:
    """As a hand starts, only the one before it stays within reach."""
    table = state.table
    if table.play.first_version <= table.undo_floor:
        return state
    table = replace(table, undo_floor=table.play.first_version, undo_stopped_by=None)
    return replace(state, table=table)


def why_not_undo(state: PokerState) -> Refusal | None:
    table = state.table
    if state.night.ended:
        return Refusal("The night has ended. Reopen it first.", code="night_ended")
    if table.play.last_step is None:
        return Refusal("There is nothing to undo.", code="nothing_to_undo")
    if table.play.last_step.version >= table.undo_floor:
        return None
    if player := state.night.players.get(table.undo_stopped_by or 0):
        left = "left the table" if state.settings.tournament else "cashed out"
        message = f"{player.name} has {left} since, and undo cannot go back past that."
        return Refusal(message, code="past_a_departure")
    return Refusal(
        "Undo reaches back through this hand and the last one only.", code="too_far_back"
    )


def checkpoint_needed(state: PokerState, command: Command) -> int | None:
    last_step = state.table.play.last_step
    if isinstance(command, commands.Undo) and last_step and not why_not_undo(state):
        return last_step.version
    return None


def _corrected_since(name: str) -> Refusal:
    return Refusal(
        f"A correction has since taken chips that {name} had in play. Reverse it first, then undo.",
        code="corrected_since",
    )


def _resumed(state: PokerState, dealt: HandPlayer) -> HandPlayer:
    """A correction survives, so chips that it took come off the stack behind."""
    short = max(dealt.starting_stack - state.chips(state.at(dealt.seat).player), 0)
    if short and short >= dealt.stack:
        raise _corrected_since(state.name_at(dealt.seat))
    return replace(dealt, starting_stack=dealt.starting_stack - short, stack=dealt.stack - short)


def _back_in_hand(state: PokerState, hand: Hand) -> PokerState:
    """Seat everyone as the hand had them. Moves made since then wait for its end again."""
    play, seats = state.table.play, state.table.seats
    places = {player: each.seat for player, each in zip(play.dealt_to, hand.players, strict=True)}
    others = [each for each in seats if each.player not in places]
    places |= {each.player: each.seat for each in others if each.seat not in places.values()}
    free = (seat for seat in range(1, state.settings.seats + 1) if seat not in places.values())
    state = state.seating(*(each.in_seat(places.get(each.player) or next(free)) for each in seats))
    hand = replace(hand, players=tuple(_resumed(state, each) for each in hand.players))
    return state.with_play(replace(play, hand=hand))


def undo(state: PokerState, _: commands.Undo, context: Context) -> Step[PokerState]:
    context.actor.require_host("undo")
    refuse(why_not_undo(state))
    point = state.table.play.last_step
    if point is None or not isinstance(context.checkpoint, UndoableState):
        raise Refusal("That step is no longer stored, so it cannot be undone.", code="too_far_back")
    state = replace(
        state, table=replace(state.table.without_folds_ahead(), play=context.checkpoint)
    )
    for seated in state.table.seats:
        if state.chips(seated.player) < 0:
            raise _corrected_since(state.player(seated).name)
    changes: list[PokerEvent] = []
    if state.hand:
        state = _back_in_hand(state, state.hand)
    else:
        state, changes = between_hands(state, context.version)
    undone = StepUndone(point.version, point.step)
    return Step(state, [undone, *changes], new_decision=True, milestone=True)
