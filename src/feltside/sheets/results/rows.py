"""The layout with a row for each player and night, which a PokerNow ledger also has."""

import re
from collections.abc import Callable
from typing import Final

from feltside.refusal import Refusal
from feltside.sheets.cells import folded, is_empty, is_total, quoted
from feltside.sheets.files.sheet import Row, Sheet
from feltside.sheets.results.amounts import is_absent, is_amount, is_negative, is_ordinal
from feltside.sheets.results.dates import date_in
from feltside.sheets.results.entries import (
    MONEY,
    OF_AN_EXPORT,
    SEASON,
    VALUES,
    Entry,
    Layout,
    column_of,
)

_ROWS_ABOVE: Final = 50
_ROWS_SAMPLED: Final = 200
_MOST_COLUMNS: Final = 100
_NAMES: Final = ("name", "first_name", "last_name")
_TICKS: Final = frozenset(("yes", "no", "y", "n", "true", "false", "ja", "nein", "✓", "paid"))
_MAY_REPEAT: Final = ("game", "sum", "name", *OF_AN_EXPORT)


def _heading_row(rows: list[Row]) -> int | None:
    known, best = 1, None
    for index, row in enumerate(rows[:_ROWS_ABOVE]):
        columns = {column_of(cell) for cell in row.cells if cell} - {None}
        if columns & VALUES and len(columns) > known:
            known, best = len(columns), index
    return best


def _mostly(cells: list[str], test: Callable[[str], object]) -> bool:
    filled = [cell for cell in cells if not is_empty(cell)]
    return 2 * sum(bool(test(cell)) for cell in filled) > len(filled)


def _are_places(headings: Row, cells: list[str]) -> bool:
    """A "Result" of 1, 2 and 3 is no money, since somebody must have lost."""
    filled = {cell for cell in cells if cell}
    counts = {"1", "2"} <= filled and all(
        c.isdecimal() and 0 < len(c.lstrip("0")) < 4 for c in filled
    )
    others = set(map(column_of, headings.cells)) & {"place", "in", "out"}
    return (counts and not others) or _mostly(cells, is_ordinal)


def _columns(headings: Row, sample: list[Row], notes: list[str]) -> dict[str, int]:
    columns: dict[str, int] = {}
    unknown: list[int] = []

    def under(index: int) -> list[str]:
        return [row.at(index) for row in sample]

    for index in range(min(max(len(row.cells) for row in (headings, *sample)), _MOST_COLUMNS)):
        name = column_of(headings.at(index))
        if name in ("game", None) and _mostly(under(index), date_in):
            name = None if "date" in (*columns, *map(column_of, headings.cells)) else "date"
        elif name == "net" and _are_places(headings, under(index)):
            name = "place"
        elif name in MONEY and {folded(cell) for cell in under(index)} & _TICKS:
            name = None  # "Paid" only says whether.
        elif name == "in" and name in columns and re.search(r"\d", headings.at(index)):
            name = f"in {index}"
        elif name == "name" and _mostly(under(index), is_amount) and name in columns:
            name = None
        if name in columns and name not in _MAY_REPEAT:
            raise Refusal(
                f"Two columns mean the same as {quoted(headings.at(index))}. Remove one of them.",
                code="repeated_column",
            )
        if name == "name" and name in columns and _mostly(under(columns[name]), is_amount):
            # "Players" was how many there were.
            del columns[name]
        if name and name not in columns:
            columns[name] = index
        else:
            unknown.append(index)
    if not columns.keys() & _NAMES:
        worded = [i for i in unknown if _mostly(under(i), lambda cell: cell[:1].isalpha())]
        if len(worded) == 1 and "date" in columns and len(set(under(worded[0]))) > 1:
            columns["name"] = unknown.pop(unknown.index(worded[0]))
    if "won" in columns and "out" not in columns:
        signed = any(map(is_negative, under(columns["won"])))
        columns["net" if signed and "net" not in columns else "out"] = columns.pop("won")
    if "sum" in columns and not columns.keys() & {"net", "out"}:
        columns["net"] = columns.pop("sum")
    # A PokerNow ledger and an export have columns that nobody needs to be told about.
    if not columns.keys() & {"person", "scoring"}:
        left_out = [headings.at(i) for i in unknown if re.search(r"\w", headings.at(i))]
        notes += [f"The column {quoted(heading)} was left out." for heading in left_out]
    return columns


