"""A night's results, as they are stored when it ends. No later change of the rules alters them."""

from typing import ClassVar

from feltside.game import Millis, PlayerId, Record, Value
from feltside.poker import standings
from feltside.poker.hand.state import Seat
from feltside.poker.night.currency import Currency
from feltside.poker.state import PokerState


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
    merged: tuple[tuple[PlayerId, PlayerId | None], ...] = ()
    """Who was found that night to be someone else, or (with None) to be themselves after all."""


def results_so_far(state: PokerState) -> NightResults:
    places, seats = standings.places(state), state.seat_numbers()
    players = tuple(
        PlayerResult(e.player, e.name, seats[e.player], e.paid_in, e.paid_out, places.get(e.player))
        for e in standings.ledger(state)
    )
    return NightResults(
        at=state.night.opened_at,
        currency=state.currency,
        is_tournament=state.settings.tournament is not None,
        hands=state.table.play.hands,
        ended=state.night.ended,
        players=players,
        merged=(
            *((player, None) for player in state.night.parted),
            *((each.player, each.into) for each in state.night.merges if each.holding),
        ),
    )


def final_results(state: PokerState) -> NightResults | None:
    return results_so_far(state) if state.night.ended else None
