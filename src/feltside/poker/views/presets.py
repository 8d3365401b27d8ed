"""The amounts that a player is likely to bet, rounded as people bet them."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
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


@lru_cache(maxsize=256)
def _steps(small_blind: Chips, big_blind: Chips) -> tuple[Chips, ...]:
    """From the largest chip that makes both blinds. Nobody bets $1.12 in a game of quarters."""
    chip = max(size for size in _ROUND_SIZES if gcd(small_blind, big_blind) % size == 0)
    return tuple(size for size in _ROUND_SIZES if size % chip == 0)


def _nearest(amount: int, per: int, step: Chips) -> Chips:
    """To `amount / per`, in whole numbers: every view works these out, and fractions are slow."""
    return (2 * amount + per * step) // (2 * per * step) * step


def _likely(hand: Hand, player: HandPlayer, least: Chips) -> Iterator[tuple[str, Chips]]:
    """The likeliest first."""
    steps, bet = _steps(hand.stakes.small_blind, hand.stakes.big_blind), hand.current_bet
    pot_after_calling = hand.pot + bet - player.bet

    def of_pot(label: str, parts: int, per: int = 1) -> tuple[str, Chips]:
        """The larger the bet, the rounder: 112 is 110, and 637 is 650."""
        amount = bet * per + pot_after_calling * parts
        fitting = bisect_right(steps, amount // (per * _STEPS_IN_A_BET))
        return label, _nearest(amount, per, steps[max(fitting - 1, 0)])

    def times(multiple: float) -> tuple[str, Chips]:
        return f"{multiple}×", _nearest(bet * int(2 * multiple), 2, steps[0])

    smallest = ("Min", least)
    if not bet:
        yield from (of_pot("½ pot", 1, 2), of_pot("Pot", 1), ("Last bet", hand.last_bet))
        yield from (of_pot("¾ pot", 3, 4), smallest, of_pot("⅓ pot", 1, 3))
    elif hand.last_bet:
        yield from (times(3), smallest, of_pot("Pot", 1), of_pot("½ pot", 1, 2), times(4))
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
