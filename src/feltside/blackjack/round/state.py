"""A round as it is stored, hole card and all."""

from typing import Literal

from feltside.blackjack.round.record import Choice
from feltside.blackjack.rules.hand import Hand
from feltside.blackjack.rules.house_rules import Rules
from feltside.cards import Card
from feltside.game import PlayerId, Row
from feltside.money import Cents


class Spot(Row, frozen=True):
    """A seat's part in one round."""

    seat: int
    player: PlayerId
    bet: Cents
    hands: tuple[Hand, ...]
    insurance: Cents = 0
    insurance_open: bool = False
    choices: tuple[Choice, ...] = ()
    stayed: bool = True
    """Whether its player was in the round before, from the same shoe."""
    surrender_open: bool = False

    @property
    def staked(self) -> Cents:
        return self.insurance + sum([hand.stake for hand in self.hands])


class Round(Row, frozen=True):
    number: int
    rules: Rules
    shoe: int
    first_position: int
    spots: tuple[Spot, ...]
    phase: Literal["insurance", "surrender", "playing", "settled"] = "playing"
    dealer: tuple[Card, ...] = ()
    hole_hidden: bool = False
    drawn: tuple[Card, ...] = ()
