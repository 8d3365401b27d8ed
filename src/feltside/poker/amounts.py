"""Whole amounts of chips or money: checking them, and dividing them without losing one."""

from collections.abc import Sequence

from feltside.money import MAX_AMOUNT
from feltside.refusal import Refusal

Chips = int


def check_amount(what: str, amount: int, least: int = 1, most: int = MAX_AMOUNT) -> None:
    if amount < least:
        raise Refusal(f"{what} must be at least {least:,}.", code="amount_too_small")
    if amount > most:
        raise Refusal(f"{what} can be at most {most:,}.", code="amount_too_large")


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
