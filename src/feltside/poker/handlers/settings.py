"""Changing a night's settings."""

from msgspec.structs import replace

from feltside.game import Context, Millis, Step
from feltside.poker import standings
from feltside.poker.commands import table as commands
from feltside.poker.hand.games import Mix, PokerGame
from feltside.poker.handlers.buy_ins import check_totals
from feltside.poker.handlers.clock import level_number, moment, with_clock
from feltside.poker.handlers.leaving import between_hands
from feltside.poker.handlers.opening import one_buy_in
from feltside.poker.handlers.real_chips.switching import to_real_chips, to_screen
from feltside.poker.log.events import PokerEvent, note
from feltside.poker.log.facts import BuyInTerms, HouseRules, SettingsEdited
from feltside.poker.night.bank import Account
from feltside.poker.night.currency import Currency, currency_of
from feltside.poker.settings import HoldemSettings, as_stored, check_room, check_settings
from feltside.poker.state import PokerState
from feltside.poker.table.state import SeatedPlayer
from feltside.poker.tournament import clock
from feltside.poker.tournament.entries import still_closed
from feltside.poker.tournament.state import Tournament
from feltside.refusal import Refusal


def _fixed(message: str) -> Refusal:
    return Refusal(message, code="setting_fixed")


def _check_change(state: PokerState, new: HoldemSettings) -> None:
    old = state.settings
    if (highest := max((each.seat for each in state.table.seats), default=0)) > new.seats:
        message = f"Seat {highest} is taken. Move that player before removing the seat."
        raise Refusal(message, code="seat_taken")
    if not state.started:
        return
    if (new.real_chips, new.in_money) != (old.real_chips, old.in_money):
        raise _fixed("The kind of chips cannot change after the start.")
    if new.seats < old.seats and (state.tournament.floor or not new.real_chips):
        raise _fixed("Seats can be added after the start, but not removed.")
    if (old.tournament is None) != (new.tournament is None):
        raise _fixed("A game cannot change between cash and tournament after the start.")
    if old.tournament and new.tournament:
        if new.buy_in_chips != old.buy_in_chips:
            raise _fixed("The starting stack cannot change after the start.")
        if new.tournament.level_unit != old.tournament.level_unit:
            raise _fixed("Levels cannot change between minutes and hands after the start.")
        sold = any(player.account.add_ons for player in state.night.players.values())
        if sold and new.tournament.add_on_chips != old.tournament.add_on_chips:
            raise _fixed("An add-on’s chips cannot change once one has been bought.")
        sold = any(player.account.rebuys for player in state.night.players.values())
        if sold and new.tournament.rebuy_chips != old.tournament.rebuy_chips:
            raise _fixed("A rebuy’s chips cannot change once one has been bought.")
    repriced_only = replace(new, currency=old.currency, buy_in_price=old.buy_in_price) == old
    if state.night.ended and not repriced_only:
        raise _fixed("The night has ended, so only the currency and the price can change.")
    if state.tournament.deal and new.buy_in_price != old.buy_in_price:
        raise _fixed("The deal was made at this price. Reopen the night to change it.")


def _check_room(state: PokerState, new: HoldemSettings) -> None:
    """Seats cannot be removed after the start, so from then on it is the players who must fit."""
    old = state.settings
    if not state.started or new.seats > old.seats:
        check_room(new, new.seats, "seats")
    elif _games_played(new) != _games_played(old):
        check_room(new, sum(state.chips(each.player) > 0 for each in state.table.seats), "players")


def _check_currency(state: PokerState, currency: Currency) -> None:
    """Amounts count the smallest unit, so $20 would become ¥2,000."""
    money = state.night.money
    if money.old_debts and currency != state.currency:
        # The club counts only games in its own currency, so it would ask for those debts again.
        raise _fixed(f"The club’s debts in tonight’s payments are in {state.currency.code}.")
    entered = bool(money.expenses or money.paid or money.ticked) or (
        state.settings.in_money and state.started
    )
    if entered and currency.decimals != state.currency.decimals:
        raise _fixed(
            f"Amounts have been entered in {state.currency.code}, which has other decimals."
        )


def _games_played(settings: HoldemSettings) -> Mix | PokerGame:
    return settings.mix or settings.games[0]


def _house_rules(settings: HoldemSettings) -> HouseRules:
    return HouseRules(*(getattr(settings, name) for name in HouseRules.__struct_fields__))


