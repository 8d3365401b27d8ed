"""The one way in for pasted text, CSV and workbooks."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Final

from feltside.refusal import Refusal
from feltside.sheets.files.sheet import RowCounter, Sheet, SizeLimits, in_units
from feltside.text import decode_file

_SEPARATORS: Final = "\t;|,"
_LINES_SAMPLED: Final = 60
_MOST_OF_A_LINE: Final = 400
_NOT_CONTENT: Final = re.compile(
    r"""^(?:```\w*|"?sep=."?)$|[\0\x1a\ufeff]|\x1b\[[\d;]{0,20}m""", re.MULTILINE
)
"""A chat's code fence, Excel's hint of the separator, padding, and a terminal's colours."""
_UNREADABLE: Final = {
    b"\xd0\xcf\x11\xe0": "an old .xls workbook, or one with a password",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def check_size(data: bytes, limits: SizeLimits) -> None:
    most = limits.workbook_bytes if is_workbook(data) else limits.text_bytes
    if len(data) > most:
        raise limits.exceeded(in_units(most))


def _separator(text: str) -> str:
    """Each line votes. The csv module's own guess is thrown by titles and by decimal commas."""
    votes: Counter[str] = Counter()
    for found in islice(re.finditer(r"\S[^\n]*", text), _LINES_SAMPLED):
        line = re.sub(r'"[^"]*"', "", found[0][:_MOST_OF_A_LINE])
        outside_numbers = re.sub(r"(?<=\d),(?=\d)", "", line)
        best = max(_SEPARATORS, key=outside_numbers.count)
        if best in outside_numbers:
            votes[best] += line.count(best)
        elif not re.search(r"[\s/]", line.strip()):
            votes[","] += line.count(",")
    return max(_SEPARATORS, key=votes.__getitem__) if votes.total() else ""


def _text_sheets(text: str, limits: SizeLimits) -> Iterator[Sheet]:
    if separator := _separator(text):
        cut = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        try:
            rows = RowCounter(limits).rows(enumerate(cut, 1))
        except csv.Error:
            raise Refusal(
                f"Near row {cut.line_num}, a cell is far too long. Is a closing quote missing?",
                code="unreadable_file",
            ) from None
        yield Sheet(rows, separator=separator)
    # Text copied from a page or a PDF has only gaps between its columns.
    lines = enumerate(map(str.strip, io.StringIO(text)), 1)
    cut_at_gaps = ((number, re.split(r"\s{2,}|\t", line)) for number, line in lines if line)
    yield Sheet(RowCounter(limits).rows(cut_at_gaps), separator=" ")


def read_sheets(data: bytes, limits: SizeLimits) -> Iterator[Sheet]:
    """A workbook's sheets. For text, its cells by the separator, and then by its gaps."""
    check_size(data, limits)
    for signature, kind in _UNREADABLE.items():
        if data.startswith(signature):
            raise Refusal(
                f"That is {kind}. Paste its cells, or save it as .xlsx or CSV.", code="workbook"
            )
    if is_workbook(data):
        # openpyxl takes a tenth of a second to import.
        from feltside.sheets.files.workbook import read_workbook

        return iter(read_workbook(data, limits))
    return _text_sheets(_NOT_CONTENT.sub("", decode_file(data)), limits)
