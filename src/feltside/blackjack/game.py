"""Blackjack as a room's game: each command goes to the module that knows its rule."""

from typing import Final

from feltside.blackjack.round.record import PlayedRound
from feltside.blackjack.table import (
    commands,
    configure,
    drinks,
    people,
    rounds,
    seating,
    shoe_change,
    timers,
)
from feltside.blackjack.table.career import commands as career
from feltside.blackjack.table.career import progress
from feltside.blackjack.table.computers import seats as computers
from feltside.blackjack.table.events import EVENTS
from feltside.blackjack.table.settings import BlackjackSettings
from feltside.blackjack.table.state import Table
from feltside.blackjack.table.step_builder import StepBuilder
from feltside.blackjack.upgrade import upgrade
from feltside.blackjack.views.own_view import BlackjackOwnView, own_view
from feltside.blackjack.views.table_view import BlackjackTableView, table_view
from feltside.game import (
    Command,
    Context,
    Dismiss,
    Game,
    Merge,
    Outage,
    Reassign,
    RenamePlayer,
    Step,
    TimeUp,
    Unmerge,
)


def apply(table: Table, command: Command, context: Context) -> Step[Table]:
    step = StepBuilder(table, context)
    match command:
        case commands.TurnCommand():
            rounds.act(step, command.action)
        case commands.Deal(seed):
            seating.ready(step, seed)
        case commands.Bet(seat, amount):
            seating.bet(step, seat, amount)
        case commands.Sit(seat):
            seating.sit(step, seat)
        case commands.Leave(seat):
            seating.leave(step, seat)
        case commands.SitOutRounds():
            seating.sit_out(step)
        case commands.SitIn():
            seating.sit_in(step)
        case commands.WatchRound():
            timers.watch_round(step)
        case commands.BuyIn():
            seating.buy_in(step)
        case commands.StartOver():
            seating.start_over(step)
        case commands.RetireShoe():
            shoe_change.retire_shoe(step)
        case commands.ChangeSettings(settings):
            configure.change_settings(step, settings)
        case commands.OrderDrink(drink):
            drinks.order(step, drink)
            progress.note_custom(step)
        case commands.CallWaitress():
            drinks.call_waitress(step)
        case commands.WaveOff():
            drinks.wave_off(step)
        case commands.StopRefills():
            drinks.stop_refills(step)
        case commands.SetService(wanted):
            drinks.set_service(step, wanted)
        case career.MoveTable(casino, min_bet):
            progress.move(step, casino, min_bet)
        case career.Arrive():
            progress.arrive(step)
        case career.BeginCareer(member):
            progress.begin(step, member)
        case career.EndCareer():
            step.change(career=None, altered=True)
        case TimeUp():
            timers.time_up(step)
        case Outage(length=length):
            step.change(deadline=table.deadline and table.deadline + length)
        case Reassign(player, member):
            seating.reassign(step, player, member)
            timers.skip_absent(step)
        case Dismiss(member):
            seating.dismiss(step, member)
            timers.skip_absent(step)
        case RenamePlayer(player, name):
            step.change_player(player, name=name)
        case Merge():
            people.merge(step, command)
        case Unmerge():
            people.unmerge(step, command)
        case _:
            raise TypeError(f"{type(command).__name__} is not a blackjack command.")
    # Before a round that this command starts, and after one that it ends.
    computers.arrange(step)
    timers.start_or_wait(step)
    computers.arrange(step)
    return step.build()


BLACKJACK: Final = Game(
    name="blackjack",
    settings_type=BlackjackSettings,
    state_type=Table,
    table_view_type=BlackjackTableView,
    own_view_type=BlackjackOwnView,
    command_types=(*commands.COMMANDS, *career.CAREER_COMMANDS),
    house_command_types=career.HOUSE_COMMANDS,
    event_types=(*EVENTS, career.TableOpened),
    open=configure.open_table,
    apply=apply,
    table_view=table_view,
    own_view=own_view,
    identities=people.identities,
    merges=people.merges,
    played=lambda table: table.rounds > 0 or table.career is not None,
    keeper=progress.keeper,
    due=lambda table: table.deadline,
    record_types=(PlayedRound,),
    upgrade=upgrade,
    shuffles=True,
)
