"""Every first hand from a full shoe, which gives the house edge and the chart."""

from typing import NamedTuple

import numpy as np

from feltside.blackjack.rules.counting import Counts, full_shoe
from feltside.blackjack.rules.house_rules import Play, Rules
from feltside.blackjack.rules.payouts import net_per_unit
from feltside.lab.exact.dealer import NO_CARD, dealer_showing
from feltside.lab.exact.hands import EMPTY, HANDS, Floats, Ints
from feltside.lab.exact.solver import DOUBLE, HIT, STAND, solve
from feltside.lab.exact.splits import doubling_hands, value_split

FIRST_HANDS = np.flatnonzero(HANDS.size == 2)
PAIRS = [int(HANDS.plus[HANDS.plus[EMPTY, card], card]) for card in range(10)]


class Column(NamedTuple):
    """All hands against one upcard. Values count only the rounds that no peek ends."""

    shoe: Ints
    dealt: Floats
    """Each hand's chance of being the first two cards."""
    blackjack: Floats
    """The chance that the dealer has blackjack, given the hand."""
    values: dict[Play, Floats]
    """Minus infinity where the play is not allowed."""


def solve_column(rules: Rules, upcard: int, cards: Counts | None = None) -> Column:
    """`cards` is the shoe before the deal, if it is not a full one."""
    dealer = dealer_showing(rules, upcard)
    shoe = np.array(cards or full_shoe(rules.decks), dtype=np.int64)
    shoe[upcard] -= 1
    size = int(shoe.sum())
    solved = solve(HANDS, dealer, shoe, EMPTY).values

    dealt = np.zeros(len(HANDS.size))
    ways = np.outer(shoe, shoe) - np.diag(shoe)
    np.add.at(dealt, HANDS.plus[HANDS.plus[EMPTY]], ways / (size * (size - 1)))
    blackjack = np.zeros_like(dealt)
    if (card := dealer.blackjack_card) != NO_CARD:
        blackjack = (shoe[card] - HANDS.counts[:, card]) / (size - HANDS.size)

    split = np.full_like(dealt, -np.inf)
    split[PAIRS] = [value_split(rules, dealer, shoe, card, solved) for card in range(10)]
    doubles = doubling_hands(Rules(double_on=rules.double_on))
    surrender = net_per_unit("surrender", rules) * (1 - blackjack)
    if rules.surrenders_early(upcard + 1):
        # It also saves the bet that a peek would take from any other play.
        surrender = net_per_unit("surrender", rules) + blackjack * dealer.peeks
    surrenders = rules.surrenders(upcard + 1) & (HANDS.size == 2) & (HANDS.points < 21)
    values: dict[Play, Floats] = {
        "stand": solved[STAND],
        "hit": solved[HIT],
        "double": np.where(doubles, solved[DOUBLE], -np.inf),
        "split": split,
        "surrender": np.where(surrenders, surrender, -np.inf),
    }
    return Column(shoe, dealt, blackjack, values)


def house_edge(rules: Rules, cards: Counts | None = None) -> float:
    """The share of a bet that the best play of each hand loses."""
    rules.check()
    pays = net_per_unit("blackjack", rules)
    natural = HANDS.points[FIRST_HANDS] == 21
    edge = 0.0
    cards = cards or full_shoe(rules.decks)
    for upcard, count in enumerate(cards):
        column = solve_column(rules, upcard, cards)
        blackjack = column.blackjack[FIRST_HANDS]
        played = np.max([values[FIRST_HANDS] for values in column.values.values()], axis=0)
        if dealer_showing(rules, upcard).peeks:
            played -= blackjack
        worth = np.where(natural, pays * (1 - blackjack), played)
        edge -= count / sum(cards) * float((column.dealt[FIRST_HANDS] * worth).sum())
    return edge
