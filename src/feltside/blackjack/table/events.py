"""What happens at a blackjack table around its rounds."""

from typing import Final

from msgspec import UNSET, UnsetType

from feltside.blackjack.round.events import ROUND_EVENTS
from feltside.blackjack.shoe.shoe import RetiredShoe
from feltside.blackjack.table.settings import TableTerms
from feltside.game import Event, PlayerId
from feltside.money import Cents


class SeatTaken(Event, frozen=True):
    seat: int
    player: PlayerId


class SeatLeft(Event, frozen=True):
    seat: int
    player: PlayerId


class BetPlaced(Event, frozen=True):
    seat: int
    amount: Cents


class PlayerReady(Event, frozen=True):
    player: PlayerId


class PlayerPaid(Event, frozen=True):
    """A player's whole result for the round, and their bankroll before any tip."""

    player: PlayerId
    net: Cents
    bankroll: Cents


class ShoeRetired(Event, frozen=True):
    shoe: RetiredShoe


class SatOut(Event, frozen=True):
    player: PlayerId
    timed_out: bool


class BetMissed(Event, frozen=True):
    """Their time to bet ran out, and the round is dealt without them."""

    player: PlayerId


class BoughtIn(Event, frozen=True):
    player: PlayerId
    amount: Cents


class StartedOver(Event, frozen=True):
    """Entries stored in format 1 have neither field."""

    player: PlayerId | UnsetType = UNSET
    amount: Cents | UnsetType = UNSET
    """Their fresh bankroll."""


class SettingsChanged(Event, frozen=True):
    """Entries stored in format 1 have neither field."""

    before: TableTerms | UnsetType = UNSET
    after: TableTerms | UnsetType = UNSET


class DrinkServed(Event, frozen=True):
    player: PlayerId
    drink: str
    tip: Cents
    bankroll: Cents


EVENTS: Final = (
    *(SeatTaken, SeatLeft, BetPlaced, PlayerReady, *ROUND_EVENTS, PlayerPaid, ShoeRetired),
    *(SatOut, BoughtIn, StartedOver, SettingsChanged, DrinkServed, BetMissed),
)
