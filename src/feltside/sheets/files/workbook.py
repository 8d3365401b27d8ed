"""An .xlsx workbook's cells, as text that cannot be read two ways."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, time, timedelta
from functools import lru_cache
from typing import Any, Final

import openpyxl

from feltside.refusal import Refusal
from feltside.sheets.files.sheet import RowCounter, Sheet, SizeLimits, in_units

_MOST_PARTS: Final = 2000
_MOST_IN_A_WHOLE_PART: Final = 4_000_000
"""In bytes. Cells and their texts are streamed, but styles and the rest are held whole."""
_STREAMED: Final = re.compile(r"xl/(worksheets/[^/]+|sharedStrings\.xml|media/.*)")
_MOST_BLANKS: Final = 5_000_000
"""A cell in the last row or column costs nothing to store, and a million blanks to reach."""


@lru_cache(maxsize=256)
def _currency_in(number_format: str) -> str:
    found = re.search(r"[$€£¥₩₹]", number_format.replace("[$", "["))
    return found[0] if found else ""


def _text(cell: Any) -> str:
    match value := cell.value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case int() | float():
            number = f"{round(value, 12):.15g}"
            # With just three decimals, 1.125 could be taken for a thousand and more.
            return _currency_in(cell.number_format) + number + "0" * (number[-4:-3] == ".")
        case date():
            return str(value).removesuffix(" 00:00:00")
        case time():
            return f"{value.hour}:{value:%M:%S}"
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(value)


def _check_unzipped(data: bytes, limits: SizeLimits) -> None:
    """zipfile never gives more of a part than its stated size."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
    if len(parts) > _MOST_PARTS:
        raise limits.exceeded(f"{_MOST_PARTS:,} parts inside it")
    if sum(part.file_size for part in parts) > limits.unzipped_bytes:
        raise limits.exceeded(f"{in_units(limits.unzipped_bytes)} once unzipped")
    if any(
        part.file_size > _MOST_IN_A_WHOLE_PART and not _STREAMED.fullmatch(part.filename)
        for part in parts
    ):
        raise limits.exceeded(f"{in_units(_MOST_IN_A_WHOLE_PART)} of formatting once unzipped")


def _sheets(data: bytes, limits: SizeLimits) -> list[Sheet]:
    book = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=True, keep_links=False
    )
    counter, passed = RowCounter(limits), 0

    def rows(worksheet: Any) -> Iterator[tuple[int, list[str]]]:
        nonlocal passed
        # Some programs state a sheet's size wrongly.
        worksheet.reset_dimensions()
        for number, row in enumerate(worksheet.iter_rows(), 1):
            passed += len(row) + 1
            if passed > _MOST_BLANKS:
                raise limits.exceeded(f"{_MOST_BLANKS:,} cells, with the empty ones")
            if row:
                yield number, [_text(cell) for cell in row]

    shown = (each for each in book.worksheets if each.sheet_state == "visible")
    return [Sheet(counter.rows(rows(each)), each.title[:31]) for each in shown]


def read_workbook(data: bytes, limits: SizeLimits) -> list[Sheet]:
    try:
        _check_unzipped(data, limits)
        with warnings.catch_warnings(action="ignore"):
            return _sheets(data, limits)
    except Refusal:
        raise
    except Exception:  # A damaged file can make openpyxl raise nearly anything.
        raise Refusal(
            "That is not an .xlsx workbook, or it is damaged. Paste its cells, or save it again "
            "as .xlsx or CSV.",
            code="workbook",
        ) from None
