"""A table of cells, whatever it was saved as."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from feltside.refusal import Refusal


class Row(NamedTuple):
    number: int
    """As the spreadsheet counts it."""
    cells: tuple[str, ...]
    """Each on one line, without stray spaces. The last is never empty."""

    def at(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


class Sheet(NamedTuple):
    rows: list[Row]
    """Those that hold anything."""
    name: str = ""
    """A worksheet's. Text has none."""
    separator: str = ""
    """What divided text into cells: a space, where only gaps did. A worksheet has none."""


class SizeLimits(NamedTuple):
    what: str
    text_bytes: int
    workbook_bytes: int
    unzipped_bytes: int
    rows: int
    cells: int
    cell_length: int = 200
    """The rest is cut off: normalising a long run of accents would take seconds."""

    def exceeded(self, most: str) -> Refusal:
        return Refusal(f"That has over {most}. Send just {self.what}.", code="file_too_large")


def in_units(size: int) -> str:
    return f"{size // 10**6} MB" if size >= 10**6 else f"{size // 1000} KB"


class RowCounter:
    """Holds all the sheets of one file to its limits, as they are read."""

    def __init__(self, limits: SizeLimits) -> None:
        self._limits = limits
        self._rows = self._cells = 0

    def rows(self, numbered: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
        rows = []
        for number, written in numbered:
            if not "".join(written).strip():
                continue
            end = len(written)
            while not written[end - 1].strip():
                end -= 1
            self._rows += 1
            self._cells += end
            if self._rows > self._limits.rows:
                raise self._limits.exceeded(f"{self._limits.rows:,} rows")
            if self._cells > self._limits.cells:
                raise self._limits.exceeded(f"{self._limits.cells:,} cells")
            cells = (" ".join(cell.split())[: self._limits.cell_length] for cell in written[:end])
            rows.append(Row(number, tuple(cells)))
        return rows
