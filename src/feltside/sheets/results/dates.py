"""Dates as people and spreadsheets write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta, timezone
from functools import cache, lru_cache
from typing import Final, Literal, NamedTuple

from feltside.refusal import Refusal
from feltside.sheets.cells import folded, quoted
from feltside.sheets.results.types import Answers

_LANGUAGES: Final = ("en", "de", "fr", "es", "it", "nl", "pt", "sv", "da", "nb", "pl")
_TIME: Final = re.compile(r"(?:(?<=\d)t|,? (?:at )?)\d\d?(?::\d\d| ?[ap]m\b).*")
_YEAR_FIRST: Final = re.compile(
    r"(?<!\d)((?:19|2[01])\d\d)(?:([-/.]) ?(\d\d?)\2 ?(\d\d?)|(\d\d)(\d\d)$)"
)
_YEAR_LAST: Final = re.compile(r"(?<![\d.,])(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?![\d.,]?\d)")
_NO_YEAR: Final = re.compile(r"(?<![\d.,/])(\d\d?)(?:/(\d\d?)|\.(\d\d?)\.)(?![\d/])")
_DAY: Final = r"(?<!\d)(?P<day>\d\d?)(?:st|nd|rd|th|er)?(?!\d)"
_MONTH: Final = r"(?<![a-z])(?P<month>[a-z]{3,12})(?![a-z])"
_YEAR: Final = r"(?:[-./,' ]{1,3}(?:de )?(?P<year>\d{4}|\d\d)(?!\d))?"
_IN_WORDS: Final = (
    re.compile(rf"(?={_DAY}[-./ ]{{0,2}}(?:of |de )?{_MONTH}{_YEAR})"),
    re.compile(rf"(?={_MONTH}[-./ ]{{0,2}}{_DAY}{_YEAR})"),
)
_SERIAL: Final = re.compile(r"([345]\d{4})(?:[.,]\d+)?")
_SERIAL_NOUGHT: Final = date(1899, 12, 30)
_LONGEST: Final = 80


class Written(NamedTuple):
    day: int
    month: int
    year: int | None
    in_doubt: bool = False
    """The day and the month are in the order written, which may be either."""


@cache
def _months() -> dict[str, int]:
    from babel.dates import get_month_names

    months = {"sept": 9, "mrz": 3}
    for language in _LANGUAGES:
        for width in ("wide", "abbreviated"):
            for number, name in get_month_names(width, locale=language).items():
                months.setdefault(folded(name).rstrip("."), number)
    return months


def _year(digits: str | None) -> int | None:
    if digits is None or len(digits) == 4:
        return int(digits) if digits else None
    return int(digits) + (1900 if int(digits) >= 70 else 2000)


@lru_cache(maxsize=8192)
def date_in(cell: str) -> Written | None:
    """It may stand among words, as in "Fri 9 Jan 2026" or "Week 3 (16/01/26)"."""
    if not 3 <= len(cell) <= _LONGEST or not re.search(r"\d", cell):
        return None
    text = _TIME.sub("", folded(cell))
    if found := _YEAR_FIRST.search(text):
        month, day = int(found[3] or found[5]), int(found[4] or found[6])
        return Written(day, month, int(found[1])) if found[2] or 0 < month <= 12 else None
    if found := _YEAR_LAST.search(text):
        return Written(int(found[1]), int(found[3]), _year(found[4]), in_doubt=True)
    if re.search(r"[a-z]{3}", text):
        named = [each for form in _IN_WORDS for each in form.finditer(text)]
        named = [each for each in named if each["month"] in _months()]
        if found := max(named, key=lambda each: len(each["year"] or ""), default=None):
            return Written(int(found["day"]), _months()[found["month"]], _year(found["year"]))
    if found := _NO_YEAR.search(text):
        return Written(int(found[1]), int(found[2] or found[3]), None, in_doubt=True)
    return None


def date_or_serial_in(cell: str) -> Written | None:
    """A cell that has lost its format shows a date as a count of days."""
    if found := _SERIAL.fullmatch(cell):
        day = _SERIAL_NOUGHT + timedelta(int(found[1]))
        return Written(day.day, day.month, day.year)
    return date_in(cell)


def day_at(cell: str, utc_offset: int) -> date | None:
    """The local day of a time that states its zone."""
    with suppress(ValueError, OverflowError):
        if (moment := datetime.fromisoformat(cell)).tzinfo:
            return moment.astimezone(timezone(timedelta(minutes=utc_offset))).date()
    return None


def settled_order(cells: Iterable[str]) -> Literal["dmy", "mdy"] | None:
    """That which these dates show, if they agree. It goes for a sheet whose own leave it open."""
    in_doubt = [each for each in map(date_in, set(cells)) if each and each.in_doubt]
    day_first, month_first = (
        any(each.day > 12 for each in in_doubt),
        any(e.month > 12 for e in in_doubt),
    )
    return None if day_first == month_first else "dmy" if day_first else "mdy"


def _day_is_first(cells: dict[str, Written], told: str | None) -> bool:
    in_doubt = {cell: each for cell, each in cells.items() if each.in_doubt}
    day_first = next((cell for cell, each in in_doubt.items() if each.day > 12), None)
    month_first = next((cell for cell, each in in_doubt.items() if each.month > 12), None)
    if day_first and month_first and day_first != month_first:
        raise Refusal(
            f"{quoted(day_first)} has the day first, and {quoted(month_first)} the month. "
            "Write all the dates one way.",
            code="mixed_dates",
        )
    if day_first or month_first:
        return bool(day_first)
    open_question = next((cell for cell, each in in_doubt.items() if each.day != each.month), None)
    if open_question and not told:
        raise Refusal(
            f"In {quoted(open_question)}, which comes first: the day or the month?",
            code="which_dates",
        )
    return told != "mdy"


class Dates:
    """The dates of one sheet, which settle each other's order. Read them as they stand in it."""

    def __init__(self, cells: Iterable[str], title: str, answers: Answers) -> None:
        self._written = {cell: each for cell in cells if (each := date_or_serial_in(cell))}
        self._day_first = _day_is_first(self._written, answers.dates)
        in_title = re.search(r"\b(?:19|20)\d\d\b", title)
        self._year = int(in_title[0]) if in_title else answers.year
        self._month: int | None = None

    def read(self, cell: str) -> date:
        if (written := self._written.get(cell)) is None:
            raise Refusal(f"{quoted(cell)} is not a date.", code="not_a_date")
        day, month = written[:2] if self._day_first or not written.in_doubt else written[1::-1]
        if written.year:
            self._year = written.year
        elif self._year is None:
            raise Refusal(f"Which year is {quoted(cell)} in?", code="which_year")
        elif self._month and abs(month - self._month) > 6:
            # From December to January, or back again in a list that begins with the latest.
            self._year += 1 if month < self._month else -1
        self._month = month
        try:
            found = date(self._year, month, day)
        except ValueError:
            raise Refusal(f"There is no such day as {quoted(cell)}.", code="not_a_date") from None
        if not 1900 <= found.year < 2200:
            raise Refusal(f"{quoted(cell)} is not from 1900 to 2199.", code="not_a_date")
        return found
