"""A hand in progress."""

from typing import Final, Literal

from feltside.cards import Card
from feltside.game import Row, Value
from feltside.poker.amounts import Chips
from feltside.poker.stakes import Stakes
from feltside.refusal import Refusal

Seat = int
Street = Literal["preflop", "flop", "turn", "river"]

MAX_SEATS: Final = 10


def clockwise(start: Seat, seat: Seat) -> int:
    """How far round a seat is from the start. Seats that a table lacks change no order."""
    return (seat - start) % MAX_SEATS


class SeatRefusal(Refusal):
    """About one seat. The hand knows no names, so whoever does can put one in."""

    def __init__(self, seat: Seat, predicate: str, *, code: str) -> None:
        super().__init__(f"Seat {seat} {predicate}", code=code)
        self.seat = seat
        self._predicate = predicate

    def naming(self, name: str) -> Refusal:
        return Refusal(f"{name} {self._predicate}", code=self.code)


class Positions(Row, frozen=True):
    button: Seat
    small_blind: Seat
    """Where it falls, even when it is dead."""
    big_blind: Seat
    small_blind_dead: bool
    heads_up: bool


class HandPlayer(Row, frozen=True):
    """A seat that was dealt in."""

    seat: Seat
    starting_stack: Chips
    stack: Chips
    bet: Chips = 0
    paid: Chips = 0
    """The ante and the bets of earlier streets."""
    folded: bool = False
    bet_when_last_acted: Chips | None = None
    """The hand's `current_bet` as they left it. None until they act on this street."""
    dead: bool = False
    """Folded at the deal, for not being there."""


class HoleCards(Value, frozen=True):
    seat: Seat
    cards: tuple[Card, ...]


class ShowdownQuestion(Value, frozen=True):
    board: tuple[Card, ...]
    hands: tuple[HoleCards, ...]


class Hand(Row, frozen=True):
    positions: Positions
    stakes: Stakes
    players: tuple[HandPlayer, ...]
    """In rising seat order."""
    dead_money: Chips
    street: Street
    """At the showdown, the street on which the betting ended."""
    current_bet: Chips
    min_raise: Chips
    """The size of a full raise."""
    turn: int | None
    """An index into `players`, or None at the showdown."""
    shown: ShowdownQuestion | None = None
    """The cards entered under "Who wins?"."""
    last_bet: Chips = 0
    """What the latest bet or raise of this hand was to."""

    @property
    def pot(self) -> Chips:
        return self.dead_money + sum([each.paid + each.bet for each in self.players])

    @property
    def to_act(self) -> HandPlayer | None:
        return None if self.turn is None else self.players[self.turn]

    @property
    def still_in(self) -> list[HandPlayer]:
        return [each for each in self.players if not each.folded]

    def at(self, seat: Seat) -> HandPlayer | None:
        for each in self.players:
            if each.seat == seat:
                return each
        return None
