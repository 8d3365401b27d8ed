"""The players' turns: the hand does the betting, and this says who may act and what happened."""

from msgspec.structs import replace

from feltside.game import Actor, Context, Step
from feltside.poker.commands import table as commands
from feltside.poker.commands.games import FirstToAct
from feltside.poker.hand import legal
from feltside.poker.hand.betting import ActionTaken, Betting, StreetEnded
from feltside.poker.hand.payouts import Contest, PotPart
from feltside.poker.hand.pots import HandPot
from feltside.poker.hand.state import Hand, HandPlayer, Seat
from feltside.poker.handlers.hands.payout import hand_in_play, pay
from feltside.poker.handlers.hands.undo import undoable
from feltside.poker.log.events import (
    FirstNamed,
    PokerEvent,
    SeatActed,
    Stage,
    StreetBegan,
    unless_plain,
)
from feltside.poker.state import PokerState
from feltside.poker.table.ahead import follow_plans, why_not_call_ahead, without_spent_plans
from feltside.poker.table.state import Plan, PlayStep, SeatedPlayer
from feltside.refusal import Forbidden, Refusal, refuse


def is_absent(state: PokerState, seated: SeatedPlayer) -> bool:
    return seated.sitting_out and state.settings.tournament is not None


def betting_at(state: PokerState, hand: Hand) -> Betting:
    seats = state.table.seats
    return Betting(
        hand,
        [e.seat for e in seats if e.fold_ahead_by is not None or is_absent(state, e)],
        state.unit,
    )


def _event(state: PokerState, hand: Hand, what: ActionTaken | StreetEnded) -> PokerEvent:
    if isinstance(what, StreetEnded):
        game = unless_plain(hand.game)
        phase: Stage = what.next or "showdown"
        return StreetBegan(state.hand_number, phase, what.pot, what.street, game, hand.boards)
    seated = state.at(what.seat)
    absent = what.action == "fold" and seated.fold_ahead_by is None and is_absent(state, seated)
    amounts = (what.chips, what.stack, what.bet, what.pot)
    name = state.label(seated.player)
    return SeatActed(state.hand_number, what.seat, what.action, *amounts, name, absent)


def after_betting(
    state: PokerState, betting: Betting, context: Context
) -> tuple[PokerState, list[PokerEvent]]:
    """Those who acted ahead take their turns. The last player left wins with no showdown."""
    follow_plans(state.table, betting)
    state = replace(state, table=without_spent_plans(state.table, betting))
    hand, events = betting.hand, [_event(state, betting.hand, each) for each in betting.happened]
    for each in betting.happened:
        if isinstance(each, ActionTaken) and each.action in ("bet", "complete", "raise"):
            hand = replace(hand, last_bet=each.bet)
    if len(live := hand.still_in) > 1:
        return state.with_play(replace(state.table.play, hand=hand)), events
    pot = HandPot(None, hand.pot, (live[0].seat,))
    state, paid = pay(state, hand, [PotPart(pot, Contest(), pot.amount, pot.seats)], context)
    return state, events + paid


def _action_step(state: PokerState, betting: Betting, context: Context) -> Step[PokerState]:
    after, events = after_betting(state, betting, context)
    first = events[0]
    assert isinstance(first, SeatActed)
    amounts = (first.chips, first.bet, not first.stack)
    step = PlayStep("action", first.hand, first.name, first.action, *amounts, first.absent)
    return undoable(state, after, events, step, context)


def act(
    state: PokerState,
    command: commands.Fold | commands.Check | commands.Call | commands.Raise,
    context: Context,
) -> Step[PokerState]:
    hand = hand_in_play(state)
    if to_act := hand.to_act:
        state.controlled(to_act.seat, context.actor)
    betting = betting_at(state, hand)
    match command:
        case commands.Fold():
            betting.fold()
        case commands.Check():
            betting.check()
        case commands.Call():
            betting.call()
        case commands.Raise(to):
            betting.raise_to(to)
    return _action_step(state, betting, context)


