"""The layout with people against dates, either way round."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Final

from feltside.refusal import Refusal
from feltside.sheets.cells import folded, is_empty, is_total, quoted
from feltside.sheets.files.sheet import Row, Sheet
from feltside.sheets.results.amounts import is_absent, is_amount, is_ordinal
from feltside.sheets.results.dates import date_in, date_or_serial_in
from feltside.sheets.results.entries import VALUES, Entry, Layout, column_of

Lines = Sequence[Sequence[str]]
"""A rectangle of cells, turned so that the dates run along one of its lines."""

_MOST_CELLS: Final = 1_000_000
_MOST_SPARSE: Final = 20
"""One very long row over many short ones is no grid, and would be slow to fill out."""
_LINES_ABOVE: Final = 20
_NOT_A_PERSON: Final = re.compile(
    r"#|net|in|out|no\.?|nr\.?|check|checksum|control|kontrolle|off by|error|pot"
    r"|(# ?|no\.? |number )?(of )?players|attendance|count|year|month|host|venue|location"
    r"|prize ?pool|notes?|remarks?|comments?|winner|stakes|blinds|hours"
)


def _is_value(cell: str) -> bool:
    return (is_amount(cell) or is_ordinal(cell)) and not date_in(cell)


def _beside(lines: Lines, at: int, turned: bool) -> Lines:
    """Results stand under a row of dates, and on either side of a column of them."""
    return [*(lines[:at] if turned else ()), *lines[at + 1 :]]


def _date_line(lines: Lines, is_date: Callable[[str], object], turned: bool) -> tuple[int, int]:
    """How many dates with results the line with the most has, and its index."""
    best = (0, 0)
    for index, line in enumerate(lines):
        if _LINES_ABOVE <= index < len(lines) - _LINES_ABOVE:
            continue
        dated = [i for i, cell in enumerate(line) if cell and is_date(cell)]
        if len(dated) > best[0]:
            values = sum(_is_value(cell) and not is_date(cell) for cell in line)
            others = _beside(lines, index, turned)
            with_results = sum(any(_is_value(other[i]) for other in others) for i in dated)
            if values <= len(dated) // 4 and with_results > best[0]:
                best = (with_results, index)
    return best


def _name_column(lines: Lines, at: int, dated: list[int], turned: bool) -> int | None:
    beside = _beside(lines, at, turned)
    headed = [i for i, cell in enumerate(lines[at]) if column_of(cell) in ("name", "date")]

    def words(index: int) -> tuple[int, bool, int]:
        names = {line[index] for line in beside if not _is_value(line[index])} - {""}
        return len(names), index in headed, -min(abs(index - dated[0]), abs(index - dated[-1]))

    others = [i for i in headed if words(i)[0]] or sorted(set(range(len(lines[at]))) - set(dated))
    best = max(others, key=words, default=None)
    return best if best is not None and words(best)[0] else None


def _nights(lines: Lines, at: int, dated: list[int]) -> dict[int, dict[str, int]]:
    """Each date's cells. A second line of headings, such as In and Out, can divide a date."""
    under = [column_of(cell) for cell in lines[min(at + 1, len(lines) - 1)]]
    if not all(under[index] in VALUES for index in dated):
        return {index: {"cell": index} for index in dated}
    nights: dict[int, dict[str, int]] = {}
    for index, name in enumerate(under):
        first = max(nights, default=None)
        same = first is not None and lines[at][index] in ("", lines[at][first])
        if first is not None and same and name not in nights[first]:
            if name in VALUES and index - first == len(nights[first]):
                nights[first]["out" if name == "won" else str(name)] = index
        elif index in dated:
            nights[index] = {"out" if name == "won" else str(name): index}
    return nights


def _is_a_person(name: str) -> bool:
    # Won and Ko are names too.
    heading = len(name) > 3 and column_of(name)
    return not (is_total(name) or heading or _NOT_A_PERSON.fullmatch(folded(name)))


