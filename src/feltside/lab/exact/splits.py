"""The value of splitting a pair, and splitting again whenever that is allowed.

The hands are played by a fixed plan, so the order in which their cards come does not matter, and
every hand may be thought to get its second card first. Each of those cards is either one of the
pair's or not. "Not" is written as "any card, less one of the pair's", and a card that may be
anything changes no odds. What remains is a weighted sum of one hand's value, with a few more of
the pair's cards gone.
"""

from collections.abc import Iterator
from functools import cache
from math import comb

import numpy as np

from feltside.blackjack.rules.house_rules import Rules
from feltside.lab.exact.dealer import Dealer
from feltside.lab.exact.hands import HANDS, Flags, Floats, Ints
from feltside.lab.exact.solver import play_split_hand


def _second_cards(waiting: int, resplits: int) -> Iterator[tuple[int, int, int]]:
    """Each way for second cards to fall: pair cards, other cards, and hands still without one."""
    if not waiting or not resplits:
        yield 0, 0, waiting
        return
    for paired, others, free in _second_cards(waiting + 1, resplits - 1):
        yield paired + 1, others, free
    for paired, others, free in _second_cards(waiting - 1, resplits):
        yield paired, others + 1, free


@cache
def _weights(resplits: int) -> Floats:
    """What each figure of `play_split_hand` counts for, apart from the chance of its row."""
    weights = np.zeros((2 * resplits + 1, 2))
    for paired, others, free in _second_cards(2, resplits):
        for more in range(others + 1):
            sign = (-1) ** more
            unpaired = others * comb(others - 1, more) if more < others else 0
            if free or unpaired:
                weights[paired + more, 0] += sign * (free * comb(others, more) + unpaired)
                weights[paired + more, 1] -= sign * unpaired
    return weights


@cache
def doubling_hands(rules: Rules) -> Flags:
    allowed = np.zeros(len(HANDS.size), dtype=np.bool_)
    for hand in np.flatnonzero((HANDS.size == 2) & (HANDS.points < 21)):
        allowed[hand] = rules.doubles(int(HANDS.points[hand]), bool(HANDS.soft[hand]))
    return allowed


def resplits_allowed(rules: Rules, card: int) -> int:
    return rules.hand_limit(aces=card == 0) - 2


def value_split(rules: Rules, dealer: Dealer, shoe: Ints, card: int, solved: Floats) -> float:
    """`shoe` still holds the pair, and `solved` covers every hand with one of its cards."""
    weights = _weights(resplits_allowed(rules, card))
    doubles = doubling_hands(Rules(double_on=rules.double_on)) & rules.double_after_split
    draws = card != 0 or rules.hit_split_aces
    values = play_split_hand(HANDS, dealer, shoe, card, solved, draws, doubles, len(weights) - 1)
    alike, size = int(shoe[card]) - 2, int(shoe.sum()) - 2
    total, chance = 0.0, 1.0
    for gone, value in enumerate((weights * values).sum(axis=1).tolist()):
        total += chance * value
        chance *= max(alike - gone, 0) / max(size - gone, 1)
    return total
