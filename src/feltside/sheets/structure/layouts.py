"""Finding a structure's rows: under headings, in bare columns, or written out as a list."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise
from typing import Final, NamedTuple

from feltside.refusal import Refusal
from feltside.sheets.cells import Headings, folded, is_empty, quoted
from feltside.sheets.files.sheet import Row, Sheet
from feltside.sheets.structure.values import LENGTH, chips_in

_LEVEL: Final = r"(?:level|lvl|lev|round|period|stage|stufe|runde|niveau|nivel|livello)"
_SPAN: Final = r"(?:duration|length|time|dauer|zeit|duree|duracion|durata|duur|tiempo|temps)"
_OF_LEVEL: Final = rf"(?:{_LEVEL}|blinds?)?"
_HEADINGS: Final = Headings(
    {
        "level": rf"(?:blinds?)?{_LEVEL}s?(?:no|nr|number)?|no|nr",
        "small": r"(?:sb|sm|small|little)(?:blinds?)?(?:sb|chips|amount)?|blinds?small"
        r"|kleine[r]?blind|petiteblinde?|ciegapequena",
        "big": r"(?:bb|big|large)(?:blinds?)?(?:bb|chips|amount)?|blinds?big"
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
        "hands": rf"{_OF_LEVEL}{_SPAN}?(?:in|noof|numberof)?hands(?:per{_LEVEL})?",
        "hours": rf"{_OF_LEVEL}{_SPAN}?(?:in)?(?:h|hrs?|hours?)",
        "seconds": rf"{_OF_LEVEL}{_SPAN}?(?:in)?(?:secs?|seconds)|{_OF_LEVEL}{_SPAN}s",
        "length": rf"{_OF_LEVEL}(?:{_SPAN}?(?:in)?(?:mins?|minut[a-z]{{1,2}})|{_SPAN}m?)"
        rf"(?:(?:per|of)?{_LEVEL})?",
        "break": rf"(?:breaks?|pause)(?:after)?{_SPAN}?(?:mins?|minutes)?",
    }
)
BREAK: Final = re.compile(
    r"\b(breaks?|pause|pausa|pauze|descanso|dinner|lunch|supper|interval|intermission|recess)\b"
)
_AMOUNT: Final = r"(?:t|[$€£])?\d+(?:[,.']\d+)*(?:[km]\b)?"
_PAIR: Final = re.compile(rf"(?<![\w:.,]){_AMOUNT}(?: ?[/-] ?{_AMOUNT}){{1,2}}(?![\d:])")
_NUMBERED: Final = re.compile(rf"^[-•* ]*(?:(?:{_LEVEL}|l) ?#?\d+\b[:.)]?|\d+[:.)](?!\d))[ -]*")
_BIG_ANTE: Final = r"(?:bba|(?:bb|big blind) ante)"
_LABELS: Final = {
    "big_ante": _BIG_ANTE,
    "ante": r"antes?",
    "small": r"(?:sb|small(?: blind)?)",
    "big": r"(?:bb|big(?: blind)?)",
}
_MOST_HEADING_WORDS: Final = 16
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


def _names_blinds(columns: list[str | None]) -> bool:
    return "blinds" in columns or "big" in columns


def _words(row: Row) -> str:
    return " ".join(folded(cell) for cell in row.cells if cell)


def _lines(rows: list[Row], columns: dict[str, int], width: int) -> list[Line]:
    return [
        Line(
            row.number,
            {name: folded(row.at(i)) for name, i in columns.items() if not is_empty(row.at(i))},
            _words(row),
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
    if "big" in columns and "small" not in columns:
        notes.append("No small blinds were given, so each is half of the big blind.")
    body = [row for row in rows if row.cells != headings]
    lines = _lines(body, columns, max(len(headings), *(i + 1 for i in columns.values())))
    return Table(lines, [_words(row) for row in above], notes)


def _spans_two(headings: tuple[str, ...], rows: list[Row], index: int) -> bool:
    pairs = (row.at(index).isdecimal() and row.at(index + 1).isdecimal() for row in rows)
    return not "".join(headings[index + 1 : index + 2]) and any(pairs)


def _phrases(words: list[str], used: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
    """Each way to cut a line of words into headings, no two of which mean the same."""
    if not words and ("blinds" in used) != ("small" in used and "big" in used):
        yield ()
    for count in range(min(len(words), 4), 0, -1):
        phrase = " ".join(words[:count])
        name = "level" if phrase == "#" else _HEADINGS.column(phrase)
        if name and name not in used:
            yield from ((phrase, *rest) for rest in _phrases(words[count:], (*used, name)))


def _tokens(row: Row) -> Row:
    """A line cut at its spaces, but for those inside a value."""
    text = re.sub(r" ?/ ?|(?<=\d) - (?=\d)", "/", _words(row))
    text = re.sub(r"(?<=\d) (?=(?:[ap]m|min[a-z]*|hands?|h|hrs?|hours?)\b)", "", text)
    return Row(row.number, tuple(re.sub(rf"^{_LEVEL} ", "", text).split()))


def _spaced(rows: list[Row]) -> Table | None:
    """Copied from a PDF, where one space divides both the columns and the words of a heading."""
    for index, row in enumerate(rows[:_ROWS_ABOVE]):
        words = _words(row).split()
        if len(words) > _MOST_HEADING_WORDS or not (ways := list(islice(_phrases(words), 20))):
            continue
        levels = [each for each in rows[index + 1 :] if not BREAK.search(_words(each))]
        if len(row.cells) > 1 and all(len(each.cells) in (1, len(row.cells)) for each in levels):
            return None  # Wider gaps mark the columns.
        body = [_tokens(each) for each in rows[index + 1 :] if each.cells != row.cells]
        widths = [len(each.cells) for each in body if not BREAK.search(_words(each))]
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


def with_headings(sheet: Sheet) -> Table | None:
    if sheet.separator == " " and (table := _spaced(sheet.rows)):
        return table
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


def _written_out(row: Row) -> Line:
    """Such as "Level 3: 100/200 ante 25 (15 min)"."""
    words = _words(row)
    rest, cells = _NUMBERED.sub("", words), {}

    def take(name: str, pattern: str | re.Pattern[str]) -> None:
        nonlocal rest
        if name not in cells and (found := re.search(pattern, rest)):
            cells[name] = found.groupdict().get("value") or found[0]
            rest = f"{rest[: found.start()]} ; {rest[found.end() :]}"

    take("time", r"\b\d\d?(?::\d\d(?::00)?(?: ?[ap]\.?m\b)?| ?[ap]m\b)")
    take("length", LENGTH)
    take("blinds", _PAIR)
    labels_first = re.search(r"\d \w+\W*$", rest) is None
    for name, label in _LABELS.items():
        before, after = rf"\b{label}(?: of|[:=])? ?", rf" ?{label}\b"
        forms = [rf"{before}(?P<value>{_AMOUNT})", rf"(?P<value>{_AMOUNT}){after}"]
        for form in forms if labels_first else forms[::-1]:
            take(name, form)
    if "blinds" not in cells and "big" not in cells:
        return Line(row.number, {"time": cells["time"]} if "time" in cells else {}, words)
    if found := re.search(rf"\( ?({_AMOUNT}) ?\)", rest):
        cells.setdefault("ante", found[1])
        rest = rest.replace(found[0], "")
    if re.search(r"\d", rest) and not BREAK.search(rest):
        return Line(row.number, cells, words, spare=(rest,))
    return Line(row.number, cells, words)


def _numbers(rows: list[Row], index: int) -> list[int] | None:
    with suppress(Refusal):
        return [chips_in(folded(row.at(index))) for row in rows]
    return None


def _bare_column(rows: list[Row], index: int) -> str | None:
    """What a column beside the blinds holds, if its values leave no doubt."""
    cells = [folded(row.at(index)) for row in rows]
    if all(LENGTH.fullmatch(cell) for cell in cells):
        return "length"
    if all(":" in cell for cell in cells):
        return "time"
    if (numbers := _numbers(rows, index)) is None:
        return "remark" if not any(cell[:1].isdigit() for cell in cells) else None
    if numbers[0] == 1 and all(0 < b - a <= 2 for a, b in pairwise(numbers)):
        return "level"
    if 0 in numbers or max(numbers) > 120:
        return "ante" if any(numbers) else "remark"
    steady = len(numbers) > 1 and len(set(numbers)) <= (len(numbers) + 1) // 2
    return "length" if steady and min(numbers) >= 3 else None


def _bare(rows: list[Row]) -> Table | None:
    levels = [
        row
        for row in rows
        if not BREAK.search(_words(row))
        and (sum(cell[:1].isdigit() for cell in row.cells) > 1 or _PAIR.fullmatch(_words(row)))
    ]
    width = max((len(row.cells) for row in levels), default=0)
    if not 2 <= width <= 8:
        return None
    columns: dict[str, int] = {}
    doubled = 0
    for index in range(width):
        small, big = _numbers(levels, index), _numbers(levels, index + 1)
        if all(_PAIR.fullmatch(folded(row.at(index))) for row in levels):
            columns = {"blinds": index}
            break
        if small and big and all(0 < s <= b <= 3 * s for s, b in zip(small, big, strict=True)):
            count = sum(b == 2 * s for s, b in zip(small, big, strict=True))
            if count >= doubled:
                doubled, columns = count, {"small": index, "big": index + 1}
    if not columns:
        return None
    for index in sorted(set(range(width)) - set(columns.values())):
        name = _bare_column(levels, index)
        if name is None or name in columns:
            return None
        if name != "remark":
            columns[name] = index
    said = {"small": "small blind", "big": "big blind", "length": "minutes"}
    order = ", ".join(said.get(name, name) for name in sorted(columns, key=columns.__getitem__))
    first = rows.index(levels[0])
    return Table(
        _lines(rows[first:], columns, width),
        [_words(row) for row in rows[:first]],
        [f"There were no headings, so the columns were taken as: {order}."],
    )


def without_headings(sheet: Sheet) -> Table | None:
    rows = sheet.rows
    if table := _bare([_tokens(row) for row in rows] if sheet.separator == " " else rows):
        return table
    # A separator in a written line is only its punctuation, so text is read by its gaps.
    lines = [_written_out(row) for row in rows] if sheet.separator in ("", " ") else []
    levels = [line for line in lines if line.cells.keys() - {"time"} and not line.spare]
    if not levels:
        return None
    first = lines.index(levels[0])
    return Table(lines[first:], [line.words for line in lines[:first]], [])
