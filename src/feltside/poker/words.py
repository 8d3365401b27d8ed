"""Small pieces of the sentences that the table speaks."""

import unicodedata
from collections.abc import Sequence


def listed(items: Sequence[str]) -> str:
    """``Ann, Bo and Cy``."""
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def in_line(template: str, *names: str) -> str:
    """Fills in names so that a right-to-left one cannot turn the line around or swap places."""
    if not any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for name in names for c in name):
        return template.format(*names)
    return "\N{LEFT-TO-RIGHT MARK}" + template.format(*(f"\u2068{name}\u2069" for name in names))