def _heads_a_grid(row: Row, above: Row, below: Row) -> bool:
    filled = [cell for cell in row.cells if not is_absent(cell)]
    if len(filled) < 2 or any(map(_is_value, filled)) or not any(map(_is_value, below.cells)):
        return False
    dates = sum(bool(date_in(cell)) for cell in filled)
    set_apart = row.number > above.number + 1 or column_of(row.cells[0]) in ("date", "name")
    return dates > 1 or (set_apart and not date_in(row.cells[0]))


def stacked_grids(sheet: Sheet) -> list[Sheet]:
    """A sheet may hold a grid for each year, or one of running totals, under the first."""
    rows, starts, last_result = sheet.rows, [0], None
    for index, row in enumerate(rows[:-1]):
        if any(map(_is_value, row.cells)):
            last_result = index
        elif last_result is not None and _heads_a_grid(row, rows[index - 1], rows[index + 1]):
            starts.append(last_result + 1)
            last_result = None
    return [sheet._replace(rows=rows[a:b]) for a, b in pairwise([*starts, len(rows)])]


def grid_layout(sheet: Sheet) -> Layout | None:
    width = max((len(row.cells) for row in sheet.rows), default=0)
    written = sum(len(row.cells) for row in sheet.rows)
    if width * len(sheet.rows) > min(_MOST_CELLS, _MOST_SPARSE * written):
        return None
    across = [row.cells + ("",) * (width - len(row.cells)) for row in sheet.rows]
    down = list(zip(*across, strict=True))
    for is_date in (date_in, date_or_serial_in):
        (count, at), turned = max(
            (_date_line(across, is_date, False), False), (_date_line(down, is_date, True), True)
        )
        if count:
            break
    else:
        return None
    lines = down if turned else across
    dated = [i for i, cell in enumerate(lines[at]) if is_date(cell) and not is_total(cell)]
    dated = [i for i in dated if not lines[at][i].startswith("# ")]
    if not dated or (names := _name_column(lines, at, dated, turned)) is None:
        return None
    nights, notes = _nights(lines, at, dated), []
    entries: list[Entry] = []
    people = (i for i, line in enumerate(lines) if line[names] and _is_a_person(line[names]))
    last_person = max(people, default=0)
    for index, line in enumerate(lines):
        name = line[names]
        held = [line[i] for night in nights.values() for i in night.values()]
        if index == at or (index < at and not turned) or all(map(is_absent, held)):
            continue
        if not any(map(_is_value, held)):
            if name and _is_a_person(name):
                notes.append(f"{quoted(name)} was left out: it has only words, and no results.")
            continue
        if not name and entries and index < last_person:
            where = f"Column {index + 1}" if turned else f"Row {sheet.rows[index].number}"
            raise Refusal(f"{where} has results, but no name.", code="name_blank")
        if not name or not _is_a_person(name):
            if not is_total(name):
                what = quoted(name) if name else "A line without a name"
                notes.append(f"{what} was left out: it is not a person.")
            continue
        for first, night in nights.items():
            if cells := {key: line[i] for key, i in night.items() if not is_absent(line[i])}:
                row = sheet.rows[first if turned else index].number
                where = f"Row {row}, under {quoted(name if turned else lines[at][first])}"
                entries.append(Entry(where, lines[at][first], str(first), name, cells))
    for index, cell in enumerate(lines[at]):
        known = index == names or index in dated or is_empty(cell) or is_total(cell)
        if not known and not column_of(cell) and any(_is_value(each[index]) for each in lines[at:]):
            notes.append(f"{quoted(cell)} was left out: it is not a date.")
    entries.sort(key=lambda entry: int(entry.game))
    top = names if turned else at
    title = " ".join([sheet.name, *(cell for row in across[:top] for cell in row if cell)])
    columns = frozenset(key for night in nights.values() for key in night)
    return Layout(entries, columns, title, notes) if entries else None
