"""A night's results, as they are stored when it ends. No later change of the rules alters them."""

from collections import defaultdict
from typing import ClassVar

from msgspec import field

from feltside.game import Millis, PlayerId, Record, Value
from feltside.poker import standings
from feltside.poker.hand.state import Seat
from feltside.poker.night.balances import Unpaid, unpaid
from feltside.poker.night.currency import Currency
from feltside.poker.records.settlement import balances_in_order, best_first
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
    knock_outs: float = 0
    """One that was shared counts in part."""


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
    buy_in: int = 0
    """The price of one, with any bounty."""
    others: dict[PlayerId, str] = field(default_factory=dict)
    """The names of those whom the night knew, and who did not play."""
    unpaid: Unpaid | None = None
    """Once it has ended."""


def _knock_outs(state: PokerState) -> dict[PlayerId, float]:
    made: defaultdict[PlayerId, float] = defaultdict(float)
    for out in standings.knock_outs(state) if state.settings.tournament else ():
        for player in out.by:
            made[player] += 1 / len(out.by)
    return made


def _unpaid(state: PokerState) -> Unpaid:
    owed = balances_in_order(state, best_first(state))
    return unpaid(owed, state.night.money, state.night.person)


def results_so_far(state: PokerState) -> NightResults:
    places, seats, knock_outs = standings.places(state), state.seat_numbers(), _knock_outs(state)
    players = tuple(
        PlayerResult(
            e.player,
            e.name,
            seats[e.player],
            e.paid_in,
            e.paid_out,
            places.get(e.player),
            knock_outs[e.player],
        )
        for e in standings.ledger(state)
    )
    played, terms = {each.player for each in players}, state.settings.tournament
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
        buy_in=state.settings.buy_in_price + (terms.bounty if terms else 0),
        others={id_: e.name for id_, e in state.night.players.items() if id_ not in played},
        unpaid=_unpaid(state) if state.night.ended else None,
    )


def final_results(state: PokerState) -> NightResults | None:
    return results_so_far(state) if state.night.ended else None
