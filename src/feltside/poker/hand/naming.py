"""What five cards are called, high or low."""

from collections import Counter
from typing import Final

from feltside.cards import Card
from feltside.poker.hand.variants import HandOrder

_ACE_HIGH: Final = "23456789TJQKA"
_ACE_LOW: Final = "A23456789TJQK"
_RANK_NAMES: Final = dict(
    zip(
        _ACE_HIGH,
        "two three four five six seven eight nine ten jack queen king ace".split(),  # noqa: SIM905
        strict=True,
    )
)
_DESCRIPTIONS: Final = {
    "HIGH_CARD": "High card, {top}",
    "ONE_PAIR": "A pair of {tops}",
    "TWO_PAIR": "Two pair, {tops} and {seconds}",
    "THREE_OF_A_KIND": "Three {tops}",
    "STRAIGHT": "A straight, {top} high",
    "FLUSH": "A flush, {top} high",
    "FULL_HOUSE": "A full house, {tops} full of {seconds}",
    "FOUR_OF_A_KIND": "Four {tops}",
    "STRAIGHT_FLUSH": "A straight flush, {top} high",
}


def _in_reading_order(order: HandOrder, cards: list[Card]) -> list[Card]:
    copies = Counter(card[0] for card in cards)
    is_wheel = order == "high" and set(copies) == set("A2345")
    rising = _ACE_LOW if is_wheel or order in ("ace_to_five", "eight_or_better") else _ACE_HIGH
    return sorted(cards, key=lambda card: (-copies[card[0]], -rising.index(card[0])))


def named(order: HandOrder, kind: str, cards: list[Card]) -> tuple[str, list[Card]]:
    """The name, and the cards as they are read out. `kind` is PokerKit's label."""
    cards = _in_reading_order(order, cards)
    if order != "high" and kind == "HIGH_CARD":
        return f"{'-'.join(card[0].replace('T', '10') for card in cards)} low", cards
    top, second, *_ = (_RANK_NAMES[rank] for rank in dict.fromkeys(card[0] for card in cards))
    if kind == "STRAIGHT_FLUSH" and top == "ace":
        return "A royal flush", cards
    tops, seconds = ("sixes" if rank == "six" else f"{rank}s" for rank in (top, second))
    return _DESCRIPTIONS[kind].format(top=top, tops=tops, seconds=seconds), cards
