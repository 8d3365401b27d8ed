"""A shoe as the odds see it: how many cards there are of each value."""

from collections.abc import Iterable, Sequence
from typing import Final

from feltside.blackjack.rules.counting import Counts, full_shoe
from feltside.blackjack.rules.hand import value_of
from feltside.cards import RANKS
from feltside.refusal import Refusal

VALUE_RANKS: Final = "A23456789T"
PLURALS: Final = (
    "aces", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens",
)  # fmt: skip


def read_rank(text: str) -> str:
    """A rank as people write it: ``A``, ``q``, ``10``."""
    rank = "T" if text.strip() == "10" else text.strip().upper()
    if len(rank) != 1 or rank not in RANKS:
        raise Refusal(
            f"{text[:12]!r} is not a rank. Write A, 2 to 9, T (or 10), J, Q or K.",
            code="not_a_rank",
        )
    return rank


def count_cards(cards: Iterable[str]) -> Counts:
    counts = [0] * 10
    for card in cards:
        counts[value_of(card) - 1] += 1
    return tuple(counts)


def shoe_without(decks: int, cards: Iterable[str]) -> Counts:
    seen = count_cards(cards)
    check_fits(decks, seen)
    return tuple(held - gone for held, gone in zip(full_shoe(decks), seen, strict=True))


def check_fits(decks: int, *piles: Sequence[int]) -> None:
    """Refuse piles of cards that cannot all have come from one shoe."""
    for name, held, *counts in zip(PLURALS, full_shoe(decks), *piles, strict=True):
        if min(counts) < 0:
            raise Refusal(f"The number of {name} cannot be negative.", code="negative_card_count")
        if sum(counts) > held:
            raise Refusal(
                f"That is more cards than the shoe holds: {sum(counts)} {name} in all, "
                f"and a {decks}-deck shoe has {held}.",
                code="more_cards_than_shoe",
            )


def points_in(counts: Sequence[int]) -> int:
    """The cards' total, with aces as one."""
    return sum(value * count for value, count in enumerate(counts, start=1))
