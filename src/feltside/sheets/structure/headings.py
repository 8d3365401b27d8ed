"""Finding a structure's rows under their headings."""

import re
from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import Final, NamedTuple

from feltside.refusal import Refusal
from feltside.sheets.cells import Headings, folded, is_empty, quoted
from feltside.sheets.files.sheet import Row, Sheet

LEVEL: Final = r"(?:level|lvl|lev|round|period|stage|stufe|runde|niveau|nivel|livello)"
_SPAN: Final = r"(?:duration|length|time|dauer|zeit|duree|duracion|durata|duur|tiempo|temps)"
_OF_LEVEL: Final = rf"(?:{LEVEL}|blinds?)?"
_HEADINGS: Final = Headings(
    {
        "level": rf"(?:blinds?)?{LEVEL}s?(?:no|nr|number)?|no|nr",
        "small": r"(?:sb|sm|small|little)(?:blinds?)?(?:sb|chips|amount)?|blinds?small"
        r"|kleine[r]?blind|petiteblinde?|ciegapequena",
        "big": r"(?:bb|bg|big|large)(?:blinds?)?(?:bb|chips|amount)?|blinds?big"
        r"|gro(?:ß|ss)er?blind|groteblind|(?:grosse|grande)blinde?|ciegagrande",
        "blinds": r"blinde?s?(?:sbbb|smallbig|antes?|chips)?|sbbb(?:ante)?|stakes|ciegas"
        r"|small(?:blind)?big(?:blinds?)?",
        "ante": r"antes?(?:chips|amount)?",
        "big_ante": r"bba|(?:bb|bigblind|button|table)antes?|ante(?:bb|bigblind)",
        "start": rf"{_OF_LEVEL}(?:starts?|starting|begins?|beginn|from)(?:time|at|zeit)?|uhrzeit"
        r"|clock|timeofday",
        "end": rf"{_OF_LEVEL}(?:ends?|ending|finish|until|ende)(?:time|at)?",
        "elapsed": rf"{_SPAN}?(?:elapsed|total|running|cumulative)(?:total|{_SPAN})?(?:min\w*)?",
        "time": r"time|zeit",
        "hands": rf"{_OF_LEVEL}{_SPAN}?(?:in|noof|numberof)?hands(?:per{LEVEL})?",
        "hours": rf"{_OF_LEVEL}{_SPAN}?(?:in)?(?:h|hrs?|hours?)",
        "seconds": rf"{_OF_LEVEL}{_SPAN}?(?:in)?(?:secs?|seconds)|{_OF_LEVEL}{_SPAN}s",
        "length": rf"{_OF_LEVEL}(?:{_SPAN}?(?:in)?(?:mins?|minut[a-z]{{1,2}})|{_SPAN}m?)"
        rf"(?:(?:per|of)?{LEVEL})?",
        "break": rf"(?:breaks?|pause)(?:after)?{_SPAN}?(?:mins?|minutes)?",
    }
)
BREAK: Final = re.compile(
    r"\b(breaks?|pause|pausa|pauze|descanso|dinner|lunch|supper|interval|intermission|recess)\b"
)
_MOST_HEADING_WORDS: Final = 16
_MOST_OF_A_ROW: Final = 200
_ROWS_TURNED: Final = 20
_ROWS_ABOVE: Final = 100


class Line(NamedTuple):
    number: int
    cells: dict[str, str]
    """By column. Those that are empty are left out."""
    words: str
    """The whole row."""
    spare: tuple[str, ...] = ()
    """What stands to the right of the last heading."""


class Table(NamedTuple):
    lines: list[Line]
    above: list[str]
    notes: list[str]
    only_big_blinds: bool = False


def _names_blinds(columns: list[str | None]) -> bool:
    return "blinds" in columns or "big" in columns


def words_of(row: Row) -> str:
    return " ".join(folded(cell) for cell in row.cells if cell)[:_MOST_OF_A_ROW]


def lines_of(rows: list[Row], columns: dict[str, int], width: int) -> list[Line]:
    return [
        Line(
            row.number,
            {name: folded(row.at(i)) for name, i in columns.items() if not is_empty(row.at(i))},
            words_of(row),
            row.cells[width:],
        )
        for row in rows
    ]


def _under(headings: tuple[str, ...], rows: list[Row], above: list[Row]) -> Table:
    columns: dict[str, int] = {}
    notes = []
    for index, heading in enumerate(headings):
        name = _HEADINGS.column(heading)
        if name in columns:
            raise Refusal(
                f"Two columns mean the same as {quoted(heading)}. Remove one of them.",
                code="repeated_column",
            )
        if name:
            columns[name] = index
        elif heading.strip("#"):
            notes.append(f"The column {quoted(heading)} was left out.")
    if "blinds" in columns and "big" in columns:
        # One heading, "Blinds", may have been merged over both of them.
        columns.setdefault("small", columns.pop("blinds"))
    elif "blinds" in columns and _spans_two(headings, rows, columns["blinds"]):
        columns |= {"small": columns["blinds"], "big": columns.pop("blinds") + 1}
    if only_big_blinds := "big" in columns and "small" not in columns:
        notes.append("No small blinds were given, so each is half of the big blind.")
    body = [row for row in rows if row.cells != headings]
    lines = lines_of(body, columns, max(len(headings), *(i + 1 for i in columns.values())))
    return Table(lines, [words_of(row) for row in above], notes, only_big_blinds)


