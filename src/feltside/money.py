"""Money is a whole number of its currency's smallest unit, never a float."""

from typing import Final

Cents = int

# Any sum of a table's amounts stays far below 2**53, so a browser reads it exactly.
MAX_AMOUNT: Final = 10**12


def dollars(whole: int) -> Cents:
    return whole * 100


def show_money(amount: int, symbol: str, decimals: int, *, signed: bool = False) -> str:
    """``$1,000`` for a whole amount, and ``$7.50`` otherwise."""
    whole, part = divmod(abs(amount), 10**decimals)
    sign = "−" if amount < 0 else "+" if signed and amount else ""
    return f"{sign}{symbol}{whole:,}{f'.{part:0{decimals}}' if part else ''}"


def show_dollars(amount: Cents) -> str:
    return show_money(amount, "$", 2)
