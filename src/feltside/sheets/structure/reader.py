"""Reading a blind structure that was pasted or saved from a spreadsheet."""

import re
from typing import Final

from feltside.game import Value
from feltside.poker.tournament.settings import MAX_LEVELS, BlindLevel, LevelUnit, check_level
from feltside.refusal import Refusal, naming
from feltside.sheets.cells import is_total
from feltside.sheets.files.reader import read_sheets
from feltside.sheets.files.sheet import SizeLimits
from feltside.sheets.structure.headings import BREAK, Line, Table, with_headings
from feltside.sheets.structure.headless import without_headings
from feltside.sheets.structure.times import lengths_from_times
from feltside.sheets.structure.values import Length, blinds_in, chips_in, length_among, length_in

STRUCTURE_LIMITS: Final = SizeLimits(
    "the levels",
    text_bytes=50_000,
    workbook_bytes=1_000_000,
    unzipped_bytes=8_000_000,
    rows=2000,
    cells=20_000,
)
USUAL_LENGTH: Final = 15
USUAL_BREAK: Final = 10
_MOST_ROWS_OF_A_TABLE: Final = 300

_UNITS: Final = {"hands": "hands", "length": "min", "hours": "h", "seconds": "sec"}
_BLINDS: Final = ("small", "big", "blinds")
_OF_LEVELS: Final = re.compile(r"\b(levels?|rounds?|blinds?|stufen?|duration|dauer)\b")
_CHIP_RACE: Final = re.compile(r"\b(colou?r|chip|race)[ -]?(up|race|off)\b|\badd[ -]?ons?\b")


class StructureRead(Value, frozen=True):
    levels: list[BlindLevel]
    level_unit: LevelUnit
    notes: list[str]
    """What was assumed or left out, for the host to check."""


def _has_blinds(line: Line) -> bool:
    cells = [line.cells[name] for name in _BLINDS if name in line.cells]
    if not any(re.match(r"(?:t|us)?\W{0,2}0*[.,]?0*[1-9]|[a-z]{3}\W\d", cell) for cell in cells):
        return False
    if any(BREAK.search(cell) or re.search(r"\d ?min", cell) for cell in cells):
        return False
    # "Break,10" puts its length wherever the next cell is.
    whole = len(cells) > 1 or re.search(r"\d\D+\d", cells[0])
    return bool(whole) or re.match(r"\W*[a-z]{3}", line.words) is None or "big" in line.cells


def _is_remark(line: Line) -> bool:
    words = line.words.split() or [""]
    return (words[0] == "#" and len(words) > 1) or any(map(is_total, (*words[:2], words[-1])))


def _own_length(line: Line) -> Length | None:
    for column, unit in _UNITS.items():
        if column in line.cells:
            return length_in(line.cells[column], unit)
    return None


def _stated(remarks: list[str], of_breaks: bool) -> Length | None:
    """A length that is given once for all, as in "Round length: 12 min"."""
    for words in remarks:
        for part in re.split(r"[,;] |\. | and | with ", words):
            about_breaks = BREAK.search(part) is not None
            if about_breaks != of_breaks or not (about_breaks or _OF_LEVELS.search(part)):
                continue
            bare = re.search(r"(?:length|time|duration|dauer|min\w*)\D{0,20}(\d+(?::\d\d)*)$", part)
            try:
                length = length_among(part) or (bare and length_in(bare[1]))
            except Refusal:
                continue
            if length and not re.search(r"total|start|regist|rebuy|late", part):
                return length
    return None


