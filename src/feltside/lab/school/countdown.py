"""Counting down a deck against the clock. A few cards are held back, or it would end on 0."""

from random import Random
from typing import Final

from feltside.blackjack.counting.systems import Count
from feltside.blackjack.rules.hand import value_of
from feltside.cards import DECK, Card
from feltside.game import Millis, Value

HELD_BACK: Final = 4


class Countdown(Value, frozen=True):
    """One try, as the record keeps it."""

    at: Millis
    millis: Millis
    said: float
    count: float
    held_back: tuple[Card, ...]

    @property
    def right(self) -> bool:
        return self.said == self.count


def _shuffled(seed: int) -> list[Card]:
    return Random(seed).sample(DECK, len(DECK))


def cards_to_count(seed: int) -> list[Card]:
    return _shuffled(seed)[HELD_BACK:]


def mark_countdown(seed: int, count: Count, said: float, millis: Millis, at: Millis) -> Countdown:
    """Every system counts from 0 here."""
    total = sum(count.tags[value_of(card) - 1] for card in cards_to_count(seed))
    return Countdown(at, millis, said, total, tuple(_shuffled(seed)[:HELD_BACK]))
