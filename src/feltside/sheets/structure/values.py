"""Chips, blinds and lengths, as a structure's cells hold them. The cells are already folded."""

import re
from decimal import Decimal
from typing import Final, NamedTuple

from feltside.refusal import Refusal
from feltside.sheets.cells import is_empty, quoted

_GROUPED: Final = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<mark>[,.' _])(?:\d{2,3}(?P=mark))*\d{3})(?:(?!(?P=mark))[.,]0+)?"
)
_PLAIN: Final = re.compile(r"(?P<number>\d+(?:[.,]\d+)?(?:e\+?\d{1,2})?) ?(?P<scale>[km]?)")
_SCALES: Final = {"": 1, "k": 1_000, "m": 1_000_000}
_LONGEST_NUMBER: Final = 30

_NUMBER: Final = r"\d{1,4}(?:[.,]\d{1,15})?(?:e\+?0?\d)?"
_HOURS: Final = r"(?:hours?|hrs?|h|std|stunden?|heures?|horas?)"
_MINUTES: Final = r"(?:minut[a-z]*|mins?|mn|m|')"
LENGTH: Final = re.compile(
    rf"(?<![\d.,:/])(?:(?P<hours>{_NUMBER})[ -]?{_HOURS}\.?"
    rf"(?: ?(?:and )?(?P<more>\d\d?)(?:[ -]?{_MINUTES})?)?"
    rf"|(?P<minutes>{_NUMBER})[ -]?{_MINUTES}|(?P<hands>\d{{1,4}})[ -]?hands?"
    rf"|(?P<seconds>\d{{1,5}}) ?(?:seconds|secs?))(?![a-z\d])\.?"
)
"""A length that says its unit, as it may stand among other words."""
_CLOCK: Final = re.compile(rf"(\d{{1,3}}):(\d\d)(:00)?(?: ?({_HOURS}|{_MINUTES}))?")
_MONTH: Final = r"(?:jan|feb|fev|m[ae]r|mrz|a[pv]r|ma[iy]|ju[nli]|aug|sep|o[ck]t|nov|de[cz])[a-z]*"
_DATE: Final = re.compile(
    rf"(?:\d\d?[-./ ]+{_MONTH}|{_MONTH}[-./ ]+\d\d?)\.?(?:[-./, ]+\d{{2,4}})?"
    r"|(?:19|20)\d\d[-/]\d\d?[-/]\d\d?(?: .*)?|\d\d?\.\d\d?\.\d{2,4}|4\d{4}"
)


class Length(NamedTuple):
    number: int
    in_hands: bool = False


def chips_in(cell: str) -> int:
    """Chips are whole, so ``1,000`` and ``1.000`` are both a thousand."""
    if is_empty(cell) or cell in ("no", "no ante"):
        return 0
    text = re.sub(r"^(?:t|us)?[$€£¥+']? ?| ?(?:[$€£¥]|chips)$", "", cell)
    if len(text) <= _LONGEST_NUMBER:
        if grouped := _GROUPED.fullmatch(text):
            return int(grouped["whole"].replace(grouped["mark"], ""))
        if plain := _PLAIN.fullmatch(text):
            number = Decimal(plain["number"].replace(",", ".")) * _SCALES[plain["scale"]]
            if number == int(number):
                return int(number)
    raise Refusal(f"{quoted(cell)} is not a whole number of chips.", code="not_chips")


def _became_a_date(cell: str) -> bool:
    if found := re.fullmatch(r"(\d\d?)[/-](\d\d?)[/-](\d{2,4})(?: \d\d?:.*)?", cell):
        first, second, third = map(int, found.groups())
        # No ante is above the big blind, and nobody pads a blind with a zero.
        odd = third > second or first > second or re.search(r"\b0\d", cell) is not None
        return odd and min(first, second) <= 12 and max(first, second) <= 31
    return _DATE.fullmatch(cell) is not None


def blinds_in(cell: str) -> list[int]:
    """The small blind and the big, and the ante if it follows them."""
    if _became_a_date(cell):
        raise Refusal(
            f"{quoted(cell)} is a date: a spreadsheet turns blinds such as 5/10 into one. Put the "
            "small and the big blind in columns of their own, or type them as '5/10.",
            code="blinds_became_date",
        )
    text = re.sub(r"\bantes?\b:?|\)", "", cell).strip()
    parts = re.split(r" *[/\\(+&-] *| +(?!\d{3}\b|k\b|m\b)", text)
    if len(parts) == 1:
        parts = text.split()
    if len(parts) not in (2, 3) or not all(parts):
        raise Refusal(
            f"{quoted(cell)} is not a pair of blinds. Write them as 25/50.", code="not_blinds"
        )
    return [chips_in(part.rstrip(",")) for part in parts]


def _clock_length(cell: str, clock: re.Match[str]) -> int:
    first, second, unit = int(clock[1]), int(clock[2]), clock[4] or ""
    if not first or re.fullmatch(_HOURS, unit) or (clock[3] and first < 3):
        return 60 * first + second
    if not second and (first >= 3 or unit):
        return first
    raise Refusal(
        f"{quoted(cell)} could be hours or minutes. Write the minutes, such as 15.",
        code="ambiguous_length",
    )


def length_in(cell: str, unit: str = "min") -> Length:
    """`unit` is the column's, for a bare number."""
    if clock := _CLOCK.fullmatch(cell) and _CLOCK.fullmatch(cell + "h" * (unit == "h")):
        return Length(_clock_length(cell, clock))
    if found := LENGTH.fullmatch(cell + unit if re.fullmatch(_NUMBER, cell) else cell):
        if found["hands"]:
            return Length(int(found["hands"]), in_hands=True)
        hours, more, minutes, seconds = (
            Decimal((found[part] or "0").replace(",", "."))
            for part in ("hours", "more", "minutes", "seconds")
        )
        total = 60 * hours + more + minutes + seconds / 60
        # A third of an hour is written 0.33.
        if abs(total - round(total)) <= (0.25 if hours else 0):
            return Length(round(total))
    raise Refusal(f"{quoted(cell)} is not a whole number of minutes or hands.", code="not_a_length")


def length_among(words: str) -> Length | None:
    found = LENGTH.search(re.sub(r"\bhalf an hour", "30 min", words).replace("one hour", "1 h"))
    return length_in(found[0]) if found else None
