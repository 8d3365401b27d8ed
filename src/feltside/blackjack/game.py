"""Blackjack as a room's game: each command goes to the module that knows its rule."""

from typing import Final

from msgspec.structs import replace

from feltside.blackjack import commands, drinks, hosting, pace, seating
from feltside.blackjack.draft import StepBuilder, with_item
from feltside.blackjack.events import EVENTS
from feltside.blackjack.own_view import BlackjackOwnView, own_view
from feltside.blackjack.round.play import act
from feltside.blackjack.settings import BlackjackSettings
from feltside.blackjack.state import Table
from feltside.blackjack.view import BlackjackTableView, table_view
from feltside.game import (
    Actor,
    Command,
    Context,
    Dismiss,
    Game,
    Identity,
    Outage,
    Reassign,
    Step,
    TimeUp,
)
from feltside.text import tell_apart


def apply(table: Table, command: Command, context: Context) -> Step[Table]:
    draft = StepBuilder(table, context)
    match command:
        case commands.TurnCommand():
            act(draft, command.action)
        case commands.Deal(seed):
            seating.ready(draft, seed)
        case commands.Bet(seat, amount):
            seating.bet(draft, seat, amount)
        case commands.Sit(seat):
            seating.sit(draft, seat)
        case commands.Leave(seat):
            seating.leave(draft, seat)
        case commands.SitOutRounds():
            seating.sit_out(draft)
        case commands.BuyIn():
            seating.buy_in(draft)
        case commands.StartOver():
            hosting.start_over(draft)
        case commands.RetireShoe():
            hosting.retire_shoe(draft)
        case commands.ChangeSettings(settings):
            hosting.change_settings(draft, settings)
        case commands.OrderDrink(drink):
            drinks.order(draft, drink)
        case commands.CallWaitress():
            drinks.call_waitress(draft)
        case commands.WaveOff():
            drinks.wave_off(draft)
        case commands.StopRefills():
            drinks.stop_refills(draft)
        case commands.SetService(wanted):
            drinks.set_service(draft, wanted)
        case TimeUp():
            pace.time_up(draft)
        case Outage(length=length):
            draft.change(deadline=table.deadline and table.deadline + length)
        case Reassign(player, member):
            seating.reassign(draft, player, member)
            pace.skip_absent(draft)
        case Dismiss(member):
            seating.dismiss(draft, member)
            pace.skip_absent(draft)
        case _:
            raise TypeError(f"{type(command).__name__} is not a blackjack command.")
    pace.keep_pace(draft)
    return draft.step()


def _renamed(table: Table, actor: Actor) -> Table:
    player = table.player_of(actor.id)
    if player is None:
        return table
    players = with_item(table.players, player.id - 1, replace(player, name=actor.name))
    return replace(table, players=players)


def _identities(table: Table) -> list[Identity]:
    labels = tell_apart(
        {each.id: each.name for each in table.players},
        lambda player: next((box.seat for box in table.boxes if box.player == player), None),
    )
    return [Identity(each.id, each.name, labels[each.id], each.member) for each in table.players]


BLACKJACK: Final = Game(
    name="blackjack",
    settings_type=BlackjackSettings,
    state_type=Table,
    table_view_type=BlackjackTableView,
    own_view_type=BlackjackOwnView,
    command_types=commands.COMMANDS,
    event_types=EVENTS,
    open=hosting.open_table,
    apply=apply,
    table_view=table_view,
    own_view=own_view,
    identities=_identities,
    played=lambda table: table.rounds > 0,
    due=lambda table: table.deadline,
    shuffles=True,
    renamed=_renamed,
)
