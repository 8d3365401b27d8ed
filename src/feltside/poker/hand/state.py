"""A hand in progress."""

from typing import Final

from feltside.cards import Card
from feltside.game import Row, Value
from feltside.poker.amounts import Chips
from feltside.poker.hand.games import NO_LIMIT_HOLDEM, PokerGame
from feltside.poker.hand.streets import Street
from feltside.poker.hand.variants import VariantName
from feltside.poker.stakes import Stakes
from feltside.refusal import Refusal

Seat = int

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
    """Empty in draw, and in stud unless the deck ran short and the last card was shared."""
    hands: tuple[HoleCards, ...]
    variant: VariantName = "holdem"
    more_boards: tuple[tuple[Card, ...], ...] = ()
    """Each whole, with any cards that it shares with the first in the same places."""


class Hand(Row, frozen=True, omit_defaults=True):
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
    """An index into `players`, or None at the showdown and while `awaiting_first`."""
    shown: ShowdownQuestion | None = None
    """The cards entered under "Who wins?"."""
    last_bet: Chips = 0
    """What the latest bet or raise of this hand was to."""
    game: PokerGame = NO_LIMIT_HOLDEM
    max_raises: int = 0
    full_wagers: int = 0
    """In fixed limit: this street's bet and raises, without all-ins of under half a bet."""
    last_full_wager: Chips = 0
    blinds_not_bet: Chips = 0
    """In pot limit: the part of the blinds that is short or dead, and counts anyway."""
    awaiting_first: bool = False
    """In stud, until someone says who starts the street."""
    bomb_pot: Chips = 0
    double_board: bool = False
    runs: int = 1
    """How many times the rest of the board is dealt, once the betting is over."""
    holds_button: bool = False
    """The next hand has the same positions."""
    straddlers: tuple[Seat, ...] = ()
    chosen_by: Seat | None = None
    """At dealer's choice: whose choice the game was."""

    @property
    def boards(self) -> int:
        return 2 if self.double_board else self.runs

    @property
    def at_showdown(self) -> bool:
        return self.turn is None and not self.awaiting_first

    @property
    def on_first_street(self) -> bool:
        return self.street == self.game.rules.streets[0]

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
