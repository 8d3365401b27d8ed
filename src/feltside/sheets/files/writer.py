"""Tables as CSV or as a workbook. Whatever a person typed stays text."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal
from typing import Any, Final, NamedTuple

XLSX: Final = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

Cell = str | int | float | Decimal | date | None
"""A `Decimal` is money, and is shown with as many decimals as it has."""

_FORMULA_START: Final = r"(?=[\s\"']*[=+\-@＝＋－＠])"
_NOT_IN_XML: Final = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")
_WIDEST: Final = 36


class Table(NamedTuple):
    name: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]


def as_text(name: str) -> str:
    """A leading apostrophe keeps a spreadsheet from reading a formula, a number or a date."""
    # Where semicolons separate cells, one inside a name would begin a new cell.
    name = re.sub(f";{_FORMULA_START}", ";'", name)
    return name if not name or unicodedata.category(name[0]).startswith(("L", "So")) else f"'{name}"


def from_text(cell: str) -> str:
    """Undoes `as_text`."""
    name = re.sub(f";'{_FORMULA_START}", ";", cell)
    return name[1:] if name[:1] == "'" and as_text(name[1:2]) != name[1:2] else name


def as_csv(table: Table) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel garbles names."""
    file = io.StringIO()
    writer = csv.writer(file)
    for row in (table.headings, *table.rows):
        writer.writerow([as_text(cell) if isinstance(cell, str) else cell for cell in row])
    return file.getvalue().encode("utf-8-sig")


def as_workbook(tables: Iterable[Table]) -> bytes:
    # openpyxl takes a tenth of a second to import.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font, PatternFill
    from openpyxl.utils import get_column_letter

    def written(sheet: Any, value: Cell) -> Any:
        if not isinstance(value, str | Decimal):
            return value
        cell = WriteOnlyCell(sheet)
        if isinstance(value, str):
            cell.value = _NOT_IN_XML.sub("", value)
            cell.data_type, cell.number_format = "s", "@"
        else:
            cell.value = value
            cell.number_format = "#,##0.00" if value.as_tuple().exponent else "#,##0"
        return cell

    book, file = Workbook(write_only=True), io.BytesIO()
    for table in tables:
        sheet = book.create_sheet(table.name)
        sheet.freeze_panes = "A2"
        for index, column in enumerate(zip(table.headings, *table.rows[:200], strict=True), 1):
            width = max(len(str(cell or "")) for cell in column) + 3
            sheet.column_dimensions[get_column_letter(index)].width = min(width, _WIDEST)
        headings = [written(sheet, heading) for heading in table.headings]
        for cell in headings:
            cell.font = Font(bold=True, color="FFFFFF")
            cell.fill = PatternFill("solid", fgColor="14532D")
        sheet.append(headings)
        for row in table.rows:
            sheet.append([written(sheet, value) for value in row])
    book.save(file)
    return file.getvalue()
