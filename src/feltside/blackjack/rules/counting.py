"""Cards counted by value, and the Hi-Lo count."""

from collections.abc import Sequence
from operator import mul
from typing import Final

Counts = tuple[int, ...]
"""How many aces, twos … nines and ten-values."""

HI_LO: Final = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)
"""Each value's tag, in the order of `Counts`."""


def full_shoe(decks: int) -> Counts:
    return (4 * decks,) * 9 + (16 * decks,)


def running_count(unseen: Sequence[int]) -> int:
    """A whole shoe counts to zero, so the count of the seen cards is minus that of the unseen."""
    count: int = sum(map(mul, HI_LO, unseen))
    return -count
