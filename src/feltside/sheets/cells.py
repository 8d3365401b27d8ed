"""Amounts, lengths and names in a spreadsheet's cells."""

import re
import unicodedata
from decimal import Decimal
from typing import Final

from feltside.refusal import Refusal

_NOTHING: Final = re.compile(r"[-–—]*|n/?a|none|null")
_GROUPED: Final = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<mark>[,.'’ _])(?:\d{2,3}(?P=mark))*\d{3})(?:(?!(?P=mark))[.,]0+)?"
)
_PLAIN: Final = re.compile(r"(?P<number>\d+(?:[.,]\d+)?(?:e\+?\d{1,2})?) ?(?P<scale>[km]?)")
_SCALES: Final = {"": 1, "k": 1_000, "m": 1_000_000}
_LENGTH: Final = re.compile(
    r"(\d{1,4}(?:[.,]\d{1,6})?) ?(m|mins?|minutes?|'|h|hrs?|hours?|hands?)?\.?"
)
_CLOCK: Final = re.compile(r"(\d{1,3}):(\d\d)(:00)?")
_LONGEST_CELL: Final = 30


def quoted(cell: str) -> str:
    return f"“{cell[:_LONGEST_CELL]}”"


def is_empty(cell: str) -> bool:
    return _NOTHING.fullmatch(cell) is not None


def chips_in(cell: str) -> int:
    """Chips are whole, so ``1,000`` and ``1.000`` are both a thousand."""
    if is_empty(cell):
        return 0
    text = re.sub(r"^(?:t|us)?[$€£¥+']? ?| ?(?:[$€£¥]|chips)$", "", cell)
    if len(text) <= _LONGEST_CELL:
        if grouped := _GROUPED.fullmatch(text):
            return int(grouped["whole"].replace(grouped["mark"], ""))
        if plain := _PLAIN.fullmatch(text):
            number = Decimal(plain["number"].replace(",", ".")) * _SCALES[plain["scale"]]
            if number == int(number):
                return int(number)
    raise Refusal(f"{quoted(cell)} is not a whole number of chips.", code="not_chips")


def length_in(cell: str) -> tuple[int, bool]:
    """The number, and whether the cell says that it counts hands."""
    if clock := _CLOCK.fullmatch(cell):
        first, second = int(clock[1]), int(clock[2])
        if not first or (clock[3] and first < 3):
            return 60 * first + second, False
        if not second and first >= 3:
            return first, False
        raise Refusal(
            f"{quoted(cell)} could be hours or minutes. Write the minutes, such as 15.",
            code="ambiguous_length",
        )
    if found := _LENGTH.fullmatch(cell):
        unit = found[2] or ""
        in_hands = unit.startswith("hand")
        number = Decimal(found[1].replace(",", "."))
        number *= 60 if unit.startswith("h") and not in_hands else 1
        if number == int(number):
            return int(number), in_hands
    raise Refusal(f"{quoted(cell)} is not a whole number of minutes or hands.", code="not_a_length")


def as_text(name: str) -> str:
    """A leading apostrophe keeps a spreadsheet from reading a formula, a number or a date."""
    # Where semicolons separate cells, one inside a name would begin a new cell.
    name = re.sub(r";(?=[\s\"]*[=+\-@＝＋－＠])", ";'", name)
    return name if unicodedata.category(name[0]).startswith(("L", "So")) else f"'{name}"
