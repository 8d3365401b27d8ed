"""Playing cards, written as rank then suit: ``AS``, ``TD``, ``7H``."""

from typing import Final

from feltside.refusal import Refusal

Card = str

RANKS: Final = "A23456789TJQK"
SUITS: Final = "SHDC"
DECK: Final[tuple[Card, ...]] = tuple(rank + suit for suit in SUITS for rank in RANKS)


def check_card(card: str) -> None:
    if card not in DECK:
        raise Refusal(
            f"{card[:12]!r} is not a card. Write the rank, then the suit: AS, TD, 7H.",
            code="not_a_card",
        )
