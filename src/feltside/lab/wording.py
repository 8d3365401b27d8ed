"""Hands, rules and counts, as a player would say them."""

from collections.abc import Sequence

from feltside.blackjack.rules.hand import is_natural, is_pair, total_of, value_of
from feltside.blackjack.rules.house_rules import Rules
from feltside.lab.composition import PLURALS


def name_total(cards: Sequence[str]) -> str:
    points, soft = total_of(cards)
    return f"{'soft' if soft else 'hard'} {points}"


def name_hand(cards: Sequence[str]) -> str:
    if is_pair(cards):
        return f"a pair of {PLURALS[value_of(cards[0]) - 1]}"
    return "blackjack" if is_natural(cards) else name_total(cards)


def name_upcard(card: str) -> str:
    value = value_of(card)
    return {1: "an ace", 8: "an 8"}.get(value, f"a {value}")


def name_rules(rules: Rules) -> str:
    parts = [
        "1 deck" if rules.decks == 1 else f"{rules.decks} decks",
        f"blackjack pays {rules.blackjack_pays}",
        f"dealer {'hits' if rules.dealer_hits_soft_17 else 'stands on'} soft 17",
        f"double on {'any two cards' if rules.double_on == 'any' else rules.double_on}",
        f"{'' if rules.double_after_split else 'no '}double after split",
        f"split to {rules.max_hands} hands",
        "resplit aces" if rules.resplit_aces else "",
        "hit split aces" if rules.hit_split_aces else "",
        _name_surrender(rules),
        "" if rules.hole_card else "no hole card",
        "original bets only" if rules.original_bets_only and not rules.hole_card else "",
        f"{rules.charlie} cards win" if rules.charlie else "",
        "continuous shuffle" if rules.continuous_shuffle else "",
    ]
    return ", ".join(filter(None, parts))


def name_game(rules: Rules) -> str:
    """The rules, and how deep the shoe is dealt."""
    cut = "" if rules.continuous_shuffle else f", cut at {rules.dealt_share:.0%}"
    return name_rules(rules) + cut


def _name_surrender(rules: Rules) -> str:
    if rules.early_surrender == "ten":
        return f"early surrender {'and late' if rules.surrender else 'but not'} against an ace"
    if rules.early_surrender == "any":
        return "early surrender"
    return "late surrender" if rules.surrender else "no surrender"


def signed(number: float) -> str:
    return f"{number:+g}".replace("-", "−") if number else "0"
