"""Taking back steps of play, by putting an earlier `UndoableState` back under today's table."""

from collections.abc import Sequence

from msgspec.structs import replace

from feltside.game import Command, Context, PlayerId, Step
from feltside.poker.amounts import Chips
from feltside.poker.commands import table as commands
from feltside.poker.hand.state import Hand
from feltside.poker.handlers.clock import with_clock
from feltside.poker.handlers.leaving import between_hands, seat_note
from feltside.poker.log import facts
from feltside.poker.log.events import HandEnded, PokerEvent, SeatActed, StepUndone, note
from feltside.poker.state import PokerState
from feltside.poker.table.reseating import as_dealt
from feltside.poker.table.state import (
    NO_RESULTS,
    PlayStep,
    SeatedPlayer,
    Table,
    UndoableState,
    UndoPoint,
)
from feltside.poker.tournament.clock import Clock
from feltside.refusal import Refusal, refuse


def _needs(earlier: UndoableState, now: UndoableState) -> dict[PlayerId, Chips]:
    """The least bank balance with which each player concerned can go back to `earlier`."""

    def won(player: PlayerId) -> Chips:
        return earlier.results.get(player, NO_RESULTS).won

    needs = {player: -won(player) for player, e in now.results.items() if e.won != won(player)}
    for player, dealt in zip(
        earlier.dealt_to, earlier.hand.players if earlier.hand else (), strict=True
    ):
        # What they had put in, and a chip behind unless they were all-in.
        needs[player] = dealt.starting_stack - max(dealt.stack - 1, 0) - won(player)
    return needs


def undoable(
    before: PokerState,
    after: PokerState,
    events: Sequence[PokerEvent],
    step: PlayStep,
    context: Context,
) -> Step[PokerState]:
    """A step of play, which can be taken back."""
    play = after.table.play
    # Any other step only puts more chips in, so what covers the hand after it covers it before.
    gave_back = play.hand is None or any(
        isinstance(e, SeatActed) and e.action == "returned" for e in events
    )
    point = UndoPoint(context.version, step, _needs(before.table.play, play) if gave_back else None)
    return Step(
        after.with_play(replace(play, last_step=point)),
        events,
        new_decision=True,
        milestone=play.hand is None and any(isinstance(each, HandEnded) for each in events),
        checkpoint=before.table.play,
    )


def forget_older_hands(state: PokerState) -> PokerState:
    """As a hand starts, only the last one that was paid stays within reach."""
    table = state.table
    floor = max(table.undo_floor, table.play.last_paid_from)
    departures = tuple(each for each in table.departures if each.version >= floor)
    return replace(state, table=replace(table, undo_floor=floor, departures=departures))


def _cashed_since(state: PokerState, player: PlayerId, version: int) -> Chips:
    since = [e.chips for e in state.table.departures if e.player == player and e.version >= version]
    return min(sum(since), state.night.players[player].account.cashed) if since else 0


def _why_short(state: PokerState, needs: dict[PlayerId, Chips], version: int) -> Refusal | None:
    for id_, least in needs.items():
        player = state.night.players[id_]
        balance = player.account.balance
        if balance < least and balance + _cashed_since(state, id_, version) < least:
            return Refusal(
                f"A correction has since taken chips that {player.name} had in play. "
                "Reverse it first, then undo.",
                code="corrected_since",
            )
    return None


def why_not_undo(state: PokerState) -> Refusal | None:
    if state.night.ended:
        return Refusal("The night has ended. Reopen it first.", code="night_ended")
    if (point := state.table.play.last_step) is None:
        return Refusal("There is nothing to undo.", code="nothing_to_undo")
    if any(point.version < each.undo_floor for each in state.night.merges):
        return Refusal("Undo cannot go back past a merge of two players.", code="past_a_merge")
    if point.version < state.table.undo_floor:
        return Refusal(
            "Undo reaches back through this hand and the last one only.", code="too_far_back"
        )
    return _why_short(state, point.needs, point.version) if point.needs else None


def checkpoint_needed(state: PokerState, command: Command) -> int | None:
    last_step = state.table.play.last_step
    if isinstance(command, commands.Undo) and last_step and not why_not_undo(state):
        return last_step.version
    return None


def _having_returned(table: Table, player: PlayerId, bought_before: Chips) -> Table:
    def marked(seats: tuple[SeatedPlayer, ...]) -> tuple[SeatedPlayer, ...]:
        return tuple(
            replace(each, bought_before_return=bought_before)
            if each.player == player and each.bought_before_return is None
            else each
            for each in seats
        )

    return replace(table, seats=marked(table.seats), waiting=marked(table.waiting))


def _bring_back(
    state: PokerState, id_: PlayerId, version: int
) -> tuple[PokerState, list[PokerEvent]]:
    """Reverses what they have cashed out since. They will cash out again when the hand ends."""
    table, player, chips = state.table, state.night.players[id_], _cashed_since(state, id_, version)
    kept = tuple(each for each in table.departures if each.player != id_ or each.version < version)
    if kept == table.departures:
        return state, []
    if id_ in table.last_seats:
        back = SeatedPlayer(id_, table.last_seats[id_], leaving=True)
        table = replace(table.forgetting(id_), waiting=(*table.waiting, back))
    elif not state.settings.tournament:
        table = _having_returned(table, id_, player.account.bought - state.chips(id_))
    state = replace(state, table=replace(table, departures=kept))
    state = state.with_account(id_, player.account.cash_out(-chips))
    return state, [note(facts.CashOutUndone(id_, player.name, chips))]


def _back_in_hand(state: PokerState, hand: Hand) -> tuple[PokerState, list[PokerEvent]]:
    play, before = state.table.play, state.table
    players = []
    for player, dealt in zip(play.dealt_to, hand.players, strict=True):
        # A correction survives, so chips that it took come off the stack behind.
        short = max(dealt.starting_stack - state.chips(player), 0)
        players.append(
            replace(dealt, starting_stack=dealt.starting_stack - short, stack=dealt.stack - short)
        )
    seats = {player: each.seat for player, each in zip(play.dealt_to, players, strict=True)}
    table = as_dealt(before, seats, state.settings.seats)
    state = replace(
        state, table=replace(table, play=replace(play, hand=replace(hand, players=tuple(players))))
    )
    displaced = [each for each in table.waiting if before.seat_of(each.player)]
    return state, [seat_note(state, each, "waits_for_seat") for each in displaced]


def undo(state: PokerState, _: commands.Undo, context: Context) -> Step[PokerState]:
    context.actor.require_host("undo")
    refuse(why_not_undo(state))
    point, earlier = state.table.play.last_step, context.checkpoint
    if point is None or not isinstance(earlier, UndoableState):
        raise Refusal("That step is no longer stored, so it cannot be undone.", code="too_far_back")
    # Steps of format 1 did not note what they need.
    refuse(_why_short(state, needs := _needs(earlier, state.table.play), point.version))
    events: list[PokerEvent] = [StepUndone(point.version, point.step)]
    for player in needs:
        state, reversed_ = _bring_back(state, player, point.version)
        events += reversed_
    state = replace(state, table=replace(state.table.without_plans(), play=earlier))
    if not state.started:
        state = with_clock(state, Clock())
    if earlier.hand:
        state, changes = _back_in_hand(state, earlier.hand)
    else:
        state, changes = between_hands(state, context.version)
    return Step(state, events + changes, new_decision=True, milestone=True)
