"""Who wins? PokerKit ranks the hands, and this names them."""

from collections import Counter
from itertools import groupby
from typing import Final

from feltside.cards import Card, check_card
from feltside.game import Value
from feltside.poker.hand.state import MAX_SEATS, Seat, ShowdownQuestion
from feltside.refusal import Refusal

_RISING: Final = "23456789TJQKA"
_RANK_NAMES: Final = dict(
    zip(
        _RISING,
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


class NamedHand(Value, frozen=True):
    seat: Seat
    name: str
    best_five: list[Card]
    """The cards that make the hand come first, then the kickers."""


class ShowdownVerdict(Value, frozen=True):
    ranking: list[list[Seat]]
    hands: list[NamedHand]
    """Best first."""


def check_cards(question: ShowdownQuestion) -> None:
    if len(question.board) != 5:
        raise Refusal(
            f"The board needs five cards, not {len(question.board)}.", code="wrong_board_size"
        )
    if not 1 <= len(question.hands) <= MAX_SEATS:
        raise Refusal(f"Enter from 1 to {MAX_SEATS} hands.", code="wrong_hand_count")
    seats = [hand.seat for hand in question.hands]
    for hand in question.hands:
        if not 1 <= hand.seat <= MAX_SEATS:
            raise Refusal(f"The seats are numbered from 1 to {MAX_SEATS}.", code="no_such_seat")
        if seats.count(hand.seat) > 1:
            raise Refusal(f"Seat {hand.seat} has two hands.", code="seat_named_twice")
        if len(hand.cards) != 2:
            raise Refusal(
                f"Seat {hand.seat} needs two cards, not {len(hand.cards)}.", code="wrong_hand_size"
            )
    cards = [*question.board, *(card for hand in question.hands for card in hand.cards)]
    for card in cards:
        check_card(card)
        if cards.count(card) > 1:
            raise Refusal(
                f"{card} was entered twice, and a deck has only one.", code="card_entered_twice"
            )


def _in_reading_order(cards: list[Card]) -> list[Card]:
    copies = Counter(card[0] for card in cards)
    cards = sorted(cards, key=lambda card: (-copies[card[0]], -_RISING.index(card[0])))
    is_wheel = set(copies) == set("A2345")
    return cards[1:] + cards[:1] if is_wheel else cards


def _name(kind: str, cards: list[Card]) -> str:
    top, second, *_ = (_RANK_NAMES[rank] for rank in dict.fromkeys(card[0] for card in cards))
    if kind == "STRAIGHT_FLUSH" and top == "ace":
        return "A royal flush"
    tops, seconds = ("sixes" if rank == "six" else f"{rank}s" for rank in (top, second))
    return _DESCRIPTIONS[kind].format(top=top, tops=tops, seconds=seconds)


def who_wins(question: ShowdownQuestion) -> ShowdownVerdict:
    check_cards(question)
    # Importing it builds its tables, which would delay every start of the server.
    from pokerkit import StandardHighHand

    def written(cards: tuple[Card, ...]) -> str:
        return "".join(card.capitalize() for card in cards)

    best = {
        hand.seat: StandardHighHand.from_game(written(hand.cards), written(question.board))
        for hand in question.hands
    }
    seats = sorted(sorted(best), key=best.__getitem__, reverse=True)
    named = []
    for seat in seats:
        cards = _in_reading_order([repr(card).upper() for card in best[seat].cards])
        named.append(NamedHand(seat, _name(best[seat].entry.label.name, cards), cards))
    return ShowdownVerdict([list(tier) for _, tier in groupby(seats, best.__getitem__)], named)
