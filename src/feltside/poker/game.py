"""Poker as a room sees it. On the wire the game is called ``holdem``."""

from collections.abc import Callable, Sequence
from typing import Any, Final, get_args

from feltside.game import (
    Command,
    Context,
    Dismiss,
    Game,
    Identity,
    Merge,
    Outage,
    Presence,
    Reassign,
    Recall,
    Record,
    RenamePlayer,
    Step,
    TimeUp,
    Unmerge,
)
from feltside.poker import commands
from feltside.poker.hand.state import SeatRefusal
from feltside.poker.handlers import (
    buy_ins,
    clock,
    corrections,
    dealing,
    ending,
    leaving,
    merging,
    opening,
    payout,
    play,
    seating,
    settings,
    undo,
)
from feltside.poker.log.events import HoldemEvent
from feltside.poker.log.sentences import with_words
from feltside.poker.records.people import absentees, nights_in
from feltside.poker.records.results import NightResults, final_results
from feltside.poker.settings import HoldemSettings
from feltside.poker.state import PokerState
from feltside.poker.table.state import UndoableState
from feltside.poker.upgrade import upgrade
from feltside.poker.views.own_view import own_view
from feltside.poker.views.table_view import table_view
from feltside.poker.views.types import HoldemOwnView, HoldemTableView
from feltside.refusal import Refusal

Handler = Callable[[PokerState, Any, Context], Step[PokerState]]


def _sit_out(state: PokerState, command: commands.SitOut, context: Context) -> Step[PokerState]:
    return play.fold_if_absent(leaving.sit_out(state, command, context), command.seat, context)


def _leave(state: PokerState, command: commands.LeaveTable, context: Context) -> Step[PokerState]:
    return play.fold_if_absent(leaving.leave(state, command, context), command.seat, context)


def _dismiss(state: PokerState, command: Dismiss, context: Context) -> Step[PokerState]:
    seated, step = state.seat_of_member(command.member), leaving.dismiss(state, command, context)
    return play.fold_if_absent(step, seated.seat, context) if seated else step


_FROM_MEMBERS: Final[dict[type[Command], Handler]] = {
    commands.SitDown: seating.sit,
    commands.EditSeat: seating.edit_seat,
    commands.SitOut: _sit_out,
    commands.SitIn: leaving.sit_in,
    commands.ChangeSeat: seating.change_seat,
    commands.LeaveTable: _leave,
    commands.PlaceButton: dealing.place_button,
    commands.StartHand: dealing.start_hand,
    commands.Fold: play.act,
    commands.Check: play.act,
    commands.Call: play.act,
    commands.Raise: play.act,
    commands.CheckAround: play.check_around,
    commands.FoldAhead: play.fold_ahead,
    commands.ShowCards: payout.show_cards,
    commands.Award: payout.award,
    commands.AwardPots: payout.award,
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
    commands.ChangeHoldemSettings: settings.change_settings,
    commands.PauseClock: clock.pause,
    commands.ResumeClock: clock.resume,
    commands.SetLevel: clock.set_level,
    commands.AgreeDeal: ending.agree_deal,
    commands.EndNight: ending.end_night,
    commands.ReopenNight: ending.reopen_night,
}
_FROM_ROOM: Final[dict[type[Command], Handler]] = {
    TimeUp: clock.time_up,
    Outage: clock.outage,
    Reassign: seating.reassign,
    Dismiss: _dismiss,
    RenamePlayer: seating.rename,
    Recall: seating.recall,
    Merge: merging.merge,
    Unmerge: merging.unmerge,
}
_HANDLERS: Final = _FROM_MEMBERS | _FROM_ROOM
_AFTER_THE_END: Final = {commands.ReopenNight, commands.ChangeHoldemSettings, *_FROM_ROOM}


def apply(state: PokerState, command: Command, context: Context) -> Step[PokerState]:
    if state.night.ended and type(command) not in _AFTER_THE_END:
        raise Refusal("The night has ended. The host can reopen it.", code="night_ended")
    try:
        return _HANDLERS[type(command)](state, command, context)
    except SeatRefusal as refusal:
        raise refusal.naming(state.name_at(refusal.seat)) from None


def _identities(state: PokerState) -> list[Identity]:
    players, away = state.night.players, state.table.last_seats
    found = []
    for id_, label in state.labels().items():
        player = players[id_]
        presence: Presence = (
            "seated" if id_ not in away else "left" if player.account.bought else "absent"
        )
        found.append(Identity(id_, player.name, label, player.member, presence))
    return found


def _again(last: PokerState, context: Context, results: Sequence[Record]) -> PokerState:
    ids = [each.player for night in nights_in(results) for each in night.players]
    ids += [id_ for night in nights_in(results) for pair in night.merged for id_ in pair if id_]
    return opening.again(last, context, max(ids, default=0))


POKER: Final = Game(
    name="holdem",
    settings_type=HoldemSettings,
    state_type=PokerState,
    table_view_type=HoldemTableView,
    own_view_type=HoldemOwnView,
    command_types=tuple(_FROM_MEMBERS),
    event_types=get_args(HoldemEvent),
    record_types=(NightResults,),
    checkpoint_type=UndoableState,
    open=opening.open_night,
    apply=apply,
    table_view=table_view,
    own_view=own_view,
    identities=_identities,
    merges=merging.merges,
    played=lambda state: state.started,
    due=lambda state: state.tournament.clock.ends_at,
    upgrade=upgrade,
    with_words=with_words,
    results=final_results,
    checkpoint_needed=undo.checkpoint_needed,
    again=_again,
    absentees=absentees,
)
