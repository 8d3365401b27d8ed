"""Starting a hand."""

from msgspec.structs import replace

from feltside.game import Actor, Context, Step
from feltside.poker.commands import table as commands
from feltside.poker.hand.betting import new_hand
from feltside.poker.handlers import clock, play
from feltside.poker.handlers.leaving import seat_note
from feltside.poker.handlers.payout import why_not_at_table
from feltside.poker.handlers.undo import forget_older_hands, undoable
from feltside.poker.log.events import DealtIn, HandStarted, HoldemPositions
from feltside.poker.state import PokerState
from feltside.poker.table import button
from feltside.poker.table.button import Lineup
from feltside.poker.table.state import PlayStep, SeatedPlayer
from feltside.refusal import Forbidden, Refusal, refuse


def posts_missed_blinds(state: PokerState) -> bool:
    return state.settings.missed_blinds == "post" and state.settings.tournament is None


def next_lineup(state: PokerState) -> Lineup | None:
    # In a tournament nobody can sit a hand out.
    all_play = state.settings.tournament is not None
    ready = [
        e for e in state.table.seats if state.chips(e.player) and (all_play or not e.sitting_out)
    ]
    return button.next_lineup(state.table, ready, post_missed=posts_missed_blinds(state))


def why_may_not_start(
    state: PokerState, actor: Actor, seated: SeatedPlayer | None
) -> Refusal | None:
    if not actor.is_host and not state.started:
        return Forbidden("Only the host can start the game.", code="host_only")
    return why_not_at_table(actor, seated, "start a hand")


def why_not_start(state: PokerState, lineup: Lineup | None) -> Refusal | None:
    if state.night.ended:
        return Refusal("The night has ended.", code="night_ended")
    if state.hand:
        return Refusal("A hand is being played.", code="hand_in_play")
    if lineup is None:
        return Refusal("A hand needs two players with chips.", code="too_few_players")
    if all(play.is_absent(state, each) for each in lineup.players):
        return Refusal("Everyone with chips is absent.", code="everyone_absent")
    if clock.on_break(state):
        return Refusal("It is the break. The host can skip it.", code="on_break")
    return None


def start_hand(before: PokerState, _: commands.StartHand, context: Context) -> Step[PokerState]:
    refuse(why_may_not_start(before, context.actor, before.seat_of_member(context.actor.id)))
    state, levels = clock.run(before, context.now)
    lineup = next_lineup(state)
    refuse(why_not_start(state, lineup))
    assert lineup is not None

    stacks = {each.seat: state.chips(each.player) for each in lineup.players}
    hand = new_hand(stacks, lineup.positions, clock.next_stakes(state))
    dealt_to = tuple(each.player for each in lineup.players)
    state = forget_older_hands(state).with_play(
        replace(state.table.play, hand=hand, dealt_to=dealt_to, first_version=context.version)
    )
    for player in map(state.player, lineup.players):
        if not player.account.played:
            state = state.with_account(player.id, replace(player.account, played=True))
    dealt = tuple(DealtIn(e.seat, state.player(e).name, stacks[e.seat]) for e in lineup.players)
    number = state.hand_number
    started = HandStarted(number, HoldemPositions.of(hand.positions), hand.stakes, dealt)

    betting = play.betting_at(state, hand)
    missed = {each.seat: button.missed_blinds(state.table, each) for each in lineup.posting}
    betting.post_blinds(missed, [e.seat for e in lineup.players if play.is_absent(state, e)])
    state, events = play.after_betting(state, betting, context)
    step = undoable(before, state, [*levels, started, *events], PlayStep("deal", number), context)
    return replace(step, forget_checkpoints_before=state.table.undo_floor)


def place_button(
    state: PokerState, command: commands.PlaceButton, context: Context
) -> Step[PokerState]:
    context.actor.require_host("place the button")
    state.check_between_hands("place the button")
    seated = state.at(command.seat)
    state = state.with_play(replace(state.table.play, placed_button=seated.seat))
    return Step(state, [seat_note(state, seated, "given_button")])
