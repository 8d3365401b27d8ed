"""What a Hold'em table tells everyone. Each event carries its sentence for the log."""

from typing import Literal

from feltside.game import Event, PlayerId, Value
from feltside.holdem.settings import Chips, Seat, Stakes

Stage = Literal["preflop", "flop", "turn", "river", "showdown"]
Deed = Literal[
    "ante", "small_blind", "big_blind", "big_blind_ante", "dead_blind",
    "fold", "check", "call", "bet", "raise", "returned",
]  # fmt: skip
Topic = Literal["seats", "buy_in", "request", "cash_out", "correction", "settings", "clock"]


class Told(Event, frozen=True):
    text: str


class HoldemPositions(Value, frozen=True):
    button: Seat
    small_blind: Seat | None
    big_blind: Seat


class DealtIn(Value, frozen=True):
    seat: Seat
    name: str
    stack: Chips


class HandStarted(Told, frozen=True):
    hand: int
    positions: HoldemPositions
    stakes: Stakes
    players: tuple[DealtIn, ...]


class SeatActed(Told, frozen=True):
    """`chips` moved; `stack`, `bet` and the whole `pot` are as it left them."""

    hand: int
    seat: Seat
    deed: Deed
    chips: Chips
    stack: Chips
    bet: Chips
    pot: Chips


class StreetBegan(Told, frozen=True):
    hand: int
    phase: Stage
    pot: Chips


class PotShare(Value, frozen=True):
    seat: Seat
    name: str
    chips: Chips
    odd_chip: bool
    """Whether `chips` includes one that could not be split."""


class PotAwarded(Told, frozen=True):
    hand: int
    label: str
    amount: Chips
    shares: tuple[PotShare, ...]


class StackAfter(Value, frozen=True):
    player: PlayerId
    seat: Seat
    stack: Chips
    won: Chips
    """In this hand."""
    result: Chips
    """In the whole game so far."""


class HandEnded(Told, frozen=True):
    hand: int
    first_version: int
    """The version that started it."""
    pot: Chips
    outcome: str
    stacks: tuple[StackAfter, ...]


class HandVoided(Told, frozen=True):
    hand: int


class StepUndone(Told, frozen=True):
    version: int
    """The version whose play no longer counts."""


class KnockedOut(Told, frozen=True):
    player: PlayerId
    place: int


class LevelBegan(Told, frozen=True):
    index: int
    is_break: bool


class NightEnded(Told, frozen=True):
    pass


class TableNote(Told, frozen=True):
    """Anything else that belongs in the log."""

    topic: Topic


HoldemEvent = (
    HandStarted
    | SeatActed
    | StreetBegan
    | PotAwarded
    | HandEnded
    | HandVoided
    | StepUndone
    | KnockedOut
    | LevelBegan
    | NightEnded
    | TableNote
)
