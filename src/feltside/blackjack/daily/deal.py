"""A day's hands. Every server must deal the same ones, so nothing here may change."""

from functools import lru_cache
from itertools import count
from typing import Final

from feltside.blackjack.rules.hand import is_natural, value_of
from feltside.blackjack.rules.house_rules import Rules
from feltside.blackjack.shoe.shoe import Shoe
from feltside.blackjack.shoe.shuffle import first_order, shuffled
from feltside.cards import Card

RULES: Final = Rules()
HANDS: Final = 20


def _against(upcards: dict[str, str]) -> list[str]:
    return [f"{hand} {upcard}" for hand, each in upcards.items() for upcard in each]


# Where the chart changes its mind, or goes against instinct. A number is a hard total.
_TOTALS: Final = _against(
    {"9": "2367", "10": "9TA", "11": "TA", "12": "23467", "13": "23", "15": "7T", "16": "79TA"}
)
_SOFT: Final = _against(
    {"A,2": "45", "A,3": "45", "A,4": "34", "A,5": "34", "A,6": "237", "A,7": "236789TA"}
)
_PAIRS: Final = _against(
    {"2,2": "278", "3,3": "278", "4,4": "4567", "5,5": "9T", "6,6": "267", "7,7": "78"}
    | {"8,8": "TA", "9,9": "26789T"}
)
_PICKS: Final = ((_TOTALS, 5), (_SOFT, 6), (_PAIRS, 5))
_AS_IT_FALLS: Final = ""


@lru_cache(maxsize=8)
def situations(day: str) -> tuple[str, ...]:
    """Sixteen difficult ones, none twice, and four that are left to the shuffle."""
    seed = f"daily {day}"
    picked = [
        situation
        for turn, (pool, many) in enumerate(_PICKS, 1)
        for situation in shuffled(pool, seed, (), turn)[:many]
    ]
    return tuple(shuffled(picked + [_AS_IT_FALLS] * (HANDS - len(picked)), seed, (), 0))


def _fits(hand: str, first: Card, second: Card) -> bool:
    low, high = sorted(map(value_of, (first, second)))
    if hand == _AS_IT_FALLS:
        return not is_natural((first, second))
    if "," in hand:
        return [low, high] == [value_of(rank) for rank in hand.split(",")]
    return 1 < low < high and low + high == int(hand)


@lru_cache(maxsize=8 * HANDS)
def shoe_for(day: str, number: int) -> Shoe:
    """Each hand has its own, so no play changes a later hand. Nobody is dealt a blackjack."""
    hand, _, rank = situations(day)[number].partition(" ")
    rest = first_order(RULES.decks, f"daily {day} {number}", ())
    first, second = next(
        (low, high) for high in count() for low in range(high) if _fits(hand, rest[low], rest[high])
    )
    second_card, first_card = rest.pop(second), rest.pop(first)
    upcard = next(card for card in rest if not rank or value_of(card) == value_of(rank))
    rest.remove(upcard)
    # The cards near the top are those that the search passed over, so they are no fair draw.
    rest = shuffled(rest, f"daily {day} {number}", (), 1)
    hole = next(card for card in rest if not is_natural((upcard, card)))
    rest.remove(hole)
    order = (first_card, upcard, second_card, hole, *reversed(rest))
    return Shoe(number + 1, RULES.decks, server_seed="", order="".join(order))
