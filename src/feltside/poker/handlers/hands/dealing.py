"""Starting a hand."""

from msgspec.structs import replace

from feltside.game import Actor, Context, Step
from feltside.poker.commands import table as commands
from feltside.poker.hand.state import Hand
from feltside.poker.handlers import clock
from feltside.poker.handlers.hands import next_hand, play
from feltside.poker.handlers.hands.payout import why_not_at_table
from feltside.poker.handlers.hands.undo import forget_older_hands, undoable
from feltside.poker.handlers.leaving import seat_note
from feltside.poker.log.events import DealtIn, HandStarted, HoldemPositions, unless_plain
from feltside.poker.state import PokerState
from feltside.poker.table.button import Lineup
from feltside.poker.table.state import PlayStep, SeatedPlayer
from feltside.refusal import Forbidden, Refusal, refuse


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
    return next_hand.why_not_game(state, next_hand.next_game(state))


def _started(state: PokerState, hand: Hand) -> HandStarted:
    return HandStarted(
        state.hand_number,
        HoldemPositions.of(hand.positions),
        hand.stakes,
        tuple(DealtIn(e.seat, state.player(state.at(e.seat)).name, e.stack) for e in hand.players),
        unless_plain(hand.game),
        hand.bomb_pot,
        hand.double_board,
    )


def start_hand(
    before: PokerState, command: commands.StartHand, context: Context
) -> Step[PokerState]:
    refuse(why_may_not_start(before, context.actor, before.seat_of_member(context.actor.id)))
    state, levels = clock.run(before, context.now)
    if state.hand is None:
        state = next_hand.with_wishes(state, command, context.actor)
    lineup = next_hand.next_lineup(state)
    refuse(why_not_start(state, lineup))
    assert lineup is not None

    hand = next_hand.hand_to_deal(state, lineup)
    straddles = next_hand.asked_straddles(state, lineup)
    missed, dead = next_hand.missed_and_dead(state, lineup)
    dealt_to = tuple(each.player for each in lineup.players)
    state = forget_older_hands(state).with_play(
        replace(
            state.table.play,
            hand=hand,
            dealt_to=dealt_to,
            first_version=context.version,
            next_hand=None,
        )
    )
    for player in map(state.player, lineup.players):
        if not player.account.played:
            state = state.with_account(player.id, replace(player.account, played=True))
    started = _started(state, hand)

    betting = play.betting_at(state, hand)
    if hand.game.rules.upcards:
        betting.post_antes(dead)
    elif hand.bomb_pot:
        betting.post_bomb_pot(dead)
    else:
        betting.post_blinds(missed, dead, straddles)
    state, events = play.after_betting(state, betting, context)
    step = PlayStep("deal", started.hand)
    dealt = undoable(before, state, [*levels, started, *events], step, context)
    return replace(dealt, forget_checkpoints_before=state.table.undo_floor)


def place_button(
    state: PokerState, command: commands.PlaceButton, context: Context
) -> Step[PokerState]:
    context.actor.require_host("place the button")
    state.check_between_hands("place the button")
    seated = state.at(command.seat)
    state = state.with_play(replace(state.table.play, placed_button=seated.seat))
    return Step(state, [seat_note(state, seated, "given_button")])
