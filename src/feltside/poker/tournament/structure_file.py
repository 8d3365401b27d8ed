"""Reading a blind structure that was pasted or saved from a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from itertools import pairwise
from typing import Final

from feltside.game import Value
from feltside.poker.tournament.settings import MAX_LEVELS, BlindLevel, LevelUnit, check_level
from feltside.refusal import Refusal
from feltside.sheets.cells import chips_in, is_empty, length_in, quoted
from feltside.text import decode_file

MAX_FILE_BYTES: Final = 50_000
_MOST_WORDS: Final = 2000
_MOST_ROWS: Final = 2000
_MOST_OF_A_CELL: Final = 200
USUAL_LENGTH: Final = 15

Rows = list[tuple[int, list[str]]]
"""Each row that holds anything, with its number in the spreadsheet."""

_HEADINGS: Final = {
    "level": r"(blind)?(level|lvl|round)(no|number)?|no|nr",
    "small": r"sb|small|smallblinds?(sb)?",
    "big": r"bb|big|bigblinds?(bb)?",
    "blinds": r"blinds?(sbbb)?|sbbb|smallbig(blinds?)?|stakes",
    "ante": r"antes?",
    "big_ante": r"bba|(bb|bigblind)ante|antebb",
    "length": r"(level)?(duration|length)?(in)?(mins?|minutes?)|(level)?(duration|length)"
    r"|time(in)?(mins?|minutes?)|leveltime",
    "hands": r"(level|duration|length)?(in)?hands",
    "time": r"time",
}
_BLIND_COLUMNS: Final = ("small", "big", "blinds")
_BREAK: Final = re.compile(r"\b(break|pause|dinner|interval)\b")
_WORKBOOK_SIGNATURES: Final = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class StructureRead(Value, frozen=True):
    levels: list[BlindLevel]
    level_unit: LevelUnit
    notes: list[str]
    """What was assumed or left out, for the host to check."""


def _tidy(cell: str) -> str:
    if not cell:
        return ""
    # Normalising a long run of accents takes seconds, and only a remark is ever this long.
    cell = " ".join(cell.split())[:_MOST_OF_A_CELL]
    visible = (c for c in unicodedata.normalize("NFKC", cell) if unicodedata.category(c) != "Cf")
    return " ".join("".join(visible).lower().split()).strip('"')


def _column(heading: str) -> str | None:
    word = re.sub(r"[\W_]|chips", "", heading)
    return next((name for name, spelt in _HEADINGS.items() if re.fullmatch(spelt, word)), None)


def _rows(cut: Iterable[list[str]]) -> Rows:
    rows = ((number, [_tidy(cell) for cell in row]) for number, row in enumerate(cut, 1))
    return [(number, row) for number, row in rows if not all(map(is_empty, row))]


def _under_headings(readings: list[Rows]) -> tuple[list[str], Rows] | None:
    """The headings and the rows under them, by the reading that knows the most headings."""
    known, found = 0, None
    for rows in readings:
        for index, (_, row) in enumerate(rows):
            columns = set(map(_column, row)) - {None}
            if ("blinds" in columns or {"small", "big"} <= columns) and len(columns) > known:
                known, found = len(columns), (row, rows[index + 1 :])
    return found


def _find_table(text: str) -> tuple[list[str], Rows]:
    separated = [
        _rows(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))
        for separator in "\t;,|"
    ]
    found = _under_headings(separated)
    if found is None or len(found[0]) == 1:
        # Text copied from a page or a PDF has only spaces between its columns.
        lines = [line.strip() for line in text.split("\n")]
        spaced = [_rows(re.split(gap, line) for line in lines) for gap in (r"\s{2,}", r"\s+")]
        wider = _under_headings(spaced)
        found = wider if wider and all(map(_column, wider[0])) and len(wider[0]) > 1 else found
    if found:
        return found
    if all(len(row) == 1 and re.search(r"/|break", row[0]) for _, row in separated[0]):
        return ["blinds"], separated[0]
    raise Refusal(
        "No row of headings was found. Name the columns, such as “Small blind”, “Big blind”, "
        "“Ante” and “Minutes”, or put just the blinds on each line, such as 25/50.",
        code="no_headings",
    )


def _columns(headings: list[str], notes: list[str]) -> dict[str, int]:
    columns: dict[str, int] = {}
    for index, heading in enumerate(headings):
        name = _column(heading)
        if name in columns:
            raise Refusal(
                f"Two columns mean the same as {quoted(heading)}. Remove one of them.",
                code="repeated_column",
            )
        if name:
            columns[name] = index
        elif heading.strip("#"):
            notes.append(f"The column {quoted(heading)} was left out.")
    if "blinds" in columns and {"small", "big"} <= set(columns):
        del columns["blinds"]
    if "length" in columns or "hands" in columns:
        columns.pop("time", None)
    return columns


def _blinds(cells: dict[str, str]) -> list[int]:
    """The small blind, the big blind and the ante."""
    ante = chips_in(cells.get("ante", ""))
    if "blinds" not in cells:
        for name in ("small", "big"):
            if is_empty(cells[name]):
                raise Refusal(f"The {name} blind is missing.", code="blind_missing")
        return [chips_in(cells["small"]), chips_in(cells["big"]), ante]
    parts = re.split(r" ?[/–-] ?", cells["blinds"])
    if len(parts) not in (2, 3) or not all(parts):
        raise Refusal(
            f"{quoted(cells['blinds'])} is not a pair of blinds. Write them as 25/50.",
            code="not_blinds",
        )
    amounts = [chips_in(part) for part in parts]
    if ante and amounts[2:] not in ([], [ante]):
        raise Refusal("It has two different antes.", code="two_antes")
    return [*amounts, ante][:3]


def _length_cell(cells: dict[str, str]) -> tuple[str, bool] | None:
    for name in ("hands", "length", "time"):
        if not is_empty(cells.get(name, "")):
            return cells[name], name == "hands"
    return None


def _break(cells: dict[str, str], row: list[str]) -> BlindLevel:
    written = _length_cell(cells)
    if written and not _BREAK.search(written[0]):
        return BlindLevel(length_in(written[0])[0], is_break=True)
    if found := re.search(r"(\d{1,3})[ -]?(m\b|min)", " ".join(row)):
        return BlindLevel(int(found[1]), is_break=True)
    raise Refusal("The break has no length in minutes.", code="length_missing")


def _level(cells: dict[str, str]) -> tuple[BlindLevel, bool]:
    """The level, and whether its length counts hands."""
    small, big, ante = _blinds(cells)
    length, in_hands = USUAL_LENGTH, False
    if written := _length_cell(cells):
        length, says_hands = length_in(written[0])
        in_hands = says_hands or written[1]
    elif {"hands", "length", "time"} & set(cells):
        raise Refusal("The level’s length is missing.", code="length_missing")
    return BlindLevel(length, small, big, ante, chips_in(cells.get("big_ante", ""))), in_hands


class _Reader:
    def __init__(self, headings: list[str]) -> None:
        self.headings = headings
        self.notes: list[str] = []
        self.columns = _columns(headings, self.notes)
        self.levels: list[BlindLevel] = []
        self.in_hands: bool | None = None

    def read(self, number: int, row: list[str]) -> None:
        padded = row + [""] * len(self.headings)
        cells = {name: padded[index] for name, index in self.columns.items()}
        blinds = [cells[name] for name in _BLIND_COLUMNS if name in cells]
        has_blinds = all(re.search("[1-9]", cell) and not _BREAK.search(cell) for cell in blinds)
        if row == self.headings:
            return
        if not has_blinds and any(map(_BREAK.search, row)):
            if not self.levels:
                raise Refusal("A structure cannot begin with a break.", code="break_at_an_end")
            self._add(_break(cells, row))
        elif _is_remark(row):
            self.notes.append(f"Row {number} was left out: it is not a level.")
        elif any(row[len(self.headings) :]):
            raise Refusal(
                "It has more cells than there are headings. If a number has a comma in it, "
                "as 1,000 does, remove the comma or put the number in quotes.",
                code="too_many_cells",
            )
        elif all(map(is_empty, blinds)):
            raise Refusal(
                "It has no blinds. If it is a break, write “Break” in it.", code="blind_missing"
            )
        else:
            level, in_hands = _level(cells)
            if self.in_hands not in (None, in_hands):
                raise Refusal(
                    "Some levels are in minutes and some in hands. Choose one.",
                    code="mixed_lengths",
                )
            self.in_hands = in_hands
            self._add(level)

    def _add(self, level: BlindLevel) -> None:
        check_level(level)
        highest = max((each.big_blind for each in self.levels), default=0)
        if not level.is_break and level.big_blind < highest:
            raise Refusal(
                f"The big blind falls from {highest:,} to {level.big_blind:,}.", code="blinds_fall"
            )
        if len(self.levels) == MAX_LEVELS:
            raise Refusal(
                f"A structure has at most {MAX_LEVELS} rows, breaks included.",
                code="wrong_level_count",
            )
        self.levels.append(level)

    def finish(self) -> StructureRead:
        if not self.levels:
            raise Refusal("There are no levels to read.", code="no_levels")
        while self.levels[-1].is_break:
            self.levels.pop()
            self.notes.append("A break after the last level was left out.")
        lengths = [level.length for level in self.levels]
        if "time" in self.columns and len(lengths) > 2 and all(a < b for a, b in pairwise(lengths)):
            raise Refusal(
                "The column “time” rises with every row, like a running total. Give each level’s "
                "own length in a column called “Minutes”.",
                code="running_total",
            )
        if not {"hands", "length", "time"} & set(self.columns):
            self.notes.append(f"No lengths were given, so each level is {USUAL_LENGTH} minutes.")
        return StructureRead(self.levels, "hands" if self.in_hands else "minutes", self.notes)


def _is_remark(row: list[str]) -> bool:
    """A total, a comment or a line of words."""
    filled = [cell for cell in row if cell]
    if re.match(r"# |(grand |sub)?(totals?|sum)\b", filled[0]):
        return True
    in_words = re.match(r"(?!level|round|lvl)\D{3}", filled[0]) is not None
    return in_words and not any(re.match(r"\W?\d", cell) for cell in filled)


def read_structure(data: bytes) -> StructureRead:
    if data.startswith(_WORKBOOK_SIGNATURES):
        raise Refusal(
            "That is a workbook. Copy its cells and paste them, or save it as CSV.", code="workbook"
        )
    if len(data) > MAX_FILE_BYTES:
        raise Refusal(
            f"A blind structure can be at most {MAX_FILE_BYTES // 1000} KB.", code="file_too_large"
        )
    text = decode_file(data).replace("\0", "").replace("\x1a", "")
    if len(re.findall(r"\w+", text)) > _MOST_WORDS:
        raise Refusal(
            f"That has over {_MOST_WORDS:,} words and numbers. Send just the levels.",
            code="file_too_large",
        )
    # A spreadsheet may save any number of empty rows after the last.
    if text.rstrip(',;|"\t\n ').count("\n") >= _MOST_ROWS:
        raise Refusal(
            f"That has over {_MOST_ROWS:,} rows. Send just the levels.", code="file_too_large"
        )
    headings, body = _find_table("\n".join(text.split("\n")[:_MOST_ROWS]))
    reader = _Reader(headings)
    for number, row in body:
        try:
            reader.read(number, row)
        except Refusal as refusal:
            raise Refusal(f"Row {number}: {refusal}", code=refusal.code) from None
    return reader.finish()
