"""Finding a structure's rows where nothing heads them: a written list, or bare columns."""

import re
from contextlib import suppress
from itertools import pairwise
from typing import Final

from feltside.refusal import Refusal
from feltside.sheets.cells import folded
from feltside.sheets.files.sheet import Row, Sheet
from feltside.sheets.structure.headings import (
    BREAK,
    LEVEL,
    Line,
    Table,
    by_spaces,
    lines_of,
    words_of,
)
from feltside.sheets.structure.values import LENGTH, chips_in

_AMOUNT: Final = r"(?:t|[$€£])?(?<!\d)\d{1,12}(?:[,.']\d{1,3}){0,4}(?!\d)(?:[km]\b)?"
_PAIR: Final = re.compile(rf"(?<![\w:.,]){_AMOUNT}(?: ?[/-] ?{_AMOUNT}){{1,2}}(?![\d:])")
_NUMBERED: Final = re.compile(rf"^[-•* ]*(?:(?:{LEVEL}|l) ?#?\d+\b[:.)]?|\d+[:.)](?!\d))[ -]*")
_BIG_ANTE: Final = r"(?:bba|(?:bb|big blind) ante)"
_LABELS: Final = {
    "big_ante": _BIG_ANTE,
    "ante": r"antes?",
    "small": r"(?:sb|small(?: blind)?)",
    "big": r"(?:bb|big(?: blind)?)",
}


def _written_out(row: Row) -> Line:
    """Such as "Level 3: 100/200 ante 25 (15 min)"."""
    words = words_of(row)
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
    if all(re.match(r"\d+:\d", cell) for cell in cells):
        return "time"
    if (numbers := _numbers(rows, index)) is None:
        return "remark" if not any(re.search(r"\d", cell) for cell in cells) else None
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
        if not BREAK.search(words_of(row))
        and (sum(cell[:1].isdigit() for cell in row.cells) > 1 or _PAIR.fullmatch(words_of(row)))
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
        lines_of(rows[first:], columns, width),
        [words_of(row) for row in rows[:first]],
        [f"There were no headings, so the columns were taken as: {order}."],
    )


def without_headings(sheet: Sheet) -> Table | None:
    rows = sheet.rows
    if len(rows) == 1 and all(_PAIR.fullmatch(folded(cell)) for cell in rows[0].cells):
        # All on one line: "25/50, 50/100".
        return Table([_written_out(Row(n, (c,))) for n, c in enumerate(rows[0].cells, 1)], [], [])
    # A separator in a written line is only its punctuation, so text is read by its gaps.
    lines = [_written_out(row) for row in rows] if sheet.separator in ("", " ") else []
    levels = [line for line in lines if line.cells.keys() - {"time"}]
    clear = [line for line in levels if not line.spare]
    if 2 * len(clear) <= len(levels):
        return _bare([by_spaces(row) for row in rows] if sheet.separator == " " else rows)
    first = lines.index(clear[0])
    return Table(lines[first:], [line.words for line in lines[:first]], [])
