"""What happens in a round, in the order it happens. `hand` counts a seat's hands from 0."""

from typing import Final

from feltside.blackjack.rules.hand import Outcome
from feltside.blackjack.rules.house_rules import Action
from feltside.cards import Card
from feltside.game import Event, PlayerId
from feltside.money import Cents


class RoundStarted(Event, frozen=True):
    number: int


class Staked(Event, frozen=True):
    """Money left a bankroll for the felt: a bet, insurance, a double or a split."""

    seat: int
    player: PlayerId
    amount: Cents
    bankroll: Cents


class CardDealt(Event, frozen=True):
    seat: int
    hand: int
    card: Card
    total: int
    soft: bool


class DealerDrew(Event, frozen=True):
    card: Card | None
    """None for the hole card, which the total leaves out."""
    total: int
    soft: bool


class HoleTurned(Event, frozen=True):
    card: Card
    total: int
    soft: bool


class DealerPeeked(Event, frozen=True):
    blackjack: bool


class Acted(Event, frozen=True):
    seat: int
    hand: int
    action: Action
    timed_out: bool


class HandSplit(Event, frozen=True):
    """The second card moved to a new hand at `hand + 1`. Each now has this total."""

    seat: int
    hand: int
    total: int
    soft: bool


class InsuranceSettled(Event, frozen=True):
    seat: int
    net: Cents


class HandSettled(Event, frozen=True):
    seat: int
    hand: int
    outcome: Outcome
    net: Cents


class DiscardsShuffled(Event, frozen=True):
    """The shoe ran dry in the middle of a round."""


ROUND_EVENTS: Final = (
    *(RoundStarted, Staked, CardDealt, DealerDrew, HoleTurned, DealerPeeked, Acted, HandSplit),
    *(InsuranceSettled, HandSettled, DiscardsShuffled),
)