def why_may_not_name_first(hand: Hand, actor: Actor, own: SeatedPlayer | None) -> Refusal | None:
    if actor.is_host or (own and hand.at(own.seat)):
        return None
    return Forbidden(
        "Only the host or a player in the hand can say who starts.", code="not_in_hand"
    )


def first_to_act(state: PokerState, command: FirstToAct, context: Context) -> Step[PokerState]:
    hand, actor = hand_in_play(state), context.actor
    refuse(why_may_not_name_first(hand, actor, state.seat_of_member(actor.id)))
    name, betting = state.name_at(command.seat), betting_at(state, hand)
    betting.name_first(command.seat)
    after, events = after_betting(state, betting, context)
    if not hand.on_first_street:
        events.insert(0, FirstNamed(state.hand_number, command.seat, name))
    return undoable(
        state, after, events, PlayStep("first_to_act", state.hand_number, name), context
    )


def check_around(state: PokerState, _: commands.CheckAround, context: Context) -> Step[PokerState]:
    context.actor.require_host("check for the whole table")
    betting = betting_at(state, hand_in_play(state))
    betting.check_around()
    after, events = after_betting(state, betting, context)
    return undoable(state, after, events, PlayStep("check_around", state.hand_number), context)


def _act_if_asked(state: PokerState, seat: Seat, context: Context) -> Step[PokerState]:
    """A plan, or an absence, takes effect at once if it is already that seat's turn."""
    if (hand := state.hand) and (to_act := hand.to_act) and to_act.seat == seat:
        betting = betting_at(state, hand)
        betting.fold_if_asked()
        follow_plans(state.table, betting)
        if betting.happened:
            return _action_step(state, betting, context)
    return Step(state)


def _deciding_later(
    state: PokerState, command: commands.FoldAhead | commands.ActAhead, context: Context
) -> tuple[SeatedPlayer, Hand, HandPlayer]:
    seated, player = state.controlled(command.seat, context.actor)
    hand = hand_in_play(state)
    if command.hand != state.hand_number:
        message = f"That was meant for another hand. This is hand {state.hand_number}."
        raise Refusal(message, code="another_hand")
    dealt = hand.at(seated.seat)
    if dealt is None or not legal.can_fold_ahead(hand, dealt):
        raise Refusal(f"{player.name} has no decision left in this hand.", code="no_decision_left")
    return seated, hand, dealt


def fold_ahead(
    state: PokerState, command: commands.FoldAhead, context: Context
) -> Step[PokerState]:
    seated, _, _ = _deciding_later(state, command, context)
    if command.fold:
        seated = replace(seated, fold_ahead_by=context.actor.id, ahead=None)
    else:
        seated = replace(seated, fold_ahead_by=None)
    return _act_if_asked(state.seating(seated), seated.seat, context)


def act_ahead(state: PokerState, command: commands.ActAhead, context: Context) -> Step[PokerState]:
    seated, hand, dealt = _deciding_later(state, command, context)
    if command.action and command.street != hand.street:
        raise Refusal("That was meant for the last round of betting.", code="another_street")
    if command.action == "call":
        if (owed := legal.to_call(hand, dealt)) != command.to_call:
            raise Refusal(f"It is now {state.unit.show(owed)} to call.", code="price_changed")
        refuse(why_not_call_ahead(hand, dealt))
    plan = Plan(command.action, hand.current_bet) if command.action else None
    state = state.seating(replace(seated, fold_ahead_by=None, ahead=plan))
    return _act_if_asked(state, seated.seat, context)


def fold_if_absent(step: Step[PokerState], seat: Seat, context: Context) -> Step[PokerState]:
    """Follow a step that may have made the player to act absent."""
    folded = _act_if_asked(step.state, seat, context)
    return replace(folded, events=[*step.events, *folded.events]) if folded.events else step
