"""The exact odds of Perfect Pairs and 21+3, off the top of a shoe."""

from collections.abc import Callable
from math import comb
from typing import Annotated, Final, Literal

from msgspec import Meta

from feltside.game import Value
from feltside.refusal import Refusal

SideBet = Literal["perfect_pairs", "21+3"]

USUAL_PAYS: Final[dict[SideBet, tuple[float, ...]]] = {
    "perfect_pairs": (25, 12, 6),
    "21+3": (100, 40, 30, 10, 5),
}
_RUNS: Final = 12
"""Three ranks in a row, from A-2-3 to Q-K-A."""

_Pay = Annotated[float, Meta(ge=-1, le=1_000_000)]


class SideBetQuestion(Value, frozen=True):
    bet: SideBet
    decks: Annotated[int, Meta(ge=1, le=8)] = 6
    pays: Annotated[tuple[_Pay, ...], Meta(max_length=5)] | None = None
    """To 1, best hand first: 0 is a push and -1 loses. Default: the commonest pay table."""


class SideBetHand(Value, frozen=True):
    name: str
    pays: float
    chance_pct: float


class SideBetOdds(Value, frozen=True):
    house_edge_pct: float
    win_pct: float
    hands: tuple[SideBetHand, ...]


def side_bet_odds(question: SideBetQuestion) -> SideBetOdds:
    chances = _CHANCES[question.bet](question.decks)
    pays = USUAL_PAYS[question.bet] if question.pays is None else question.pays
    if len(pays) != len(chances):
        raise Refusal(
            f"This bet needs {len(chances)} payouts, in this order: {', '.join(chances)}.",
            code="wrong_number_of_pays",
        )
    hands = tuple(
        SideBetHand(name, pay, 100 * chance)
        for (name, chance), pay in zip(chances.items(), pays, strict=True)
    )
    return SideBetOdds(
        house_edge_pct=100 - sum(hand.chance_pct * (hand.pays + 1) for hand in hands),
        win_pct=sum(hand.chance_pct for hand in hands if hand.pays > 0),
        hands=hands,
    )


def _perfect_pairs(decks: int) -> dict[str, float]:
    second_cards = {"same suit": decks - 1, "same colour": decks, "mixed": 2 * decks}
    return {name: cards / (52 * decks - 1) for name, cards in second_cards.items()}


def _three_cards(decks: int) -> dict[str, float]:
    suited_trips = 52 * comb(decks, 3)
    straight_flushes = _RUNS * 4 * decks**3
    ways = {
        "suited trips": suited_trips,
        "straight flush": straight_flushes,
        "trips": 13 * comb(4 * decks, 3) - suited_trips,
        "straight": _RUNS * (4 * decks) ** 3 - straight_flushes,
        "flush": 4 * comb(13 * decks, 3) - suited_trips - straight_flushes,
    }
    return {name: count / comb(52 * decks, 3) for name, count in ways.items()}


_CHANCES: Final[dict[SideBet, Callable[[int], dict[str, float]]]] = {
    "perfect_pairs": _perfect_pairs,
    "21+3": _three_cards,
}
