"""The waitress's visits, her tips, and what the drinks do."""

from bisect import bisect_right
from typing import Any, Final

from msgspec.structs import replace

from feltside.blackjack import events
from feltside.blackjack.casino.casinos import CASINOS, Drink
from feltside.blackjack.casino.waitress_lines import PATTER
from feltside.blackjack.draft import StepBuilder, why_not_yet
from feltside.blackjack.state import Player, Service, Table, Visit
from feltside.game import Millis, PlayerId
from feltside.money import Cents
from feltside.refusal import Refusal, refuse

_ROUNDS_BETWEEN_REFILLS: Final = 3
_ROUNDS_BETWEEN_OFFERS: Final = 9
_STAGES_FROM: Final = (60, 170, 300, 450)
_MOST_ALCOHOL: Final = 600
_WEARS_OFF_EVERY: Final[Millis] = 4_000
"""A hundredth of a drink: a whole one in under seven minutes."""


def tipsiness(service: Service) -> int:
    """0 is sober. From 1 to 4, buttons blur, drift, change colour and swap places."""
    return bisect_right(_STAGES_FROM, service.alcohol)


def _sobered(service: Service, now: Millis) -> Service:
    worn = max(now - service.measured_at, 0) // _WEARS_OFF_EVERY
    return replace(
        service,
        alcohol=max(service.alcohol - worn, 0),
        measured_at=service.measured_at + worn * _WEARS_OFF_EVERY,
    )


def _change(draft: StepBuilder, player_id: PlayerId, **fields: Any) -> None:
    service = draft.table.player(player_id).service
    draft.change_player(player_id, service=replace(service, **fields))


def _on_menu(table: Table, drink_id: str | None) -> Drink | None:
    menu = CASINOS[table.settings.casino].menu
    return next((drink for drink in menu if drink.id == drink_id), None)


def _can_spare(table: Table, player: Player, tip: Cents) -> bool:
    """A tip never makes the bets on the felt, or the minimum bet, unaffordable."""
    bets = table.bets_of(player)
    keep = max(table.settings.min_bet, bets if bets <= player.bankroll else 0)
    return player.bankroll - tip >= keep


def _serve(draft: StepBuilder, player_id: PlayerId, drink: Drink) -> None:
    table = draft.table
    player = table.player(player_id)
    patter = PATTER[table.settings.casino]
    service = _sobered(player.service, draft.context.now)
    if service.served == 0:
        visit = Visit("served", patter.on_the_house)
    elif _can_spare(table, player, table.settings.tip):
        visit = Visit("served", patter.serving, table.settings.tip)
    else:
        visit = Visit("served", patter.no_tip)
    service = replace(
        service,
        wanted=True,
        drink=drink.id,
        refills=True,
        served=service.served + 1,
        rounds_to_visit=_ROUNDS_BETWEEN_REFILLS,
        visit=visit,
        alcohol=min(max(service.alcohol + drink.strength, 0), _MOST_ALCOHOL),
    )
    bankroll = player.bankroll - visit.tip
    draft.change_player(player_id, service=service, bankroll=bankroll, tips=player.tips + visit.tip)
    draft.emit(events.DrinkServed(player_id, drink.id, visit.tip, bankroll))


def _offer(draft: StepBuilder, player_id: PlayerId) -> None:
    patter = PATTER[draft.table.settings.casino]
    first = draft.table.player(player_id).service.served == 0
    visit = Visit("offer", patter.first_offer if first else patter.offer)
    _change(draft, player_id, visit=visit, rounds_to_visit=_ROUNDS_BETWEEN_OFFERS)


def round_starts(draft: StepBuilder) -> None:
    for player in draft.table.players:
        if player.service.visit or player.service.alcohol:
            service = replace(_sobered(player.service, draft.context.now), visit=None)
            draft.change_player(player.id, service=service)


def round_ended(draft: StepBuilder, player_id: PlayerId) -> None:
    player = draft.table.player(player_id)
    service = player.service
    if not service.wanted or player.sitting_out:
        return
    if service.rounds_to_visit > 1:
        _change(draft, player_id, rounds_to_visit=service.rounds_to_visit - 1)
    elif service.refills and (drink := _on_menu(draft.table, service.drink)):
        _serve(draft, player_id, drink)
    else:
        _offer(draft, player_id)


def order(draft: StepBuilder, drink_id: str) -> None:
    draft.between_rounds("order")
    drink = _on_menu(draft.table, drink_id)
    if drink is None:
        raise Refusal(f"{drink_id[:40]!r} is not on the menu here.")
    _serve(draft, draft.acting_player().id, drink)


def why_not_call_waitress(table: Table) -> str | None:
    return why_not_yet(table, "call the waitress")


def call_waitress(draft: StepBuilder) -> None:
    refuse(why_not_call_waitress(draft.table))
    player = draft.acting_player()
    _offer(draft, player.id)
    _change(draft, player.id, wanted=True)
    if player.service.refills:
        _change(draft, player.id, rounds_to_visit=player.service.rounds_to_visit)


def wave_off(draft: StepBuilder) -> None:
    _change(draft, draft.acting_player().id, visit=None)


def stop_refills(draft: StepBuilder) -> None:
    player = draft.acting_player()
    _change(draft, player.id, visit=None, refills=False, rounds_to_visit=_ROUNDS_BETWEEN_OFFERS)


def set_service(draft: StepBuilder, wanted: bool) -> None:
    player = draft.acting_player()
    if wanted:
        _change(draft, player.id, wanted=True)
    else:
        _change(draft, player.id, wanted=False, visit=None, refills=False)
