"""Which plays a hand may make. The table, the exact odds and the coach all ask here."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from feltside.blackjack.rules.hand import Hand, is_pair, value_of
from feltside.blackjack.rules.house_rules import Action, Play, Rules
from feltside.cards import Card
from feltside.money import Cents, show_dollars
from feltside.refusal import Refusal

Obstacles = dict[Action, Refusal | None]
"""For each action, what stands in its way: None if it is legal."""

# Among plays of equal value, the odds name the first.
_SIMPLEST_FIRST: Final[tuple[Play, ...]] = ("stand", "hit", "double", "split", "surrender")


def obstacles(rules: Rules, hand: Hand, hands: int, bankroll: Cents, upcard: Card) -> Obstacles:
    """`hands` is how many the seat holds, and `bankroll` what is left to double or split with."""
    no_card = _why_not_draw(rules, hand)
    return {
        "hit": no_card,
        "stand": None,
        "double": no_card or _why_not_double(rules, hand, bankroll),
        "split": why_not_split(rules, hand, hands, bankroll),
        "surrender": _why_not_surrender(rules, hand, value_of(upcard)) or no_card,
    }


def legal_plays(rules: Rules, cards: Sequence[Card], upcard: Card = "T") -> tuple[Play, ...]:
    """For a hand that did not come from a split, and a player who can afford anything.

    An early surrender is among them, though a table with a hole card asks about it first.
    """
    if rules.asks_before_peek(value_of(upcard)):
        rules = replace(rules, hole_card=False)
    blocked = obstacles(rules, Hand(stake=1, cards=tuple(cards)), 1, 1, upcard)
    return tuple(play for play in _SIMPLEST_FIRST if blocked[play] is None)


def why_not_split(rules: Rules, hand: Hand, hands: int, bankroll: Cents) -> Refusal | None:
    if not is_pair(hand.cards):
        return Refusal("Only two cards of equal value can be split.", code="not_a_pair")
    aces = value_of(hand.cards[0]) == 1
    if hands < rules.hand_limit(aces):
        return _why_not_afford(bankroll, hand.stake, "Splitting")
    if aces and not rules.resplit_aces:
        return Refusal("Aces cannot be split again at this table.", code="no_resplit_aces")
    return Refusal(f"A seat can hold at most {rules.max_hands} hands.", code="too_many_hands")


def _why_not_draw(rules: Rules, hand: Hand) -> Refusal | None:
    if hand.is_split_ace and not rules.hit_split_aces:
        return Refusal("A split ace gets one card only.", code="split_ace_gets_one_card")
    if hand.total.points >= 21:
        return Refusal("A hand ends by itself at 21 or more.", code="hand_finished")
    if rules.is_charlie(len(hand.cards)):
        return Refusal(f"A hand ends by itself at {rules.charlie} cards.", code="hand_finished")
    return None


def _why_not_double(rules: Rules, hand: Hand, bankroll: Cents) -> Refusal | None:
    if len(hand.cards) != 2:
        return Refusal("Only the first two cards can be doubled.", code="too_late_to_double")
    if hand.from_split and not rules.double_after_split:
        return Refusal("This table has no doubling after a split.", code="no_double_after_split")
    if not rules.doubles(*hand.total):
        totals = rules.double_on.replace("-", " to ")
        return Refusal(f"This table doubles only on hard {totals}.", code="no_double_on_total")
    return _why_not_afford(bankroll, hand.stake, "Doubling")


def _why_not_surrender(rules: Rules, hand: Hand, upcard: int) -> Refusal | None:
    if not rules.surrenders(upcard):
        against = " against an ace" if rules.early_surrender == "ten" else ""
        return Refusal(f"This table has no surrender{against}.", code="no_surrender")
    if rules.asks_before_peek(upcard):
        return Refusal(
            "Surrender comes before the dealer peeks at this table.", code="too_late_to_surrender"
        )
    if hand.from_split or len(hand.cards) != 2:
        return Refusal(
            "Only the first two cards can be surrendered, and not after a split.",
            code="too_late_to_surrender",
        )
    return None


def _why_not_afford(bankroll: Cents, stake: Cents, doing: str) -> Refusal | None:
    if bankroll >= stake:
        return None
    return Refusal(
        f"{doing} takes another {show_dollars(stake)}; the bankroll is {show_dollars(bankroll)}.",
        code="stake_not_covered",
    )