def _differences(before: PokerState, after: PokerState) -> SettingsEdited:
    old, new = before.settings, after.settings
    old_buy_in, buy_in = (
        BuyInTerms(each.settings.buy_in_price, each.settings.buy_in_chips, each.currency)
        for each in (before, after)
    )
    stakes = new.stakes if new.mix else new.stakes_for(new.games[0], new.stakes)
    found = SettingsEdited(
        seats=new.seats if new.seats != old.seats else None,
        stakes=stakes if new.stakes != old.stakes and not new.tournament else None,
        buy_in=buy_in if buy_in != old_buy_in else None,
        real_chips=new.real_chips if new.real_chips != old.real_chips else None,
        in_money=new.in_money if new.in_money != old.in_money else None,
        new_chip_case=new.chip_case != old.chip_case,
        game=new.games[0] if _games_played(new) != _games_played(old) and not new.mix else None,
        mix=new.mix if new.mix != old.mix else None,
        house_rules=(_house_rules(old), _house_rules(new))
        if _house_rules(old) != _house_rules(new)
        else None,
        missed_blinds=new.missed_blinds if new.missed_blinds != old.missed_blinds else None,
    )
    if bool(new.tournament) != bool(old.tournament):
        return replace(found, is_tournament=bool(new.tournament))
    if new.tournament and old.tournament:
        levels, prizes = new.tournament.levels, new.tournament.prize_percentages
        return replace(
            found,
            new_levels=levels != old.tournament.levels,
            prize_percentages=prizes if prizes != old.tournament.prize_percentages else None,
            new_terms=replace(old.tournament, levels=levels, prize_percentages=prizes)
            != new.tournament,
        )
    return found


def _tournament_chips(settings: HoldemSettings) -> tuple[int, int, int] | None:
    """When these change before the start, everyone's entry begins afresh."""
    terms = settings.tournament
    return (settings.buy_in_chips, terms.add_on_chips, terms.rebuy_chips) if terms else None


def _before_start(state: PokerState, old: HoldemSettings) -> PokerState:
    new, afresh = state.settings, _tournament_chips(old) != _tournament_chips(state.settings)
    if old.real_chips and not new.real_chips:
        state = to_screen(state)
    if afresh:
        state = state.seating(*(SeatedPlayer(each.player, each.seat) for each in state.table.seats))
        staying = {each.player for each in state.table.seats}
        staying |= {state.night.person(each.player) for each in state.night.entries}
        for player in state.night.players:
            state = state.with_account(player, one_buy_in(new) if player in staying else Account())
    elif new.tournament is None:
        for each in standings.entrants(state):
            state = state.with_account(each.id, _at_new_size(each.account, old, new))
    if new.real_chips and (afresh or not old.real_chips):
        state = to_real_chips(state)
    # A draw for other tables, or for another kind of game, is of no use.
    floor = (
        state.tournament.floor
        if new.real_chips and new.tournament and new.seats == old.seats
        else None
    )
    return replace(state, tournament=Tournament(floor=floor))


def _at_new_size(account: Account, old: HoldemSettings, new: HoldemSettings) -> Account:
    """Whoever sat down with one cash buy-in still has one. Chips become money at their worth."""
    if account.bought == old.buy_in_chips and account.only_bought_in:
        return replace(account, bought=new.buy_in_chips)
    if old.in_money == new.in_money or not old.buy_in_price or not new.buy_in_price:
        return account
    times, per = old.buy_in_price * new.buy_in_chips, old.buy_in_chips * new.buy_in_price
    bought = max(account.bought * times // per, 1)
    return replace(account, bought=bought, cashed=bought if account.cashed else 0, request=None)


def with_settings(before: PokerState, new: HoldemSettings, now: Millis) -> PokerState:
    old, new = before.settings, as_stored(new)
    currency = before.currency if new.currency == old.currency else currency_of(new.currency)
    check_settings(new, currency.unit)
    _check_change(before, new)
    _check_room(before, new)
    _check_currency(before, currency)
    state = replace(before, settings=new, currency=currency)
    if _games_played(new) != _games_played(old):
        state = state.with_play(replace(state.table.play, next_hand=None))
    if not state.started:
        state = _before_start(state, old)
    elif old.tournament and new.tournament:
        at, running = moment(state, now), state.tournament.clock
        state = with_clock(state, clock.after_edit(old.tournament, new.tournament, running, at))
        terms = still_closed(
            old.tournament, new.tournament, level_number(before), level_number(state)
        )
        state = replace(state, settings=replace(new, tournament=terms))
    check_totals(state)
    return state


def change_settings(
    before: PokerState, command: commands.ChangeHoldemSettings, context: Context
) -> Step[PokerState]:
    context.actor.require_host("change the settings")
    if as_stored(command.settings) == before.settings:
        return Step(before)
    state = with_settings(before, command.settings, context.now)
    edited = _differences(before, state)
    events: list[PokerEvent] = [] if edited == SettingsEdited() else [note(edited)]
    if state.table.waiting and not state.hand:
        state, seated = between_hands(state, context.version)
        events += seated
    return Step(state, events, results_changed=state.night.ended)
