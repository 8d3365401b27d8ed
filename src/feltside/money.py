"""Money is a whole number of cents, never a float."""

from typing import Final

Cents = int

# Any sum of a table's amounts stays far below 2**53, so a browser reads it exactly.
MAX_AMOUNT: Final = 10**12


def dollars(whole: int) -> Cents:
    return whole * 100


def show_dollars(amount: Cents) -> str:
    """``$1,000`` for whole dollars, and ``$7.50`` otherwise."""
    whole, cents = divmod(abs(amount), 100)
    sign = "−" if amount < 0 else ""
    return f"{sign}${whole:,}.{cents:02}" if cents else f"{sign}${whole:,}"
