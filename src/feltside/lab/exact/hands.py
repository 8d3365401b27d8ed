"""Every unbusted hand, numbered once.

The order of a hand's cards does not change its odds, so there are only about 3,000. They are
numbered by rising hard total: a hand comes before every hand that it can grow into.
"""

from collections.abc import Iterable
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from feltside.blackjack.rules.counting import Counts
from feltside.blackjack.rules.hand import value_of

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

EMPTY: Final = 0
BUST: Final = -1


class Hands(NamedTuple):
    """Each array has a row for each hand. A card's column is its value less one."""

    counts: Ints
    plus: Ints
    """The hand that one more card makes, or `BUST`."""
    size: Ints
    points: Ints
    soft: Flags


def with_card(counts: Counts, card: int) -> Counts:
    return (*counts[:card], counts[card] + 1, *counts[card + 1 :])


def _list_hands() -> Hands:
    by_total: list[dict[Counts, list[Counts]]] = [{} for _ in range(22)]
    by_total[0][(0,) * 10] = []
    for total, hands in enumerate(by_total):
        for hand, grown in hands.items():
            for card in range(min(10, 21 - total)):
                grown.append(with_card(hand, card))
                by_total[total + card + 1].setdefault(grown[-1], [])

    growth = {hand: grown for hands in by_total for hand, grown in hands.items()}
    number = {hand: index for index, hand in enumerate(growth)}
    plus = [[number[h] for h in grown] + [BUST] * (10 - len(grown)) for grown in growth.values()]
    counts = np.array(list(growth), dtype=np.int64)
    hard = counts @ np.arange(1, 11)
    soft = (counts[:, 0] > 0) & (hard <= 11)
    return Hands(counts, np.array(plus, dtype=np.int64), counts.sum(axis=1), hard + 10 * soft, soft)


HANDS: Final = _list_hands()


def hand_of(cards: Iterable[str]) -> int:
    """The number of an unbusted hand."""
    hand = EMPTY
    for card in cards:
        hand = int(HANDS.plus[hand, value_of(card) - 1])
    return hand
