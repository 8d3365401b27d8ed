"""Lengths that a structure gives only as times: of the day, or since the start."""

import re
from itertools import pairwise
from typing import Final

from feltside.refusal import Refusal, naming
from feltside.sheets.cells import quoted
from feltside.sheets.structure.headings import Line
from feltside.sheets.structure.values import length_in

_TIME: Final = re.compile(
    r"(?:[\d-]{10} )?(\d\d?)(?:[:.h](\d\d)(?::00)?|(?= ?[ap]))(?: ?([ap])\.?(?:m\.?)?| ?uhr| ?h)?"
)
_HALF_A_DAY: Final = 12 * 60
_LONGEST_GAP: Final = 120


def _minutes(line: Line, column: str) -> int:
    cell = line.cells[column]
    with naming(f"Row {line.number}"):
        if found := _TIME.fullmatch(cell):
            return 60 * int(found[1]) + int(found[2] or 0)
        try:
            return length_in(cell).number
        except Refusal:
            raise Refusal(f"{quoted(cell)} is not a time.", code="not_a_length") from None


def _gaps(times: list[int]) -> list[int]:
    """On a clock's face, so that neither noon nor midnight matters."""
    return [(later - earlier) % _HALF_A_DAY for earlier, later in pairwise(times)]


def _meaning(lines: list[Line], column: str) -> str:
    """Whether "Time" holds each level's `length`, its `start` or its `end`."""
    cells = [line.cells[column] for line in lines]
    found = [_TIME.fullmatch(cell) for cell in cells]
    if any(each and each[3] for each in found):
        return "start"
    if column == "time" and not all(found) and not all(cell.isdecimal() for cell in cells):
        return "length"
    times = [_minutes(line, column) for line in lines]
    gaps = _gaps(times)
    if times[0] == 0:
        return "start"
    if column == "elapsed":
        return "end"
    if all(found) and times[0] >= 3 * 60:
        # 15:00, 20:00 and 30:00 are minutes and seconds.
        longest = 60 if all(time % 60 == 0 for time in times) else _LONGEST_GAP
        return "start" if gaps and all(0 < gap <= longest for gap in gaps) else "length"
    if len(times) < 3 or any(a >= b for a, b in pairwise(times)):
        return "length"
    if gaps[0] == times[0]:
        return "end"
    if all(found) and times[0] >= 60:
        return "start"
    raise Refusal(
        "The column “time” rises with every row, like a running total. Give each level’s "
        "own length in a column called “Minutes”.",
        code="running_total",
    )


def _with_ranges_split(line: Line) -> Line:
    ends = re.split(r" ?(?:-|to) ?", line.cells.get("time", ""))
    if len(ends) == 2 and all(map(_TIME.fullmatch, ends)):
        return line._replace(cells=line.cells | {"start": ends[0], "end": ends[1]})
    return line


def lengths_from_times(lines: list[Line], notes: list[str]) -> dict[int, str]:
    """The length of each row that has a time, by its number. The last to start has none."""
    lines = [_with_ranges_split(line) for line in lines]
    if spans := [line for line in lines if {"start", "end"} <= line.cells.keys()]:
        return {
            line.number: str(_gaps([_minutes(line, "start"), _minutes(line, "end")])[0])
            for line in spans
        }
    for column in ("time", "start", "elapsed", "end"):
        if not (timed := [line for line in lines if column in line.cells]):
            continue
        meaning = column if column in ("start", "end") else _meaning(timed, column)
        if meaning == "length":
            return {line.number: line.cells[column] for line in timed}
        times = [_minutes(line, column) for line in timed]
        pairs = pairwise(times)
        if not times[0] and all(b % 60 == 0 and b - a > _LONGEST_GAP for a, b in pairs):
            times = [time // 60 for time in times]  # 20:00 and 40:00 are minutes and seconds.
        gaps = _gaps(times)
        if meaning == "end":
            # Nothing says when a level began that ends at a time of day.
            gaps.insert(0, times[0] if times[0] <= _LONGEST_GAP or not gaps else gaps[0])
        notes.append(f"The lengths were worked out from the times at which the levels {meaning}.")
        return {line.number: str(gap) for line, gap in zip(timed, gaps, strict=False)}
    return {}