def _spans_two(headings: tuple[str, ...], rows: list[Row], index: int) -> bool:
    pairs = (row.at(index).isdecimal() and row.at(index + 1).isdecimal() for row in rows)
    return not "".join(headings[index + 1 : index + 2]) and any(pairs)


def _phrases(words: list[str], used: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
    """Each way to cut a line of words into headings, no two of which mean the same."""
    if not words and {"blinds", "small", "big"} & set(used) in ({"blinds"}, {"small", "big"}):
        yield ()
    for count in range(min(len(words), 4), 0, -1):
        phrase = " ".join(words[:count])
        name = "level" if phrase == "#" else _HEADINGS.column(phrase)
        if name and name not in used:
            yield from ((phrase, *rest) for rest in _phrases(words[count:], (*used, name)))


def _dash(found: re.Match[str]) -> str:
    """One between two blinds joins them. Any other is an empty cell."""
    small, big = (int(each.replace(",", "") or 0) for each in found.groups())
    return f"{found[1]}/" if small <= big <= 3 * small else found[0]


def by_spaces(row: Row) -> Row:
    """A line cut at its spaces, but for those inside a value."""
    text = re.sub(r"([\d,]+) - (?=([\d,]+)(?!\S))", _dash, re.sub(" ?/ ?", "/", words_of(row)))
    text = re.sub(r"(?<=\d) (?=(?:[ap]m|min[a-z]*|hands?|h|hrs?|hours?)\b)", "", text)
    return Row(row.number, tuple(re.sub(rf"^{LEVEL} ", "", text).split()))


def _spaced(rows: list[Row]) -> Table | None:
    """Copied from a PDF, where one space divides both the columns and the words of a heading."""
    for index, row in enumerate(rows[:_ROWS_ABOVE]):
        words = words_of(row).split()
        if len(words) > _MOST_HEADING_WORDS or not (ways := list(islice(_phrases(words), 20))):
            continue
        levels = [each for each in rows[index + 1 :] if not BREAK.search(words_of(each))]
        if len(row.cells) > 1 and all(len(each.cells) in (1, len(row.cells)) for each in levels):
            return None  # Wider gaps mark the columns.
        body = [by_spaces(each) for each in rows[index + 1 :] if each.cells != row.cells]
        widths = [len(each.cells) for each in body if not BREAK.search(words_of(each))]
        headings = max(ways, key=lambda way: (max(widths, default=0) == len(way), len(way)))
        names = [_HEADINGS.column(heading) for heading in headings]
        table = _under(headings, [_with_gaps(each, names) for each in body], rows[:index])
        lines = [
            line._replace(cells={}, spare=()) if _is_break(line) else line for line in table.lines
        ]
        return table._replace(lines=lines)
    return None


def _is_break(line: Line) -> bool:
    """Its words do not keep to the columns."""
    return bool(BREAK.search(line.words)) and not re.match(r"(\S*\d\S* ){3}", line.words)


def _with_gaps(row: Row, names: list[str | None]) -> Row:
    """An empty cell leaves no trace between spaces, and the one that is left empty is the ante."""
    antes = [index for index, name in enumerate(names) if name in ("ante", "big_ante")]
    if len(antes) == 1 and len(row.cells) == len(names) - 1:
        return Row(row.number, (*row.cells[: antes[0]], "", *row.cells[antes[0] :]))
    return row


def _turned(sheet: Sheet) -> Sheet:
    """Levels side by side become rows, and are numbered so."""
    lines = [row.cells for row in sheet.rows[:_ROWS_TURNED] if _HEADINGS.column(row.cells[0])]
    columns = islice(zip_longest(*lines, fillvalue=""), 2 * _ROWS_ABOVE)
    return sheet._replace(rows=[Row(*each) for each in enumerate(columns, 1)])


def with_headings(sheet: Sheet) -> Table | None:
    if sheet.separator == " " and (table := _spaced(sheet.rows)):
        return table
    if {"small", "big"} <= {_HEADINGS.column(row.cells[0]) for row in sheet.rows[:_ROWS_TURNED]}:
        sheet = _turned(sheet)
    known, best = 0, None
    for index, row in enumerate(sheet.rows[:_ROWS_ABOVE]):
        columns = [_HEADINGS.column(cell) for cell in row.cells if cell]
        count = len(set(columns) - {None})
        # "Blinds,20 min" is a setting, and a line that nothing divides is for `_spaced`.
        heads = not any(cell[:1].isdigit() for cell in row.cells)
        if _names_blinds(columns) and count > known and heads:
            known, best = count, index
    if best is None:
        return None
    return _under(sheet.rows[best].cells, sheet.rows[best + 1 :], sheet.rows[:best])
