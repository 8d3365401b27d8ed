"""Several steps of play as one command, which one undo takes back."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from feltside.game import Context, Step
from feltside.poker.commands import table as commands
from feltside.poker.hand.betting import Betting
from feltside.poker.hand.state import Hand, Seat, SeatRefusal
from feltside.poker.handlers.hands import dealing, payout, play
from feltside.poker.handlers.hands.undo import undoable
from feltside.poker.state import PokerState
from feltside.poker.table import several
from feltside.poker.table.ahead import follow_plans
from feltside.poker.table.state import PlayStep
from feltside.refusal import Refusal


def _betting_hand(state: PokerState, context: Context, doing: str) -> Hand:
    context.actor.require_host(f"{doing} for several players")
    hand = payout.hand_in_play(state)
    if hand.to_act is None:
        raise Refusal("It is nobody’s turn.", code="betting_over")
    return hand


def _in_turn(
    state: PokerState,
    seats: Iterable[Seat],
    action: Callable[[Betting], None],
    step: PlayStep,
    context: Context,
) -> Step[PokerState]:
    """Whoever has acted ahead does as they said, and is passed over."""
    hand = payout.hand_in_play(state)
    betting = play.betting_at(state, hand)
    for seat in seats:
        player = betting.hand.to_act
        if player and player.seat == seat and betting.hand.street == hand.street:
            action(betting)
            follow_plans(state.table, betting)
    after, events = play.after_betting(state, betting, context)
    return undoable(state, after, events, step, context)


def _before(hand: Hand, seat: Seat) -> list[Seat]:
    seats = [each.seat for each in several.yet_to_act(hand)]
    return seats[: seats.index(seat)]


def fold_to(state: PokerState, command: commands.FoldTo, context: Context) -> Step[PokerState]:
    hand, name = _betting_hand(state, context, "fold"), state.name_at(command.seat)
    if command.seat not in several.can_fold_to(hand):
        raise SeatRefusal(
            command.seat, "is not next after any run of folds.", code="cannot_skip_to"
        )
    step = PlayStep("fold_to", state.hand_number, name)
    return _in_turn(state, _before(hand, command.seat), Betting.fold, step, context)


def check_to(state: PokerState, command: commands.CheckTo, context: Context) -> Step[PokerState]:
    hand, name = _betting_hand(state, context, "check"), state.name_at(command.seat)
    if command.seat not in several.can_check_to(hand):
        predicate = "is not next after any run of checks."
        raise SeatRefusal(command.seat, predicate, code="cannot_skip_to")
    step = PlayStep("check_to", state.hand_number, name)
    return _in_turn(state, _before(hand, command.seat), Betting.check, step, context)


def answer_around(
    state: PokerState, command: commands.CallAround | commands.FoldAround, context: Context
) -> Step[PokerState]:
    calling = isinstance(command, commands.CallAround)
    hand = _betting_hand(state, context, "call" if calling else "fold")
    if not (seats := [each.seat for each in several.to_answer(hand)]):
        raise Refusal("There is no bet to answer.", code="nothing_to_call")
    step = PlayStep("call_around" if calling else "fold_around", state.hand_number)
    return _in_turn(state, seats, Betting.call if calling else Betting.fold, step, context)


def award(
    state: PokerState, command: commands.Award | commands.AwardPots, context: Context
) -> Step[PokerState]:
    """Pays, and deals too if asked. When no hand can follow, the payout stands alone."""
    paid = payout.award(state, command, context)
    if not command.deal:
        return paid
    try:
        dealt = dealing.start_hand(paid.state, commands.StartHand(), context)
    except Refusal:
        return paid
    # The history finds a hand by the version that ended it, so no version may end two.
    if dealt.state.hand is None:
        return paid
    point = paid.state.table.play.last_step
    assert point is not None
    point = replace(point, step=replace(point.step, kind="payout_and_deal"))
    return replace(
        paid,
        state=dealt.state.with_play(replace(dealt.state.table.play, last_step=point)),
        events=[*paid.events, *dealt.events],
        forget_checkpoints_before=dealt.forget_checkpoints_before,
    )
