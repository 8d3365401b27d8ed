"""The edge of a shoe that is partly dealt, from each card's effect of removal.

Solving every shoe would take a hundred times as long as grading the round dealt from it.
"""

from collections.abc import Sequence
from functools import lru_cache

from feltside.blackjack.rules.counting import full_shoe
from feltside.blackjack.rules.house_rules import Rules
from feltside.lab.exact.fresh_shoe import house_edge

_fresh_edge = lru_cache(maxsize=256)(house_edge)


@lru_cache(maxsize=256)
def _effects(rules: Rules) -> tuple[float, ...]:
    full = full_shoe(rules.decks)
    less_one = (tuple(n - (at == gone) for at, n in enumerate(full)) for gone in range(10))
    return tuple(house_edge(rules, cards) - _fresh_edge(rules) for cards in less_one)


def shoe_edge(rules: Rules, unseen: Sequence[int] | None) -> float:
    """The share of the next bet that the house takes from basic strategy. None is a full shoe."""
    full = full_shoe(rules.decks)
    if not unseen or not any(unseen) or tuple(unseen) == full:
        return _fresh_edge(rules)
    size, left = sum(full), sum(unseen)
    missing = (held / size - there / left for held, there in zip(full, unseen, strict=True))
    shift = sum(share * effect for share, effect in zip(missing, _effects(rules), strict=True))
    return _fresh_edge(rules) + (size - 1) * shift
