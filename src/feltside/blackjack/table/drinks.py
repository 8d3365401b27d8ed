"""The waitress's visits, and her tips."""

from typing import Any, Final

from msgspec.structs import replace

from feltside.blackjack.casino.casinos import CASINOS, Drink
from feltside.blackjack.casino.service import WaitressVisit, alcohol_after, sobered
from feltside.blackjack.table import events
from feltside.blackjack.table.state import Player, Table
from feltside.blackjack.table.step_builder import StepBuilder, why_not_yet
from feltside.game import PlayerId
from feltside.money import Cents
from feltside.refusal import Refusal, refuse

_ROUNDS_BETWEEN_REFILLS: Final = 3
_ROUNDS_BETWEEN_OFFERS: Final = 9


def _change(step: StepBuilder, player_id: PlayerId, **fields: Any) -> None:
    service = step.table.player(player_id).service
    step.change_player(player_id, service=replace(service, **fields))


def _on_menu(table: Table, drink_id: str | None) -> Drink | None:
    menu = CASINOS[table.settings.casino].menu
    return next((drink for drink in menu if drink.id == drink_id), None)


def _can_spare(table: Table, player: Player, tip: Cents) -> bool:
    """A tip never makes the bets on the felt, or the minimum bet, unaffordable."""
    bets = table.bets_of(player)
    keep = max(table.settings.min_bet, bets if bets <= player.bankroll else 0)
    return player.bankroll - tip >= keep


def _serve(step: StepBuilder, player_id: PlayerId, drink: Drink) -> None:
    table = step.table
    player = table.player(player_id)
    service = sobered(player.service, step.context.now)
    if service.served == 0:
        visit = WaitressVisit("on_the_house")
    elif _can_spare(table, player, table.settings.tip):
        visit = WaitressVisit("serving", table.settings.tip)
    else:
        visit = WaitressVisit("no_tip")
    service = replace(
        service,
        wanted=True,
        drink=drink.id,
        refills=True,
        served=service.served + 1,
        rounds_to_visit=_ROUNDS_BETWEEN_REFILLS,
        visit=visit,
        alcohol=alcohol_after(service, drink),
    )
    bankroll = player.bankroll - visit.tip
    step.change_player(player_id, service=service, bankroll=bankroll, tips=player.tips + visit.tip)
    step.emit(events.DrinkServed(player_id, drink.id, visit.tip, bankroll))


def _offer(step: StepBuilder, player_id: PlayerId) -> None:
    first = step.table.player(player_id).service.served == 0
    visit = WaitressVisit("first_offer" if first else "offer")
    _change(step, player_id, visit=visit, rounds_to_visit=_ROUNDS_BETWEEN_OFFERS)


def round_starts(step: StepBuilder) -> None:
    for player in step.table.players:
        if player.service.visit or player.service.alcohol:
            service = replace(sobered(player.service, step.context.now), visit=None)
            step.change_player(player.id, service=service)


def round_ended(step: StepBuilder, player_id: PlayerId) -> None:
    player = step.table.player(player_id)
    service = player.service
    if not service.wanted or player.sitting_out:
        return
    if service.rounds_to_visit > 1:
        _change(step, player_id, rounds_to_visit=service.rounds_to_visit - 1)
    elif service.refills and (drink := _on_menu(step.table, service.drink)):
        _serve(step, player_id, drink)
    else:
        _offer(step, player_id)


def order(step: StepBuilder, drink_id: str) -> None:
    step.between_rounds("order")
    drink = _on_menu(step.table, drink_id)
    if drink is None:
        raise Refusal(f"{drink_id[:40]!r} is not on the menu here.", code="not_on_menu")
    _serve(step, step.acting_player().id, drink)


def why_not_call_waitress(table: Table) -> Refusal | None:
    return why_not_yet(table, "call the waitress")


def call_waitress(step: StepBuilder) -> None:
    refuse(why_not_call_waitress(step.table))
    player = step.acting_player()
    _offer(step, player.id)
    _change(step, player.id, wanted=True)
    if player.service.refills:
        _change(step, player.id, rounds_to_visit=player.service.rounds_to_visit)


def wave_off(step: StepBuilder) -> None:
    _change(step, step.acting_player().id, visit=None)


def stop_refills(step: StepBuilder) -> None:
    player = step.acting_player()
    _change(step, player.id, visit=None, refills=False, rounds_to_visit=_ROUNDS_BETWEEN_OFFERS)


def set_service(step: StepBuilder, wanted: bool) -> None:
    player = step.acting_player()
    if wanted:
        _change(step, player.id, wanted=True)
    else:
        _change(step, player.id, wanted=False, visit=None, refills=False)
