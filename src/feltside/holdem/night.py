"""Opening a night, changing its settings, ending it, and doing it all again next week."""

from typing import Final

from msgspec.structs import replace

from feltside.game import Context, Step
from feltside.holdem import buy_ins, clock, commands, standings
from feltside.holdem.currency import CURRENCIES
from feltside.holdem.events import NightEnded, TableNote
from feltside.holdem.settings import HoldemSettings, check_settings
from feltside.holdem.state import (
    MAX_PLAYERS,
    Clock,
    DealMethod,
    Play,
    Player,
    PrizeDeal,
    Table,
)
from feltside.holdem.words import listed
from feltside.refusal import Refusal, refuse

_DEAL_NAMES: Final[dict[DealMethod, str]] = {"icm": "by ICM", "chips": "by chips"}


def open_table(settings: HoldemSettings, context: Context) -> Table:
    check_settings(settings)
    return Table(settings, context.now, Play({}))


def _fresh(player: Player, settings: HoldemSettings) -> Player:
    """The same person in the same seat, with one buy-in."""
    return Player(
        player.id,
        player.name,
        player.member,
        player.seat,
        bought=settings.buy_in_chips,
        entries=int(settings.tournament is not None),
        regular=player.regular,
    )


def again(table: Table, context: Context) -> Table:
    """Everyone who played gets a seat while there is one, and the rest are remembered."""
    settings = table.settings
    seated = {player.seat: player for player in table.players}
    away = []
    for player in reversed(table.former):
        free = [s for s in (player.seat, *range(1, settings.seats + 1)) if s not in seated]
        if player.bought and free and free[0] <= settings.seats:
            seated[free[0]] = replace(player, seat=free[0])
        else:
            away.append(Player(player.id, player.name, player.member, player.seat, regular=True))
    players = tuple(
        replace(_fresh(player, settings), regular=True) for _, player in sorted(seated.items())
    )
    former = tuple(reversed(away[: MAX_PLAYERS // 2]))
    # The last game can be reopened, and its newcomers must not share ids with this one's.
    next_player = table.next_player + MAX_PLAYERS
    table = Table(settings, context.now, Play({}), players, former, next_player)
    buy_ins.check_totals(table)
    return table


def _check_change(table: Table, new: HoldemSettings) -> None:
    old = table.settings
    if (highest := max((player.seat for player in table.players), default=0)) > new.seats:
        raise Refusal(f"Seat {highest} is taken. Move that player before removing the seat.")
    if not table.started:
        return
    if new.seats < old.seats:
        raise Refusal("Seats can be added after the start, but not removed.")
    if (old.tournament is None) != (new.tournament is None):
        raise Refusal("A game cannot change between cash and tournament after the start.")
    if old.tournament and new.tournament:
        if new.buy_in_chips != old.buy_in_chips:
            raise Refusal("The starting stack cannot change after the start.")
        if new.tournament.level_unit != old.tournament.level_unit:
            raise Refusal("Levels cannot change between minutes and hands after the start.")
        sold = any(player.add_ons for player in standings.entrants(table))
        if sold and new.tournament.add_on_chips != old.tournament.add_on_chips:
            raise Refusal("An add-on’s chips cannot change once one has been bought.")
    if table.ended and replace(new, currency=old.currency, buy_in_price=old.buy_in_price) != old:
        raise Refusal("The night has ended, so only the currency and the price can change.")
    if table.deal and new.buy_in_price != old.buy_in_price:
        raise Refusal("The deal was made at this price. Reopen the night to change it.")


def _differences(old: HoldemSettings, new: HoldemSettings) -> list[str]:
    found = []
    if new.seats != old.seats:
        found.append(f"the table has {new.seats} seats")
    if new.stakes != old.stakes and not new.tournament:
        found.append(f"the blinds are {new.stakes} from the next hand")
    if any(
        getattr(old, f) != getattr(new, f) for f in ("buy_in_price", "buy_in_chips", "currency")
    ):
        price = CURRENCIES[new.currency].show(new.buy_in_price)
        found.append(f"a buy-in is {price} for {new.buy_in_chips:,} chips")
    if new.missed_blinds != old.missed_blinds:
        found.append(f"missed blinds are {'free' if new.missed_blinds == 'free' else 'posted'}")
    if bool(new.tournament) != bool(old.tournament):
        found.append(f"this is a {'tournament' if new.tournament else 'cash game'}")
    elif new.tournament and old.tournament:
        levels, prizes = new.tournament.levels, new.tournament.prize_percentages
        if levels != old.tournament.levels:
            found.append("the blind structure is new")
        if prizes != old.tournament.prize_percentages:
            shares = listed([f"{share:g}%" for share in prizes]) or "the usual ones"
            found.append(f"the prizes are {shares}")
        if replace(old.tournament, levels=levels, prize_percentages=prizes) != new.tournament:
            found.append("the tournament’s terms are new")
    return found


def _tournament_chips(settings: HoldemSettings) -> tuple[int, int] | None:
    """When these change before the start, everyone's entry begins afresh."""
    tournament = settings.tournament
    return (settings.buy_in_chips, tournament.add_on_chips) if tournament else None


def _with_new_buy_in(table: Table, old: HoldemSettings) -> Table:
    """Whoever sat down with one cash buy-in still has one."""
    if table.settings.tournament:
        return table
    usual = [
        each for each in table.players if each.bought == old.buy_in_chips and not each.corrected
    ]
    chips = table.settings.buy_in_chips
    return table.with_players(*(replace(each, bought=chips) for each in usual))


def _with_settings(table: Table, new: HoldemSettings, context: Context) -> Step[Table]:
    check_settings(new)
    _check_change(table, new)
    old, table = table.settings, replace(table, settings=new)
    if table.started and old.tournament:
        table = clock.restructured(table, old.tournament, context.now)
    elif _tournament_chips(old) != _tournament_chips(new):
        players = tuple(_fresh(player, new) for player in table.players)
        former = tuple(replace(_fresh(each, new), bought=0, entries=0) for each in table.former)
        table = replace(table, players=players, former=former)
    if not table.started:
        table = replace(_with_new_buy_in(table, old), clock=Clock())
    buy_ins.check_totals(table)
    found = _differences(old, new)
    return Step(
        table,
        [TableNote(f"Now {listed(found)}.", "settings")] if found else [],
        results_changed=table.ended,
    )


def change_settings(
    table: Table, command: commands.ChangeHoldemSettings, context: Context
) -> Step[Table]:
    context.actor.require_host("change the settings")
    return _with_settings(table, command.settings, context)


def _why_not_stop(table: Table) -> str | None:
    if table.ended:
        return "The night has ended."
    if not table.started:
        return "The game has not started."
    return "Finish or void this hand first." if table.play.hand else None


def why_not_end(table: Table) -> str | None:
    if reason := _why_not_stop(table):
        return reason
    if table.settings.tournament and len(standings.survivors(table)) > 1:
        return "Play to a winner, or agree a deal."
    return None


def why_not_agree_deal(table: Table) -> str | None:
    if table.settings.tournament is None:
        return "Only a tournament has prizes to share."
    if reason := _why_not_stop(table):
        return reason
    return "A deal needs two players with chips." if len(standings.survivors(table)) < 2 else None


def _end(table: Table, text: str, context: Context) -> Step[Table]:
    players = tuple(replace(player, request=None) for player in table.players)
    table = replace(clock.paused(table, context.now), players=players, ended=True)
    return Step(table, [NightEnded(text)], new_decision=True, results_changed=True)


def end_night(table: Table, _: commands.EndNight, context: Context) -> Step[Table]:
    context.actor.require_host("end the night")
    refuse(why_not_end(table))
    return _end(table, "The night is over. Time to settle up.", context)


def agree_deal(table: Table, command: commands.AgreeDeal, context: Context) -> Step[Table]:
    context.actor.require_host("enter a deal")
    refuse(why_not_agree_deal(table))
    prizes = standings.deal(table, command.method)
    show = CURRENCIES[table.settings.currency].show
    parts = [f"{each.name} {show(prizes[each.id])}" for each in standings.survivors(table)]
    text = f"A deal {_DEAL_NAMES[command.method]} ends the tournament: {listed(parts)}."
    return _end(replace(table, deal=PrizeDeal(command.method, prizes)), text, context)


def reopen_night(table: Table, _: commands.ReopenNight, context: Context) -> Step[Table]:
    context.actor.require_host("reopen the night")
    if not table.ended:
        raise Refusal("The night has not ended.")
    text = "The deal is off, and play goes on." if table.deal else "Play goes on."
    table = replace(table, ended=False, deal=None)
    return Step(table, [TableNote(text, "settings")], new_decision=True, results_changed=True)
