"""What each card's leaving does to the player's edge, and how well a system's tags follow that."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from statistics import correlation
from typing import Final

from feltside.blackjack.counting.systems import TAGS, Count
from feltside.blackjack.rules.counting import full_shoe
from feltside.blackjack.rules.house_rules import Rules
from feltside.lab.counting.questions import RatedSystem, Removal, RemovalQuestion
from feltside.lab.exact.fresh_shoe import house_edge

_ON_INSURANCE: Final = (1,) * 9 + (0,)
"""Every card but a ten helps insurance alike, and a correlation needs no scale."""


def removal(question: RemovalQuestion) -> Removal:
    return next(filter(None, removal_in_steps(question)))


def removal_in_steps(question: RemovalQuestion) -> Iterator[Removal | None]:
    """None after each card, so that a worker can let others through; and then the answer."""
    question.check()
    rules, effects = question.rules, []
    for card in range(10):
        effects.append(100 * (_edge_without(rules, None) - _edge_without(rules, card)))
        yield None
    yield Removal(
        effects_pct=tuple(effects),
        chosen=_rate(question, rules.decks, effects),
        systems=tuple(_rate(Count(name), rules.decks, effects) for name in TAGS),
    )


@lru_cache(maxsize=1024)
def _edge_without(rules: Rules, card: int | None) -> float:
    shoe = tuple(held - (each == card) for each, held in enumerate(full_shoe(rules.decks)))
    return house_edge(rules, shoe)


def _rate(count: Count, decks: int, effects: Sequence[float]) -> RatedSystem:
    for_bets = (count.tags[0] - count.ace_weight, *count.tags[1:])
    return RatedSystem(
        system=count.system,
        title=count.title,
        tags=count.tags,
        balanced=count.balanced,
        starting_count=count.starting_count(decks),
        betting_correlation=_over_a_suit(for_bets, effects),
        insurance_correlation=_over_a_suit(count.tags, _ON_INSURANCE),
    )


def _over_a_suit(tags: Sequence[float], effects: Sequence[float]) -> float:
    """A suit has four ten-values."""
    return correlation([*tags, *[tags[9]] * 3], [*effects, *[effects[9]] * 3])
