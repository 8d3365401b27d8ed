"""Cards counted by value, and Hi-Lo's tags."""

from typing import Final

Counts = tuple[int, ...]
"""How many aces, twos … nines and ten-values."""

HI_LO: Final = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)
"""Each value's tag, in the order of `Counts`."""


def full_shoe(decks: int) -> Counts:
    return (4 * decks,) * 9 + (16 * decks,)
