"""The amounts that a player is likely to bet, rounded as people bet them."""

from collections.abc import Iterator
from fractions import Fraction
from math import gcd
from typing import Final

from feltside.poker.amounts import Chips
from feltside.poker.hand import legal
from feltside.poker.hand.state import Hand, HandPlayer
from feltside.poker.views.types import RaisePreset

MOST_PRESETS: Final = 6
# Chips, and cents too: 25 is a quarter, and 500 a five-dollar bill.
_ROUND_SIZES: Final = (1, 5, 10, 25, 50, *(n * 10**zeros for zeros in range(2, 13) for n in (1, 5)))
_STEPS_IN_A_BET: Final = 8
_HALF: Final = Fraction(1, 2)


def _smallest_chip(hand: Hand) -> Chips:
    """The largest that both blinds can be made of. Nobody bets $1.12 in a game of quarters."""
    blinds = gcd(hand.stakes.small_blind, hand.stakes.big_blind)
    return max(size for size in _ROUND_SIZES if blinds % size == 0)


def _nearest(amount: Fraction, step: Chips) -> Chips:
    return int(amount / step + _HALF) * step


def _rounded(amount: Fraction, chip: Chips) -> Chips:
    """The larger the bet, the rounder: 112 is 110, and 637 is 650."""
    steps = [e for e in _ROUND_SIZES if e % chip == 0 and e * _STEPS_IN_A_BET <= amount]
    return _nearest(amount, max(steps, default=chip))


def _likely(hand: Hand, player: HandPlayer, least: Chips) -> Iterator[tuple[str, Chips]]:
    """The likeliest first."""
    chip, bet = _smallest_chip(hand), hand.current_bet
    pot_after_calling = hand.pot + bet - player.bet

    def of_pot(label: str, part: Fraction | int) -> tuple[str, Chips]:
        return label, _rounded(bet + pot_after_calling * Fraction(part), chip)

    def times(multiple: float) -> tuple[str, Chips]:
        return f"{multiple}×", _nearest(bet * Fraction(multiple), chip)

    smallest = ("Min", least)
    if not bet:
        yield from (of_pot("½ pot", _HALF), of_pot("Pot", 1), ("Last bet", hand.last_bet))
        yield from (of_pot("¾ pot", Fraction(3, 4)), smallest, of_pot("⅓ pot", Fraction(1, 3)))
    elif hand.last_bet:
        yield from (times(3), smallest, of_pot("Pot", 1), of_pot("½ pot", _HALF), times(4))
    else:
        # Only blinds have been bet.
        yield from (times(3), smallest, times(4), times(2.5), times(5))


def presets(hand: Hand, player: HandPlayer) -> list[RaisePreset]:
    """Rising, and the last is always the largest raise."""
    least, most = legal.raise_range(hand, player)
    all_in = most == player.bet + player.stack
    labels = {most: "All-in" if all_in else "Limit" if least == most else "Pot"}
    for label, to in _likely(hand, player, least):
        if least <= to < most and label not in labels.values() and len(labels) < MOST_PRESETS:
            labels.setdefault(to, label)
    found = [RaisePreset(label, to, rank) for rank, (to, label) in enumerate(labels.items())]
    return sorted(found, key=lambda each: each.to)
