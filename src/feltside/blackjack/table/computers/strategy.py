"""Basic strategy as players learn it by heart. The tests hold it to the lab's exact charts."""

from collections.abc import Collection, Iterator, Sequence
from typing import Final

from feltside.blackjack.rules.hand import is_pair, total_of, value_of
from feltside.blackjack.rules.house_rules import Action, Rules
from feltside.cards import Card

_ACE: Final = 11
_EARLY_SURRENDERS: Final = {10: (14, 15, 16), _ACE: (5, 6, 7, *range(12, 18))}
_LAST_RESORTS: Final[tuple[Action, ...]] = ("stand", "decline_insurance", "decline_surrender")


def basic_action(
    rules: Rules, cards: Sequence[Card], upcard: Card, offered: Collection[Action]
) -> Action:
    wishes = (*_wishes(rules, cards, _rank(upcard)), *_LAST_RESORTS)
    return next(action for action in wishes if action in offered)


def _rank(card: Card) -> int:
    """From 2 up to the ace, as a chart's columns run."""
    return _ACE if value_of(card) == 1 else value_of(card)


def _wishes(rules: Rules, cards: Sequence[Card], up: int) -> Iterator[Action]:
    """Best first. The table may not allow them all."""
    points, soft = total_of(cards)
    # With no hole card, a ten or an ace may yet make a blackjack that takes every stake.
    exposed = not (rules.hole_card or rules.original_bets_only) and up >= 10
    early = rules.surrenders_early(1 if up == _ACE else up) and points in _EARLY_SURRENDERS.get(
        up, ()
    )
    if early and not soft:
        yield "surrender"
    if len(cards) + 1 == rules.charlie and (soft or points <= 15):
        yield "hit"
    if is_pair(cards) and _splits(rules, _rank(cards[0]), up, exposed):
        if points == 16 and up == _ACE and rules.dealer_hits_soft_17 and rules.decks > 2:
            yield "surrender"
        yield "split"
    if not soft and _surrenders(rules, points, up):
        yield "surrender"
    if not exposed and (_doubles_soft if soft else _doubles_hard)(rules, points, up):
        yield "double"
    yield "hit" if _hits(points, soft, up) else "stand"


def _splits(rules: Rules, card: int, up: int, exposed: bool) -> bool:
    may_double, few_decks = rules.double_after_split, rules.decks <= 2
    match card:
        case 2 | 3:
            return (2 if may_double else 4) <= up <= 7
        case 4:
            return may_double and up in (5, 6)
        case 6:
            return (
                (2 if may_double or few_decks else 3)
                <= up
                <= (7 if may_double and few_decks else 6)
            )
        case 7:
            return up <= (8 if may_double and few_decks else 7)
        case 8:
            return not exposed
        case 9:
            return up <= 9 and up != 7
        case 11:
            return not (exposed and up == _ACE)
        case _:
            return False


def _surrenders(rules: Rules, points: int, up: int) -> bool:
    if up == _ACE:
        return points == 16 or (rules.dealer_hits_soft_17 and points in (15, 17))
    return (up == 10 and points in (15, 16)) or (up == 9 and points == 16 and rules.decks > 2)


def _doubles_hard(rules: Rules, points: int, up: int) -> bool:
    few_decks = rules.decks <= 2
    match points:
        case 9:
            return (2 if few_decks else 3) <= up <= 6
        case 10:
            return up <= 9
        case 11:
            return up <= 10 or few_decks or rules.dealer_hits_soft_17
        case _:
            return False


def _doubles_soft(rules: Rules, points: int, up: int) -> bool:
    lowest = {13: 5, 14: 5, 15: 4, 16: 4, 17: 3, 18: 3}
    if rules.dealer_hits_soft_17:
        lowest |= {18: 2, 19: 6, 14: 4 if rules.decks <= 2 else 5}
    return points in lowest and lowest[points] <= up <= 6


def _hits(points: int, soft: bool, up: int) -> bool:
    if soft:
        return points <= 17 or (points == 18 and up >= 9)
    if points == 12:
        return not 4 <= up <= 6
    return points <= 11 or (points <= 16 and up >= 7)
