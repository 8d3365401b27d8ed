"""A night's results, as they are stored when it ends. No later change of the rules alters them."""

from typing import ClassVar

from feltside.game import Millis, PlayerId, Record, Value
from feltside.holdem import standings
from feltside.holdem.currency import CURRENCIES, Currency
from feltside.holdem.ledger import ledger
from feltside.holdem.settings import Seat
from feltside.holdem.state import Table


class PlayerResult(Value, frozen=True):
    """Money is in the currency's smallest unit."""

    player: PlayerId
    name: str
    seat: Seat
    paid_in: int
    paid_out: int
    place: int | None
    """In a tournament, once it is decided."""


class NightResults(Record, frozen=True):
    kind: ClassVar[str] = "poker_night"

    at: Millis
    """When the night was opened."""
    currency: Currency
    is_tournament: bool
    hands: int
    ended: bool
    players: tuple[PlayerResult, ...]


def results_so_far(table: Table) -> NightResults:
    is_tournament = table.settings.tournament is not None
    places = standings.places(table) if is_tournament else {}
    players = tuple(
        PlayerResult(
            each.id, each.name, each.seat, line.paid_in, line.paid_out, places.get(each.id)
        )
        for each, line in zip(standings.entrants(table), ledger(table), strict=True)
    )
    currency = CURRENCIES[table.settings.currency]
    return NightResults(
        table.opened_at, currency, is_tournament, table.play.hands, table.ended, players
    )


def final_results(table: Table) -> NightResults | None:
    return results_so_far(table) if table.ended else None
