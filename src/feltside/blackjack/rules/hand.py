"""What cards are worth, and a player's hand."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Final, Literal, NamedTuple

from feltside.cards import RANKS, Card
from feltside.game import Row
from feltside.money import Cents

Outcome = Literal["blackjack", "win", "push", "lose", "bust", "surrender"]

_VALUES: Final = {rank: min(index + 1, 10) for index, rank in enumerate(RANKS)}


class Total(NamedTuple):
    points: int
    soft: bool


def value_of(card: Card) -> int:
    """1 for an ace, up to 10. A bare rank will do as well as a card."""
    return _VALUES[card[0]]


def total_of(cards: Iterable[Card]) -> Total:
    return _total_of(tuple(cards))


# One command totals the same cards several times: to deal, to check and to show.
@lru_cache(maxsize=16_384)
def _total_of(cards: tuple[Card, ...]) -> Total:
    values = [_VALUES[card[0]] for card in cards]
    points = sum(values)
    soft = points <= 11 and 1 in values
    return Total(points + 10 if soft else points, soft)


def is_natural(cards: Sequence[Card]) -> bool:
    return len(cards) == 2 and total_of(cards).points == 21


def is_pair(cards: Sequence[Card]) -> bool:
    return len(cards) == 2 and value_of(cards[0]) == value_of(cards[1])


class Hand(Row, frozen=True):
    stake: Cents
    cards: tuple[Card, ...] = ()
    from_split: bool = False
    doubled: bool = False
    surrendered: bool = False
    finished: bool = False

    @property
    def total(self) -> Total:
        return _total_of(self.cards)

    @property
    def is_blackjack(self) -> bool:
        return not self.from_split and is_natural(self.cards)

    @property
    def is_bust(self) -> bool:
        return self.total.points > 21

    @property
    def is_split_ace(self) -> bool:
        return self.from_split and value_of(self.cards[0]) == 1