def _by_words(sheet: Sheet) -> list[Row]:
    """Lines with single spaces between their cells: words that follow each other are one name."""
    rows = []
    for row in sheet.rows:
        text = " ".join(row.cells)
        if re.search(r"\d", text):
            cells = re.findall(r"[^\W\d_]\S*(?: [^\W\d_]\S*)*|\S+(?: [€$£](?!\S))?", text)
        else:
            cells = re.findall(
                r"(?i)(?:buy|cash|paid|player|net) (?:in|out|name|result)\b|\S+", text
            )
        rows.append(Row(row.number, tuple(cells)))
    return rows


def _name(row: Row, columns: dict[str, int]) -> str:
    parts = ("name",) if "name" in columns and "first_name" not in columns else _NAMES[1:]
    return " ".join(row.at(columns[part]) for part in parts if part in columns).strip()


def _heads_a_table(row: Row) -> bool:
    if any(cell[:1].isdigit() for cell in row.cells):
        return False
    columns = set(map(column_of, row.cells))
    return "name" in columns and bool(columns & VALUES)


def _entries(
    headings: Row, body: list[Row], columns: dict[str, int], date: str, notes: list[str]
) -> list[Entry]:
    entries: list[Entry] = []
    game, left_out = "", []
    # An export has no totals: "Sum" there is somebody's name.
    has_totals = "scoring" not in columns
    for row in body:
        cells = {key: row.at(i) for key, i in columns.items() if not is_absent(row.at(i))}
        if further := [cell for key, cell in cells.items() if key.startswith("in ")]:
            cells["in"] = "+".join([cells.get("in", "0"), *further])
        name, dated = _name(row, columns), cells.get("date", "")
        filled = [cell for cell in row.cells if cell]
        values = [cells[key] for key in cells.keys() & VALUES]
        if row.cells == headings.cells or all(map(is_empty, filled)) or not (has_totals or name):
            continue
        if has_totals and entries and _heads_a_table(row):
            notes.append(f"Another table begins in row {row.number}. It was left out.")
            break
        if len(filled) == 1 and date_in(filled[0]):
            date, game = filled[0], ""
            continue
        labels = (name, dated, filled[0], filled[-1])
        if has_totals and any(map(is_total, labels[:3] if name else labels)):
            continue
        if not values or (not date_in(dated) and not any(re.search(r"\d", v) for v in values)):
            left_out.append(row.number)
            continue
        if dated and (dated != date or "game" in cells):
            game = ""
        # A date is often written only beside a night's first player.
        date, game = dated or date, cells.get("game", game)
        if any(map(is_amount, row.cells[max(len(headings.cells), *columns.values()) :][:1])):
            raise Refusal(
                f"Row {row.number} has more numbers than there are headings. If an amount has a "
                "comma in it, put the amount in quotes.",
                code="too_many_cells",
            )
        entries.append(Entry(f"Row {row.number}", date, folded(game), name, cells))
    notes += [f"Row {number} was left out: it has no result." for number in left_out]
    return entries


def rows_layout(sheet: Sheet) -> Layout | None:
    rows = sheet.rows
    at = _heading_row(rows)
    if at is None and sheet.separator == " ":
        at = _heading_row(rows := _by_words(sheet))
    if at is None or not {column_of(cell) for cell in rows[at].cells} - VALUES - {None}:
        return None
    notes: list[str] = []
    headings, body = rows[at], rows[at + 1 :]
    columns = _columns(headings, body[:_ROWS_SAMPLED], notes)
    if not columns.keys() & _NAMES or not columns.keys() & VALUES:
        return None
    above = [sheet.name, *(cell for row in rows[:at] for cell in row.cells if cell)]
    dated = (c for c in reversed(above) if date_in(c) and "export" not in folded(c))
    date = "" if "date" in columns else next(dated, "")
    entries = _entries(headings, body, columns, date, notes)
    if "sessionstartat" in (re.sub(r"[\W_]", "", folded(cell)) for cell in headings.cells):
        columns["pokernow"] = 0
    seasons = [
        {key: row.at(columns[key]) for key in SEASON}
        for row in body
        if columns.keys() >= set(SEASON) and row.at(columns["scoring"])
    ]
    return Layout(entries, frozenset(columns), " ".join(above), notes, seasons)
