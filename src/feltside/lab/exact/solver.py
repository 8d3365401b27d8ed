"""The value of standing, hitting and doubling, for a hand and all that it can grow into.

When the dealer peeks, values here are multiplied by the chance that there is no blackjack. That
lets the hole card be treated as if it were drawn last. Callers divide once, by `played_on`.
"""

from typing import Final, NamedTuple

import numpy as np

from feltside.lab.exact.dealer import NO_CARD, Dealer, value_standing
from feltside.lab.exact.hands import BUST, Flags, Floats, Hands, Ints
from feltside.lab.jit import inline_kernel, kernel

STAND: Final = 0
HIT: Final = 1
DOUBLE: Final = 2


class Solution(NamedTuple):
    values: Floats
    """A row for each of `STAND`, `HIT` and `DOUBLE`, and a column for each hand."""
    possible: Ints
    """The hands that were solved, in rising order."""


def played_on(dealer: Dealer, left: Ints) -> float:
    """The chance that a peek does not end the round."""
    if not dealer.peeks or dealer.blackjack_card == NO_CARD:
        return 1.0
    return 1.0 - int(left[dealer.blackjack_card]) / max(int(left.sum()), 1)


@inline_kernel
def _draw_one(
    hands: Hands, dealer: Dealer, shoe: Ints, size: int, hand: int, after: Floats
) -> float:
    """The value of taking one card, if `after` is what each resulting hand is worth."""
    remaining = size - hands.size[hand]
    ends_round = dealer.blackjack_card if dealer.peeks else NO_CARD
    blackjacks = 0 if ends_round == NO_CARD else shoe[ends_round] - hands.counts[hand, ends_round]
    per_hole_card = 1.0 / max(remaining - 1, 1)
    value = 0.0
    for card in range(10):
        count = shoe[card] - hands.counts[hand, card]
        grown = hands.plus[hand, card]
        if grown == BUST:
            value -= count * (1.0 - (blackjacks - (card == ends_round)) * per_hole_card)
        else:
            value += count * after[grown]
    return value / max(remaining, 1)


@kernel
def solve(hands: Hands, dealer: Dealer, shoe: Ints, root: int) -> Solution:
    """Solve `root` and the hands it can become. `shoe` still holds the root's own cards."""
    reached = np.zeros(len(hands.size), dtype=np.bool_)
    reached[root] = True
    possible = np.empty(len(hands.size), dtype=np.int64)
    found = 0
    for hand in range(root, len(reached)):
        if reached[hand]:
            possible[found] = hand
            found += 1
            if hands.points[hand] < 21 and hands.size[hand] < dealer.charlie:
                for card in range(10):
                    if hands.plus[hand, card] != BUST and shoe[card] > hands.counts[hand, card]:
                        reached[hands.plus[hand, card]] = True

    values = np.zeros((3, len(reached)))
    stand, hit, double = values[STAND], values[HIT], values[DOUBLE]
    best = np.zeros(len(reached))
    size = shoe.sum()
    value_standing(hands, dealer, shoe, possible[:found], stand)
    for index in range(found - 1, -1, -1):
        hand = possible[index]
        hit[hand] = double[hand] = -np.inf
        if hands.points[hand] < 21 and hands.size[hand] < dealer.charlie:
            hit[hand] = _draw_one(hands, dealer, shoe, size, hand, best)
            if hands.size[hand] == 2:
                double[hand] = 2.0 * _draw_one(hands, dealer, shoe, size, hand, stand)
        best[hand] = max(stand[hand], hit[hand])
    return Solution(values, possible[:found])


@kernel
def play_split_hand(
    hands: Hands,
    dealer: Dealer,
    shoe: Ints,
    card: int,
    solved: Floats,
    draws: bool,
    doubles: Flags,
    extra: int,
) -> Floats:
    """What one hand of a split is worth, with 0 to `extra` more of the pair's cards gone.

    It is played as `solved` says for the same cards unsplit. Each row of the answer is the whole
    value, then the part of it that comes from drawing another of the pair's cards second.
    """
    root = hands.plus[0, card]
    play = np.full(len(hands.size), -1, dtype=np.int8)
    stands = np.zeros(len(play), dtype=np.bool_)
    order = np.empty(len(play), dtype=np.int64)
    found = 0
    play[root] = HIT
    for hand in range(root, len(play)):
        if play[hand] < 0 and not stands[hand]:
            continue
        order[found] = hand
        found += 1
        if play[hand] >= 0 and hand != root:
            play[hand] = STAND
            if draws:
                for option in range(HIT, DOUBLE + 1 if doubles[hand] else DOUBLE):
                    if solved[option, hand] > solved[play[hand], hand]:
                        play[hand] = option
        if play[hand] == STAND:
            stands[hand] = True
        elif play[hand] > STAND:
            for drawn in range(10):
                grown = hands.plus[hand, drawn]
                if grown != BUST and shoe[drawn] > hands.counts[hand, drawn]:
                    if play[hand] == DOUBLE:
                        stands[grown] = True
                    else:
                        play[grown] = HIT  # Reached: its own turn in this loop decides.

    answer = np.zeros((extra + 1, 2))
    stand, value = np.zeros(len(play)), np.zeros(len(play))
    wanted = np.empty(found, dtype=np.int64)
    left = shoe.copy()
    for gone in range(min(extra + 1, shoe[card] - 1)):
        left[card] -= 1
        size = left.sum()
        count = 0
        for hand in order[:found]:
            if stands[hand] and hands.counts[hand, card] <= left[card]:
                wanted[count] = hand
                count += 1
        value_standing(hands, dealer, left, wanted[:count], stand)
        for index in range(found - 1, -1, -1):
            hand = order[index]
            if play[hand] == STAND:
                value[hand] = stand[hand]
            elif play[hand] == HIT:
                value[hand] = _draw_one(hands, dealer, left, size, hand, value)
            elif play[hand] == DOUBLE:
                value[hand] = 2.0 * _draw_one(hands, dealer, left, size, hand, stand)
        answer[gone, 0] = value[root]
        answer[gone, 1] = value[hands.plus[root, card]] * (left[card] - 1) / (size - 1)
    return answer
