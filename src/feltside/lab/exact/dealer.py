"""How the dealer's hand can end, and what standing against it is worth.

Each way to end on 17 to 21 is a set of cards, with a number of orders in which the dealer would
draw them. Its chance is that number times a product with a factor for each card. The sets are kept
as a tree, so that sets which begin alike share the start of their products.
"""

from collections import Counter
from functools import cache
from typing import Final, NamedTuple

import numpy as np

from feltside.blackjack.rules.counting import Counts
from feltside.blackjack.rules.house_rules import Rules
from feltside.lab.composition import points_in
from feltside.lab.exact.hands import Floats, Hands, Ints, with_card
from feltside.lab.jit import kernel, lean_kernel

LANES: Final = 64
"""Player hands weighed at once, which lets the innermost loops use vector instructions."""
NO_CARD: Final = -1
_NEVER: Final = 22


class Dealer(NamedTuple):
    """The tree's nodes, each after its parent. A node is one more card drawn."""

    drawn: Ints
    """How many cards came before it."""
    card: Ints
    alike: Ints
    """How many of those had the same value."""
    orders: Floats
    """In how many orders the dealer draws exactly these cards and stands. Often none."""
    points: Ints
    best_below: Ints
    """The highest points among the nodes that grow from it, or 0."""
    most_drawn: int
    blackjack_card: int
    """The hole card that makes blackjack, or `NO_CARD`."""
    peeks: bool
    """Or takes only the first bet with a blackjack, which is worth the same."""
    charlie: int
    """A hand of this many cards has won."""


@cache
def _draws(upcard: int, hits_soft_17: bool) -> tuple[dict[Counts, tuple[int, int]], set[Counts]]:
    """The sets that the dealer stands on, with orders and points; and those still drawn to."""
    rules = Rules(dealer_hits_soft_17=hits_soft_17)
    standing: dict[Counts, tuple[int, int]] = {}
    drawing: set[Counts] = set()
    layer: Counter[Counts] = Counter({(0,) * 10: 1})
    while layer:
        layer, before = Counter(), layer
        for cards, orders in before.items():
            hard = points_in(cards) + upcard + 1
            soft = hard <= 11 and (upcard == 0 or cards[0] > 0)
            points = hard + 10 * soft
            if rules.dealer_draws(points, soft):
                drawing.add(cards)
                for card in range(min(10, 21 - hard)):
                    layer[with_card(cards, card)] += orders
            elif not (points == 21 and sum(cards) == 1):
                standing[cards] = (orders, points)
    return standing, drawing


def runs_out(rules: Rules, upcard: int, left: Counts) -> bool:
    """Whether the dealer could draw all these cards and still need another."""
    return left in _draws(upcard, rules.dealer_hits_soft_17)[1]


def dealer_showing(rules: Rules, upcard: int) -> Dealer:
    return _dealer(upcard, rules.dealer_hits_soft_17)._replace(
        peeks=rules.hole_card or rules.original_bets_only, charlie=rules.charlie or _NEVER
    )


@cache
def _dealer(upcard: int, hits_soft_17: bool) -> Dealer:
    nodes: dict[tuple[int, ...], tuple[int, int]] = {}
    best_below: Counter[tuple[int, ...]] = Counter()
    for cards, ending in _draws(upcard, hits_soft_17)[0].items():
        path = tuple(card for card in range(10) for _ in range(cards[card]))
        for length in range(1, len(path)):
            nodes.setdefault(path[:length], (0, 0))
            best_below[path[:length]] = max(best_below[path[:length]], ending[1])
        nodes[path] = ending
    paths = sorted(nodes)
    return Dealer(
        drawn=np.array([len(path) - 1 for path in paths], dtype=np.int64),
        card=np.array([path[-1] for path in paths], dtype=np.int64),
        alike=np.array([path.count(path[-1]) - 1 for path in paths], dtype=np.int64),
        orders=np.array([nodes[path][0] for path in paths], dtype=np.float64),
        points=np.array([nodes[path][1] for path in paths], dtype=np.int64),
        best_below=np.array([best_below[path] for path in paths], dtype=np.int64),
        most_drawn=max(map(len, paths)),
        blackjack_card={0: 9, 9: 0}.get(upcard, NO_CARD),
        peeks=True,
        charlie=_NEVER,
    )


@lean_kernel
def _weigh_endings(
    dealer: Dealer, left: Floats, per_card: Floats, products: Floats, ends: Floats, lowest: int
) -> None:
    """Add the chances of `lowest` to 21 to `ends`, for the shoe in each lane."""
    for node in range(len(dealer.card)):
        drawn, alike, points = dealer.drawn[node], float(dealer.alike[node]), dealer.points[node]
        before, count, share = products[drawn], left[dealer.card[node]], per_card[drawn]
        if points >= lowest:
            chances, orders = ends[points - 17], dealer.orders[node]
            for lane in range(LANES):
                chances[lane] += orders * before[lane] * (count[lane] - alike) * share[lane]
        if dealer.best_below[node] >= lowest:
            after = products[drawn + 1]
            for lane in range(LANES):
                after[lane] = before[lane] * (count[lane] - alike) * share[lane]


@kernel
def value_standing(hands: Hands, dealer: Dealer, shoe: Ints, wanted: Ints, stand: Floats) -> None:
    """Fill in `stand` for the wanted hands. `shoe` still holds each hand's own cards."""
    left = np.zeros((10, LANES))
    remaining = np.zeros(LANES)
    per_card = np.zeros((dealer.most_drawn, LANES))
    products = np.ones((dealer.most_drawn + 1, LANES))
    ends = np.zeros((5, LANES))
    size = shoe.sum()
    for first in range(0, len(wanted), LANES):
        batch = wanted[first : first + LANES]
        lowest = 21  # A dealer who stands below every hand here might as well have bust.
        for lane, hand in enumerate(batch):
            lowest = min(lowest, hands.points[hand])
            remaining[lane] = size - hands.size[hand]
            for card in range(10):
                left[card, lane] = shoe[card] - hands.counts[hand, card]
        for drawn in range(dealer.most_drawn):
            for lane in range(LANES):
                per_card[drawn, lane] = 1.0 / max(remaining[lane] - drawn, 1.0)
        ends[:] = 0.0
        _weigh_endings(dealer, left, per_card, products, ends, max(lowest, 17))

        for lane, hand in enumerate(batch):
            blackjack = 0.0
            if dealer.blackjack_card != NO_CARD:
                blackjack = left[dealer.blackjack_card, lane] * per_card[0, lane]
            # Start from winning whenever there is no blackjack, then take off pushes and losses.
            value = 1.0 - blackjack if dealer.peeks else 1.0 - 2.0 * blackjack
            held = hands.points[hand] if hands.size[hand] < dealer.charlie else 22
            for points in range(max(17, held), 22):
                value -= ends[points - 17, lane] * (1.0 if points == held else 2.0)
            stand[hand] = value