class _Reader:
    def __init__(self, table: Table) -> None:
        self.notes = list(table.notes)
        self.only_big_blinds = table.only_big_blinds
        self.levels: list[BlindLevel] = []
        self.last: Length | None = None
        self.lines = [line for line in table.lines if re.search(r"\w", line.words)]
        rows = [line.number for line in self.lines if _has_blinds(line) and not _is_remark(line)]
        if not rows:
            raise Refusal("There are no levels to read.", code="no_levels")
        self.level_rows, self.first_row, self.last_row = set(rows), rows[0], rows[-1]
        remarks = table.above + [
            line.words for line in self.lines if not rows[0] <= line.number <= rows[-1]
        ]
        self.for_levels = _stated(remarks, of_breaks=False)
        self.for_breaks = _stated(remarks, of_breaks=True)
        has_lengths = any(
            line.cells.keys() & _UNITS for line in self.lines if line.number in self.level_rows
        )
        timed = [_times_only(line) for line in self.lines if not _is_remark(line)]
        self.from_times = {} if has_lengths else lengths_from_times(timed, self.notes)

    def _length(self, line: Line) -> Length | None:
        timed = self.from_times.get(line.number)
        return _own_length(line) or (length_in(timed) if timed else None)

    def read(self, line: Line) -> None:
        if line.number in self.level_rows:
            self._level(line)
        elif not self.first_row < line.number < self.last_row or _is_remark(line):
            self._outside(line)
        elif minutes := self._break_length(line):
            self._add(BlindLevel(minutes, is_break=True))
        else:
            self._outside(line)

    def _outside(self, line: Line) -> None:
        numbered = line.cells.get("level", "").isdecimal()
        if BREAK.search(line.words) and line.number > self.last_row:
            self.notes.append(f"Row {line.number} was left out: no level follows that break.")
        elif numbered and line.cells.keys() - {"level"} and line.number < self.last_row:
            raise Refusal(
                "It has no blinds. If it is a break, write “Break” in it.", code="blind_missing"
            )
        elif not (_stated([line.words], of_breaks=False) and line.number > self.last_row):
            self.notes.append(f"Row {line.number} was left out: it is not a level.")

    def _break_length(self, line: Line) -> int | None:
        """None if the row is no break. A length with no blinds or number is one, by any name."""
        named = BREAK.search(line.words)
        no_blinds = line.cells.get("big") == "0" or line.cells.get("blinds") == "0/0"
        if not (named or no_blinds) and re.fullmatch(r"(\w+ )?\d+", line.cells.get("level", "")):
            return None
        worded = any(re.search(r"[a-z]{5}(?<!minut)\b", line.cells.get(c, "")) for c in _UNITS)
        length = (None if worded else self._length(line)) or (
            length_among(line.words) if named or _CHIP_RACE.search(line.words) else None
        )
        if length or not named:
            return length.number if length else None
        if clock := re.search(r"(?<![\d:])[01]:\d\d\b(?! ?[ap]\.?m)", line.words[named.end() :]):
            return length_in(clock[0], "h").number
        # In "Break 2" the number counts the breaks.
        bare = re.findall(r"(?<![\w:])\d+(?::00)?(?![\w:])", line.words[named.end() :])
        if bare and not _CHIP_RACE.search(line.words) and "level" not in line.words:
            minutes = int(bare[-1].removesuffix(":00"))
            if minutes >= 5:
                return minutes
        if self.for_breaks:
            return self.for_breaks.number
        self.notes.append(
            f"The break in row {line.number} has no length, so it is {USUAL_BREAK} minutes."
        )
        return USUAL_BREAK

    def _level(self, line: Line) -> None:
        if any(re.search(r"^\W*\d|\d[\W]*$", cell) for cell in line.spare):
            raise Refusal(
                "It has more numbers than there are headings. If a number has a comma in it, "
                "as 1,000 does, remove the comma or put the number in quotes.",
                code="too_many_cells",
            )
        stakes = _stakes(line.cells, halve=self.only_big_blinds)
        length = self._length(line) or self._assumed(line)
        if self.last and self.last.in_hands != length.in_hands:
            raise Refusal(
                "Some levels are in minutes and some in hands. Choose one.", code="mixed_lengths"
            )
        self.last = length
        self._add(BlindLevel(length.number, *stakes))
        if (minutes := _break_after(line)) and line.number < self.last_row:
            self._add(BlindLevel(minutes, is_break=True))

    def _assumed(self, line: Line) -> Length:
        if self.for_levels:
            return self.for_levels
        if self.last is None:
            self.notes.append(f"Where no length is given, a level is {USUAL_LENGTH} minutes.")
            self.for_levels = Length(USUAL_LENGTH)
            return self.for_levels
        self.notes.append(f"Row {line.number} has no length, so it is as long as the level before.")
        return self.last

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


def _times_only(line: Line) -> Line:
    """Without a unit, or the word "Break", where a time should be."""
    timed = {k: v for k, v in line.cells.items() if v[:1].isdigit() and not BREAK.search(v)}
    return line._replace(cells=timed)


def _break_after(line: Line) -> int | None:
    """One that is given beside a level, in a column or a remark."""
    if cell := line.cells.get("break"):
        if cell in ("no", "n", "0", "false"):
            return None
        if cell in ("yes", "y", "x", "true", "break"):
            return USUAL_BREAK
        return (length_among(cell) or length_in(cell)).number
    remark = re.search(r"\d+[ -]?min\w* (?:\w+ )?break|break\W{1,3}\d+ ?min\w*", line.words)
    if remark and remark[0].split(" break")[0] != line.cells.get("length"):
        length = length_among(remark[0])
        return length and length.number
    return None


def _stakes(cells: dict[str, str], halve: bool) -> tuple[int, int, int, int]:
    """The small blind, the big blind, everyone's ante and the big blind's."""
    ante, big_ante = (chips_in(cells.get(name, "")) for name in ("ante", "big_ante"))
    if "blinds" in cells:
        small, big, *third = blinds_in(cells["blinds"])
        if ante and third not in ([], [ante]):
            raise Refusal("It has two different antes.", code="two_antes")
        return small, big, third[0] if third and third != [big_ante] else ante, big_ante
    for name in ("big",) if halve else ("small", "big"):
        if name not in cells:
            raise Refusal(f"The {name} blind is missing.", code="blind_missing")
    big = chips_in(cells["big"])
    return big // 2 if halve else chips_in(cells["small"]), big, ante, big_ante


def _find_table(data: bytes) -> Table:
    sheets = []
    for sheet in read_sheets(data, STRUCTURE_LIMITS):
        if table := with_headings(sheet):
            return table
        sheets.append(sheet)
    for sheet in sheets:
        if len(sheet.rows) <= _MOST_ROWS_OF_A_TABLE and (table := without_headings(sheet)):
            return table
    if not any(sheet.rows for sheet in sheets):
        raise Refusal("There are no levels to read.", code="no_levels")
    raise Refusal(
        "No row of headings was found. Name the columns, such as “Small blind”, “Big blind”, "
        "“Ante” and “Minutes”, or put just the blinds on each line, such as 25/50.",
        code="no_headings",
    )


def read_structure(data: bytes) -> StructureRead:
    reader = _Reader(_find_table(data))
    for line in reader.lines:
        with naming(f"Row {line.number}"):
            reader.read(line)
    in_hands = reader.last is not None and reader.last.in_hands
    return StructureRead(reader.levels, "hands" if in_hands else "minutes", reader.notes)
