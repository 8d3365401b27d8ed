"""Whole amounts of chips or money: checking them, and dividing them without losing one."""

from collections.abc import Sequence
from typing import Final

from feltside.game import Value
from feltside.money import MAX_AMOUNT, show_money
from feltside.refusal import Refusal

Chips = int


class Unit(Value, frozen=True):
    """How amounts are written: as chips, or as money on a night where a chip is a cent."""

    symbol: str
    decimals: int

    def show(self, amount: int) -> str:
        return show_money(amount, self.symbol, self.decimals) if self.symbol else f"{amount:,}"

    def counted(self, amount: int) -> str:
        """``50 chips``, or ``$0.50``."""
        return self.show(amount) if self.symbol else f"{amount:,} chip{'' if amount == 1 else 's'}"


CHIPS: Final = Unit("", 0)


def check_amount(
    what: str, amount: int, least: int = 1, most: int = MAX_AMOUNT, unit: Unit = CHIPS
) -> None:
    if amount < least:
        raise Refusal(f"{what} must be at least {unit.show(least)}.", code="amount_too_small")
    if amount > most:
        raise Refusal(f"{what} can be at most {unit.show(most)}.", code="amount_too_large")


def round_together(numerators: Sequence[int], denominator: int) -> list[int]:
    """Round fractions by largest remainder, so that they keep their sum. Earlier ones win ties."""
    parts = [numerator // denominator for numerator in numerators]
    total = (2 * sum(numerators) + denominator) // (2 * denominator)
    if short := total - sum(parts):
        by_remainder = sorted(range(len(parts)), key=lambda i: -(numerators[i] % denominator))
        for index in by_remainder[:short]:
            parts[index] += 1
    return parts


def divide(amount: int, weights: Sequence[int]) -> list[int]:
    """Shares in proportion to the weights, which add up to the amount."""
    return round_together([amount * weight for weight in weights], sum(weights) or 1)
