"""Which handler each command goes to."""

from collections.abc import Callable
from typing import Any, Final

from msgspec.structs import replace

from feltside.game import (
    Command,
    Context,
    Dismiss,
    Event,
    Merge,
    Outage,
    Reassign,
    Recall,
    RenamePlayer,
    Step,
    TimeUp,
    Unmerge,
)
from feltside.poker.commands import money as money_commands
from feltside.poker.commands import real_chips as real
from feltside.poker.commands import table as commands
from feltside.poker.commands.games import FirstToAct, PlanHand, RunIt
from feltside.poker.hand.state import SeatRefusal
from feltside.poker.handlers import (
    buy_ins,
    clock,
    corrections,
    ending,
    leaving,
    merging,
    money,
    seating,
    settings,
)
from feltside.poker.handlers.hands import dealing, next_hand, payout, play, shortcuts, undo
from feltside.poker.handlers.real_chips import buying, counting, floor, knock_outs
from feltside.poker.handlers.real_chips import merging as real_merging
from feltside.poker.log.events import TableNote
from feltside.poker.log.fact import PlayerFact
from feltside.poker.state import PokerState
from feltside.refusal import Refusal

Handlers = dict[type[Command], Callable[[PokerState, Any, Context], Step[PokerState]]]


def _sit_out(state: PokerState, command: commands.SitOut, context: Context) -> Step[PokerState]:
    return play.fold_if_absent(leaving.sit_out(state, command, context), command.seat, context)


def _leave(state: PokerState, command: commands.LeaveTable, context: Context) -> Step[PokerState]:
    return play.fold_if_absent(leaving.leave(state, command, context), command.seat, context)


def _dismiss(state: PokerState, command: Dismiss, context: Context) -> Step[PokerState]:
    seated, step = state.seat_of_member(command.member), leaving.dismiss(state, command, context)
    return play.fold_if_absent(step, seated.seat, context) if seated else step


_ON_SCREEN: Final[Handlers] = {
    commands.SitDown: seating.sit,
    commands.EditSeat: seating.edit_seat,
    commands.SitOut: _sit_out,
    commands.SitIn: leaving.sit_in,
    commands.ChangeSeat: seating.change_seat,
    commands.LeaveTable: _leave,
    commands.PlaceButton: dealing.place_button,
    commands.StartHand: dealing.start_hand,
    PlanHand: next_hand.plan_hand,
    FirstToAct: play.first_to_act,
    commands.Fold: play.act,
    commands.Check: play.act,
    commands.Call: play.act,
    commands.Raise: play.act,
    commands.CheckAround: play.check_around,
    commands.CheckTo: shortcuts.check_to,
    commands.FoldTo: shortcuts.fold_to,
    commands.CallAround: shortcuts.answer_around,
    commands.FoldAround: shortcuts.answer_around,
    commands.FoldAhead: play.fold_ahead,
    commands.ActAhead: play.act_ahead,
    RunIt: payout.run_it,
    commands.ShowCards: payout.show_cards,
    commands.Award: shortcuts.award,
    commands.AwardPots: shortcuts.award,
    commands.VoidHand: payout.void_hand,
    commands.Undo: undo.undo,
    commands.Rebuy: buy_ins.rebuy,
    commands.RequestChips: buy_ins.request_chips,
    commands.AnswerRequest: buy_ins.answer_request,
    commands.TransferChips: corrections.transfer_chips,
    commands.AmendBuyIn: corrections.amend_buy_in,
    commands.RefundPurchase: corrections.refund,
    commands.CorrectCashOut: corrections.correct_cash_out,
    commands.CancelEntry: corrections.cancel_entry,
}
_REAL_CHIPS: Final[Handlers] = {
    real.AddPlayer: buying.add_player,
    real.BuyChips: buying.buy_chips,
    real.CashOut: buying.cash_out,
    real.AnswerEntry: buying.answer_entry,
    real.CorrectEntry: buying.correct_entry,
    real.TakeBackEntry: buying.take_back_entry,
    real.ShareDifference: counting.share_difference,
    real.KnockOut: knock_outs.knock_out,
    real.CorrectKnockOut: knock_outs.correct_knock_out,
    real.TakeBackKnockOut: knock_outs.take_back_knock_out,
    real.StartClock: floor.start_clock,
    real.DrawSeats: floor.draw_seats,
    real.BalanceTables: floor.balance_tables,
    real.MovePlayer: floor.move_player,
    real.BreakTable: floor.break_table,
    real.SetFloor: floor.set_floor,
}
_ANY_NIGHT: Final[Handlers] = {
    commands.ChangeHoldemSettings: settings.change_settings,
    commands.PauseClock: clock.pause,
    commands.ResumeClock: clock.resume,
    commands.SetLevel: clock.set_level,
    commands.AgreeDeal: ending.agree_deal,
    commands.EndNight: ending.end_night,
    commands.ReopenNight: ending.reopen_night,
}
_MONEY: Final[Handlers] = {
    money_commands.AddExpense: money.add_expense,
    money_commands.AddPayment: money.add_payment,
    money_commands.TakeBackMoney: money.take_back,
    money_commands.SetSettling: money.set_settling,
    money_commands.NetDebts: money.net_debts,
    money_commands.TickPayment: money.tick_payment,
}
_FROM_ROOM: Final[Handlers] = {
    TimeUp: clock.time_up,
    Outage: clock.outage,
    Reassign: seating.reassign,
    Dismiss: _dismiss,
    RenamePlayer: seating.rename,
    Recall: seating.recall,
    Merge: merging.merge,
    Unmerge: merging.unmerge,
}

MEMBER_COMMANDS: Final = (*_ON_SCREEN, *_REAL_CHIPS, *_ANY_NIGHT, *_MONEY)
_WITH_CHIPS_ON_SCREEN: Final = _ON_SCREEN | _ANY_NIGHT | _MONEY | _FROM_ROOM
_WITH_REAL_CHIPS: Final[Handlers] = {
    **_REAL_CHIPS,
    **_ANY_NIGHT,
    **_MONEY,
    **_FROM_ROOM,
    Merge: real_merging.merge,
    Unmerge: real_merging.unmerge,
}
_AFTER_THE_END: Final = {commands.ReopenNight, commands.ChangeHoldemSettings, *_MONEY, *_FROM_ROOM}


def _readable(event: Event, state: PokerState) -> Event:
    """With what its sentence will need, since that is made without the state."""
    if isinstance(event, TableNote) and isinstance(fact := event.fact, PlayerFact):
        label = state.labels().get(fact.player, fact.name)
        event = replace(event, fact=replace(fact, name=label))
    return replace(event, unit=state.unit) if state.settings.in_money else event


def apply(state: PokerState, command: Command, context: Context) -> Step[PokerState]:
    if state.night.ended and type(command) not in _AFTER_THE_END:
        raise Refusal("The night has ended. The host can reopen it.", code="night_ended")
    real_chips = state.settings.real_chips
    handler = (_WITH_REAL_CHIPS if real_chips else _WITH_CHIPS_ON_SCREEN).get(type(command))
    if handler is None:
        chips = "real chips" if real_chips else "its chips on screen"
        raise Refusal(f"That is not for a night with {chips}.", code="wrong_kind_of_chips")
    try:
        step = handler(state, command, context)
    except SeatRefusal as refusal:
        raise refusal.naming(state.name_at(refusal.seat)) from None
    return replace(step, events=[_readable(event, step.state) for event in step.events])
