"""What a count says about the cards that are left.

A shoe's *tilt* is its exact true count, taken with tags that are shifted to be balanced and scaled
to be as large as Hi-Lo's. So it means about the same in every system.
"""

from typing import Final, NamedTuple

import numpy as np

from feltside.blackjack.counting.systems import LARGEST_COUNT, Count
from feltside.blackjack.rules.counting import HI_LO, Counts, full_shoe
from feltside.blackjack.rules.house_rules import Rules
from feltside.lab.exact.hands import Floats, Ints

SHARES: Final = np.array(full_shoe(1)) / 52
MOST_TILT: Final = 12.0
"""Beyond this, a system that tags one rank alone would have run out of it."""
_VARIANCE: Final = float(SHARES @ np.square(HI_LO))
_ENDLESS: Final = 5_200_000
_DEPTHS: Final = 32


class CountsMet(NamedTuple):
    """The counts that a player meets at a decision, from the lowest up."""

    counts: Ints
    chances: Floats
    tilts: Floats
    """The average at each."""


def _scale(count: Count) -> float:
    centred = np.array(count.tags) - count.per_deck / 52
    return float(np.sqrt(_VARIANCE / (SHARES @ np.square(centred))))


def tilt_tags(count: Count) -> Floats:
    return (np.array(count.tags, dtype=np.float64) - count.per_deck / 52) * _scale(count)


def expected_shoe(tags: Floats, tilt: float) -> Counts:
    """Each rank's share moves in proportion to its tag. It is too large for draws to change it."""
    shares = SHARES * (1 - tilt * tags / (52 * _VARIANCE))
    return tuple(round(share * _ENDLESS) for share in shares.tolist())


def counts_met(count: Count, rules: Rules) -> CountsMet:
    """At each depth the running count is close to a bell curve, whose width the tags give."""
    size, scale = 52 * rules.decks, _scale(count)
    step = 0.5 if any(tag % 1 for tag in count.tags) else 1.0
    met, chances, tilts = [], [], []
    # A round's first decision comes after three cards.
    for seen in np.linspace(3, rules.cut + 2, _DEPTHS).round().astype(int).tolist():
        unseen = size - seen
        neutral = count.starting_count(rules.decks) + count.per_deck / 52 * seen
        deviation = np.sqrt(_VARIANCE * seen * unseen / (size - 1)) / scale
        reach = 5 * deviation
        running = np.arange((neutral - reach) // step, (neutral + reach) // step + 1) * step
        bell = np.exp(-np.square((running - neutral) / deviation) / 2)
        met += [count.convert(each, unseen) for each in running.tolist()]
        chances.append(bell / bell.sum() / _DEPTHS)
        tilts.append((running - neutral) * scale * 52 / unseen)
    counts, which = np.unique(np.clip(met, -LARGEST_COUNT, LARGEST_COUNT), return_inverse=True)
    chance = np.concatenate(chances)
    total = np.bincount(which, chance).astype(np.float64)
    return CountsMet(counts, total, np.bincount(which, chance * np.concatenate(tilts)) / total)
