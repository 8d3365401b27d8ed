"""Hold'em as a room sees it."""

from collections.abc import Callable
from typing import Any, Final, get_args

from feltside.game import Command, Context, Dismiss, Game, Identity, Outage, Reassign, Step, TimeUp
from feltside.holdem import buy_ins, clock, commands, night, play, seats, undo, view
from feltside.holdem.events import HoldemEvent
from feltside.holdem.results import NightResults, final_results
from feltside.holdem.settings import HoldemSettings
from feltside.holdem.state import Play, Table, distinct_names
from feltside.holdem.view_types import HoldemOwnView, HoldemTableView
from feltside.refusal import Refusal

Handler = Callable[[Table, Any, Context], Step[Table]]


def _sit_out(table: Table, command: commands.SitOut, context: Context) -> Step[Table]:
    return play.fold_if_absent(seats.sit_out(table, command, context), command.seat, context)


def _leave(table: Table, command: commands.LeaveTable, context: Context) -> Step[Table]:
    return play.fold_if_absent(seats.leave(table, command, context), command.seat, context)


def _dismiss(table: Table, command: Dismiss, context: Context) -> Step[Table]:
    player, step = table.played_by(command.member), seats.dismiss(table, command, context)
    return play.fold_if_absent(step, player.seat, context) if player else step


_FROM_MEMBERS: Final[dict[type[Command], Handler]] = {
    commands.SitDown: seats.sit,
    commands.EditSeat: seats.edit_seat,
    commands.SitOut: _sit_out,
    commands.SitIn: seats.sit_in,
    commands.ChangeSeat: seats.change_seat,
    commands.LeaveTable: _leave,
    commands.PlaceButton: play.place_button,
    commands.StartHand: play.start_hand,
    commands.Fold: play.act,
    commands.Check: play.act,
    commands.Call: play.act,
    commands.Raise: play.act,
    commands.CheckAround: play.check_around,
    commands.FoldAhead: play.fold_ahead,
    commands.Award: play.award,
    commands.AwardPots: play.award,
    commands.VoidHand: play.void_hand,
    commands.Undo: undo.undo,
    commands.Rebuy: buy_ins.rebuy,
    commands.RequestChips: buy_ins.request_chips,
    commands.AnswerRequest: buy_ins.answer_request,
    commands.TransferChips: buy_ins.transfer_chips,
    commands.AmendBuyIn: buy_ins.amend_buy_in,
    commands.RefundPurchase: buy_ins.refund,
    commands.ChangeHoldemSettings: night.change_settings,
    commands.PauseClock: clock.pause,
    commands.ResumeClock: clock.resume,
    commands.SetLevel: clock.set_level,
    commands.AgreeDeal: night.agree_deal,
    commands.EndNight: night.end_night,
    commands.ReopenNight: night.reopen_night,
}
_FROM_ROOM: Final[dict[type[Command], Handler]] = {
    TimeUp: clock.time_up,
    Outage: clock.outage,
    Reassign: seats.reassign,
    Dismiss: _dismiss,
}
_HANDLERS: Final = _FROM_MEMBERS | _FROM_ROOM
_AFTER_THE_END: Final = {commands.ReopenNight, commands.ChangeHoldemSettings, *_FROM_ROOM}


def apply(table: Table, command: Command, context: Context) -> Step[Table]:
    if table.ended and type(command) not in _AFTER_THE_END:
        raise Refusal("The night has ended. The host can reopen it.")
    return _HANDLERS[type(command)](table, command, context)


def _identities(table: Table) -> list[Identity]:
    everyone = (*table.players, *table.former)
    labels = distinct_names(everyone)
    return [Identity(each.id, each.name, labels[each.id], each.member) for each in everyone]


HOLDEM: Final = Game(
    name="holdem",
    settings_type=HoldemSettings,
    state_type=Table,
    table_view_type=HoldemTableView,
    own_view_type=HoldemOwnView,
    command_types=tuple(_FROM_MEMBERS),
    event_types=get_args(HoldemEvent),
    open=night.open_table,
    apply=apply,
    table_view=view.table_view,
    own_view=view.own_view,
    identities=_identities,
    played=lambda table: table.started,
    due=lambda table: table.clock.ends_at,
    upgrade=lambda _kind, _format, data: data,
    record_types=(NightResults,),
    results=final_results,
    checkpoint_type=Play,
    checkpoint_needed=undo.checkpoint_needed,
    renamed=seats.renamed,
    again=night.again,
)
