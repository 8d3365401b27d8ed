"""Who wins? PokerKit ranks the hands."""

from functools import cache
from itertools import combinations, groupby
from typing import Any, Final

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from feltside.cards import Card, check_card
from feltside.game import Value
from feltside.poker.hand import naming
from feltside.poker.hand.games import MOST_BOARDS
from feltside.poker.hand.state import MAX_SEATS, HoleCards, Seat, ShowdownQuestion
from feltside.poker.hand.variants import HandOrder, Variant, variant_named
from feltside.refusal import Refusal

_SUIT_SIGNS: Final = str.maketrans("♠♥♦♣", "SHDC", "\N{VARIATION SELECTOR-16}")
_NUMBERS: Final = ("no", "one", "two", "three", "four", "five", "six", "seven")
_HAND_TYPES: Final[dict[HandOrder, str]] = {
    "high": "StandardHighHand",
    "deuce_to_seven": "StandardLowHand",
    "ace_to_five": "RegularLowHand",
    "eight_or_better": "EightOrBetterLowHand",
}


class NamedHand(Value, frozen=True):
    seat: Seat
    name: str
    best_five: list[Card]
    """The cards that make the hand come first, then the kickers."""


class BoardVerdict(Value, frozen=True):
    ranking: list[list[Seat]]
    hands: list[NamedHand]
    """Best first."""
    low: list[list[Seat]] | UnsetType = UNSET
    """In hi-lo: those that qualify."""
    low_hands: list[NamedHand] | UnsetType = UNSET


class ShowdownVerdict(BoardVerdict, frozen=True):
    more_boards: list[BoardVerdict] | UnsetType = UNSET


def _read(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """As people type them: ``10h`` is ``TH``."""
    read = tuple(card.strip().upper().translate(_SUIT_SIGNS).replace("10", "T") for card in cards)
    for card in read:
        check_card(card)
    return read


def _check_sizes(question: ShowdownQuestion, variant: Variant) -> None:
    if question.more_boards and not variant.board_cards:
        raise Refusal(f"{variant.title} has no board.", code="wrong_board_size")
    if len(question.more_boards) >= MOST_BOARDS:
        raise Refusal(f"There are at most {MOST_BOARDS} boards.", code="wrong_board_count")
    # When stud's deck runs short, the last card is turned up for everyone.
    common = int(variant.upcards is not None and len(question.board) == 1)
    for board in (question.board, *question.more_boards):
        if len(board) != variant.board_cards + common:
            message = f"The board needs {_NUMBERS[variant.board_cards]} cards, not {len(board)}."
            message = message if variant.board_cards else f"{variant.title} has no board."
            raise Refusal(message, code="wrong_board_size")
    if not 1 <= len(question.hands) <= MAX_SEATS:
        raise Refusal(f"Enter from 1 to {MAX_SEATS} hands.", code="wrong_hand_count")
    seats = [hand.seat for hand in question.hands]
    for hand in question.hands:
        if not 1 <= hand.seat <= MAX_SEATS:
            raise Refusal(f"The seats are numbered from 1 to {MAX_SEATS}.", code="no_such_seat")
        if seats.count(hand.seat) > 1:
            raise Refusal(f"Seat {hand.seat} has two hands.", code="seat_named_twice")
        if len(hand.cards) != variant.hole_cards - common:
            wanted = _NUMBERS[variant.hole_cards - common]
            message = f"Seat {hand.seat} needs {wanted} cards, not {len(hand.cards)}."
            raise Refusal(message, code="wrong_hand_size")


def read_cards(question: ShowdownQuestion) -> ShowdownQuestion:
    """Checked, and written one way."""
    _check_sizes(question, variant_named(question.variant))
    board, more = _read(question.board), tuple(map(_read, question.more_boards))
    hands = tuple(HoleCards(each.seat, _read(each.cards)) for each in question.hands)
    # Boards that are run twice share the cards that were already out.
    on_boards = [card for place in zip(board, *more, strict=True) for card in dict.fromkeys(place)]
    cards = [*on_boards, *(card for hand in hands for card in hand.cards)]
    for card in cards:
        if cards.count(card) > 1:
            raise Refusal(
                f"{card} was entered twice, and a deck has only one.", code="card_entered_twice"
            )
    return replace(question, board=board, more_boards=more, hands=hands)


@cache
def _pokerkit_card(card: Card) -> Any:
    import pokerkit

    return next(pokerkit.Card.parse(card.capitalize()))


def _best(
    variant: Variant, order: HandOrder, hole: tuple[Card, ...], board: tuple[Card, ...]
) -> Any:
    """PokerKit's hand, or None if no five cards qualify."""
    # Importing it builds its tables, which would delay every start of the server.
    import pokerkit

    kind = getattr(pokerkit, _HAND_TYPES[order])
    own, shared = ([_pokerkit_card(card) for card in cards] for cards in (hole, board))
    if (used := variant.must_use) is None:
        return kind.from_game_or_none(own, shared)
    fives = [(*a, *b) for a in combinations(own, used) for b in combinations(shared, 5 - used)]
    return max(filter(None, map(kind.from_game_or_none, fives)), default=None)


def _ranked(
    question: ShowdownQuestion, order: HandOrder, board: tuple[Card, ...]
) -> tuple[list[list[Seat]], list[NamedHand]]:
    variant = variant_named(question.variant)
    best = {e.seat: hand for e in question.hands if (hand := _best(variant, order, e.cards, board))}
    seats = sorted(sorted(best), key=best.__getitem__, reverse=True)
    named = []
    for seat in seats:
        cards = [repr(card).upper() for card in best[seat].cards]
        named.append(NamedHand(seat, *naming.named(order, best[seat].entry.label.name, cards)))
    return [list(tier) for _, tier in groupby(seats, best.__getitem__)], named


def who_wins(question: ShowdownQuestion) -> ShowdownVerdict:
    question, variant = read_cards(question), variant_named(question.variant)

    def judged(board: tuple[Card, ...]) -> BoardVerdict:
        high = _ranked(question, variant.order, board)
        if variant.low is None:
            return BoardVerdict(*high)
        return BoardVerdict(*high, *_ranked(question, variant.low, board))

    first, more = judged(question.board), [judged(each) for each in question.more_boards]
    return ShowdownVerdict(first.ranking, first.hands, first.low, first.low_hands, more or UNSET)
