"""Money, points and places, as people and spreadsheets write them."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from typing import Final, NamedTuple

from feltside.refusal import Refusal
from feltside.sheets.cells import folded, is_empty, quoted

_SYMBOLS: Final = {"€": "EUR", "£": "GBP", "¥": "JPY", "₩": "KRW", "₹": "INR"}
_MONEY: Final = r"(?:[a-z]{1,2}\$|[$€£¥₩₹]|[a-z]{3}|kr\.?|zł|kc|ft|fr\.?|euros?|dollars?)"
_AMOUNT: Final = re.compile(
    rf"'?(?P<a>[-+(])? ?(?P<before>{_MONEY})? ?(?P<b>[-+(])? ?"
    r"(?P<digits>\d[\d.,' ]{0,24}?|[.,]\d{1,9})(?P<exponent>e[-+]?\d\d?)?(?P<k>k)?(?:[.,]-)?"
    rf"(?P<c>\))? ?(?P<after>{_MONEY})? ?(?P<d>[-)])?"
)
_GROUPED: Final = re.compile(r"\d+|[1-9]\d{0,2}([.,' ])(?:\d{2,3}\1)*\d{3}")
_EITHER_WAY: Final = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_ABSENT: Final = re.compile(r"x|dnp|absent|away|did not play|no show|/|\?|\.")
_NOUGHT: Final = re.compile(rf"even|{_MONEY} ?-+|-+ ?{_MONEY}")
_PLACE: Final = re.compile(r"(?:t-?|=|#)?(\d{1,3})(?:st|nd|rd|th|\.0*|er|e|o|°)?=?(?: place)?")
_NOT_MONEY: Final = ("pts", "pkt")
_LARGEST: Final = 10**10


class _Written(NamedTuple):
    digits: str
    scale: Decimal
    """With the sign."""
    currency: str


@lru_cache(maxsize=8192)
def _written(cell: str) -> _Written | None:
    text = folded(cell)
    if len(text) > 40 or not (found := _AMOUNT.fullmatch(text)):
        return None
    marks = "".join(found[part] or "" for part in "abcd")
    currency = found["before"] or found["after"] or ""
    if marks not in ("", "+", "-", "()") or (len(currency) == 3 and not _is_unit(currency)):
        return None
    scale = Decimal("1" + (found["exponent"] or "")) * (1000 if found["k"] else 1)
    sign = -1 if marks in ("-", "()") else 1
    return _Written(
        found["digits"].strip(), sign * scale, "" if currency in _NOT_MONEY else currency
    )


def _is_unit(word: str) -> bool:
    return not word.isalpha() or word in _NOT_MONEY or currency_code(word) is not None


def currency_code(written: str) -> str | None:
    """A dollar sign or "kr" could be any of several."""
    # Babel is slow to import.
    from babel.numbers import is_currency

    code = written.upper()
    return _SYMBOLS.get(written) or (code if len(code) == 3 and is_currency(code) else None)


def is_amount(cell: str) -> bool:
    return _written(cell) is not None


def is_negative(cell: str) -> bool:
    return (written := _written(cell)) is not None and written.scale < 0


def currency_in(cell: str) -> str:
    return written.currency if (written := _written(cell)) else ""


def is_absent(cell: str) -> bool:
    return is_empty(cell) or _ABSENT.fullmatch(folded(cell)) is not None


def is_ordinal(cell: str) -> bool:
    return _PLACE.fullmatch(folded(cell)) is not None and not is_amount(cell)


def place_in(cell: str) -> int | None:
    """Sheets fill in a zero for someone who has none."""
    if found := _PLACE.fullmatch(folded(cell)):
        return int(found[1]) or None
    if folded(cell) in ("winner", "won"):
        return 1
    raise Refusal(f"{quoted(cell)} is not a place, such as 1 or 3rd.", code="not_a_place")


def _decimal_mark(digits: str) -> str | None:
    """The one that these digits use, "" for none, or None where they read either way."""
    if _EITHER_WAY.fullmatch(digits):
        return None
    last = re.search(r"([.,])\d*$", digits)
    return last[1] if last and digits.count(last[1]) == 1 else ""


class Numbers:
    """The numbers of one sheet. Between them, they say whether 1.250 is one or a thousand."""

    def __init__(self, cells: Iterable[str], separator: str, told: str | None) -> None:
        written = [each for each in map(_written, set(cells)) if each]
        marks = {mark for each in written if (mark := _decimal_mark(each.digits))}
        self.has_decimals = any(re.search(r"[.,](\d\d|[1-9])$", each.digits) for each in written)
        self.has_fractions = any(re.search(r"[.,]([1-9]\d?|0[1-9])$", e.digits) for e in written)
        self._mark = (
            marks.pop() if len(marks) == 1 else {"point": ".", "comma": ","}.get(told or "")
        )
        self._usual_mark = "," if separator == ";" else "."

    def _mark_in(self, cell: str, written: _Written) -> str:
        digits = written.digits
        if (mark := _decimal_mark(digits)) is not None:
            return mark
        mark = digits[-4]
        if abs(written.scale) != 1:
            return mark
        if self._mark:
            return mark if mark == self._mark else ""
        # Money has no third decimal, unless a sum was divided; and then it does not end in 0.
        if mark != self._usual_mark or digits.endswith("0") or written.currency:
            return ""
        raise Refusal(
            f"Is {quoted(cell)} about {digits[:-4]}, or over a thousand? Say whether decimals "
            "follow a point or a comma.",
            code="which_decimal",
        )

    def read(self, cell: str) -> Decimal:
        if written := _written(cell):
            mark = self._mark_in(cell, written)
            whole, _, decimals = written.digits.partition(mark or "|")
            if _GROUPED.fullmatch(whole or "0") and (decimals or "0").isdecimal():
                number = Decimal(f"{re.sub(r'[^0-9]', '', whole)}.{decimals}0") * written.scale
                if abs(number) > _LARGEST:
                    raise Refusal(f"{quoted(cell)} is too large.", code="amount_too_large")
                return number
        elif re.fullmatch(r"[^+]+(\+[^+]+){1,20}", cell):
            return sum((self.read(part.strip()) for part in cell.split("+")), Decimal(0))
        elif _NOUGHT.fullmatch(folded(cell)):
            return Decimal(0)
        raise Refusal(f"{quoted(cell)} is not an amount.", code="not_an_amount")
