"""What a poker night tells everyone.

Events are stored as facts. A field whose default is "" is words, which `sentences.py` fills in on
the way out. Entries of format 1 have their words, and lack the other fields that have defaults.
"""

from typing import Literal

from msgspec import field

from feltside.game import PlayerId, Value, WordedEvent
from feltside.poker.amounts import Chips, Unit
from feltside.poker.hand.betting import Action
from feltside.poker.hand.games import NO_LIMIT_HOLDEM, PokerGame
from feltside.poker.hand.payouts import Half
from feltside.poker.hand.pots import PotNumber
from feltside.poker.hand.state import Positions, Seat, ShowdownQuestion
from feltside.poker.hand.streets import Street
from feltside.poker.log.fact import Topic
from feltside.poker.log.facts import AnyFact
from feltside.poker.night.currency import Currency
from feltside.poker.stakes import Stakes
from feltside.poker.table.state import PlayStep, Winning
from feltside.poker.tournament.settings import BlindLevel
from feltside.poker.tournament.state import DealMethod

Stage = Literal[Street, "showdown"]


class PokerEvent(WordedEvent, frozen=True, kw_only=True):
    unit: Unit | None = None
    """Given on a night that is played in money, where a chip is the currency's smallest unit."""


class HoldemPositions(Value, frozen=True):
    button: Seat
    small_blind: Seat | None
    big_blind: Seat

    @staticmethod
    def of(positions: Positions) -> "HoldemPositions":
        small_blind = None if positions.small_blind_dead else positions.small_blind
        return HoldemPositions(positions.button, small_blind, positions.big_blind)


class DealtIn(Value, frozen=True):
    seat: Seat
    name: str
    stack: Chips


class HandStarted(PokerEvent, frozen=True):
    hand: int
    positions: HoldemPositions
    stakes: Stakes
    players: tuple[DealtIn, ...]
    poker_game: PokerGame | None = None
    """Left out for no-limit Hold'em."""
    bomb_pot: Chips = 0
    double_board: bool = False


class SeatActed(PokerEvent, frozen=True):
    """`chips` moved; `stack`, `bet` and the whole `pot` are as it left them."""

    hand: int
    seat: Seat
    action: Action = field(name="deed")
    chips: Chips
    stack: Chips
    bet: Chips
    pot: Chips
    name: str | None = None
    absent: bool = False
    """Folded for not being there."""


class StreetBegan(PokerEvent, frozen=True):
    hand: int
    phase: Stage
    pot: Chips
    after: Street | None = None
    """The street whose betting has just ended."""
    poker_game: PokerGame | None = None
    boards: int = 1


class FirstNamed(PokerEvent, frozen=True):
    """In stud, after the first street: whose upcards start the betting."""

    hand: int
    seat: Seat
    name: str


class RunsAgreed(PokerEvent, frozen=True):
    hand: int
    times: int


class PotShare(Value, frozen=True):
    seat: Seat
    name: str
    chips: Chips
    odd_chip: bool
    """Whether `chips` includes one that could not be split."""


class PotAwarded(PokerEvent, frozen=True):
    hand: int
    amount: Chips
    shares: tuple[PotShare, ...]
    number: PotNumber = None
    label: str = ""
    board: int | None = None
    """With `half`: which part of the pot this is, if it was divided."""
    half: Half | None = None


class StackAfter(Value, frozen=True):
    player: PlayerId
    seat: Seat
    stack: Chips
    won: Chips
    """In this hand."""
    result: Chips
    """In the whole game so far."""


class HandEnded(PokerEvent, frozen=True):
    hand: int
    first_version: int
    """The version that started it."""
    pot: Chips
    stacks: tuple[StackAfter, ...]
    winnings: tuple[Winning, ...] = ()
    outcome: str = ""
    poker_game: PokerGame | None = None
    shown: ShowdownQuestion | None = None


class HandVoided(PokerEvent, frozen=True):
    hand: int


class StepUndone(PokerEvent, frozen=True):
    version: int
    """The version whose play no longer counts."""
    step: PlayStep | None = None


class KnockedOut(PokerEvent, frozen=True):
    player: PlayerId
    place: int
    name: str | None = None
    shared: bool = False


class LevelBegan(PokerEvent, frozen=True):
    index: int
    is_break: bool
    number: int | None = None
    level: BlindLevel | None = None
    during_hand: bool = False


class DealPrize(Value, frozen=True):
    player: PlayerId
    name: str
    prize: int


class AgreedDeal(Value, frozen=True):
    method: DealMethod
    currency: Currency
    prizes: tuple[DealPrize, ...]


class NightEnded(PokerEvent, frozen=True):
    deal: AgreedDeal | None = None


class TableNote(PokerEvent, frozen=True):
    """Anything else that belongs in the log."""

    topic: Topic
    fact: AnyFact | None = None


def unless_plain(game: PokerGame) -> PokerGame | None:
    """Events leave out no-limit Hold'em, as those of format 1 did."""
    return None if game == NO_LIMIT_HOLDEM else game


def note(fact: AnyFact) -> TableNote:
    return TableNote(fact.topic, fact)


HoldemEvent = (
    HandStarted
    | SeatActed
    | StreetBegan
    | FirstNamed
    | RunsAgreed
    | PotAwarded
    | HandEnded
    | HandVoided
    | StepUndone
    | KnockedOut
    | LevelBegan
    | NightEnded
    | TableNote
)
