"""A tournament's stacks, blinds and colour-ups, from the chips that there really are."""

from collections.abc import Sequence
from math import gcd
from typing import Final

from feltside.poker.amounts import Chips
from feltside.poker.tournament.settings import BlindLevel

# Enough that a stack lasts, and few enough that the first blinds can be paid.
STACKS_IN_SMALLEST_CHIPS: Final = (400, 300, 200, 160, 120, 100, 80, 60, 50, 40, 20)


def _amounts(level: BlindLevel) -> tuple[Chips, ...]:
    return level.small_blind, level.big_blind, level.ante, level.big_blind_ante


def unpayable_rows(levels: Sequence[BlindLevel], values: Sequence[Chips]) -> list[int]:
    """Those with a blind or an ante that is no multiple of the smallest chip."""
    return [row for row, level in enumerate(levels) if gcd(*_amounts(level)) % min(values)]


def colour_ups(levels: Sequence[BlindLevel], values: Sequence[Chips]) -> dict[int, list[Chips]]:
    """For each break's row, the chips that no later level needs. The largest always stays."""
    in_play, found = sorted(set(values)), {}
    for row, level in enumerate(levels):
        if level.is_break:
            later = gcd(*(amount for each in levels[row:] for amount in _amounts(each)))
            # What replaces them must also make up every larger chip.
            enough = [v for v in in_play if not gcd(later, *(e for e in in_play if e > v)) % v]
            if gone := [value for value in in_play if value < max(enough, default=0)]:
                found[row], in_play = gone, in_play[len(gone) :]
    return found
