"""Reading a club's old results, in whichever layout they were kept."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import Final, TypeVar

from msgspec.structs import replace

from feltside.poker.night.currency import currency_of
from feltside.refusal import Refusal, naming
from feltside.sheets.cells import folded, quoted
from feltside.sheets.files.reader import read_sheets
from feltside.sheets.files.sheet import Sheet, SizeLimits
from feltside.sheets.files.writer import from_text
from feltside.sheets.results.amounts import currency_code, currency_in
from feltside.sheets.results.dates import Dates, day_at, settled_order
from feltside.sheets.results.entries import MONEY, Entry, Layout
from feltside.sheets.results.figures import Figures, is_yes, with_cells_named
from feltside.sheets.results.grid import grid_layout, stacked_grids
from feltside.sheets.results.rows import rows_layout
from feltside.sheets.results.types import Answers, NightRead, ResultRead, ResultsRead, SeasonRead
from feltside.text import clean_name, name_key

Number = TypeVar("Number", int, float)

RESULTS_LIMITS: Final = SizeLimits(
    "the results",
    text_bytes=8_000_000,
    workbook_bytes=8_000_000,
    unzipped_bytes=80_000_000,
    rows=120_000,
    cells=2_400_000,
    cell_length=2000,
)
_MOST_NOTES: Final = 20


def _plus(one: Number | None, other: Number | None) -> Number | None:
    return other if one is None else one if other is None else one + other


def added_up(one: ResultRead, other: ResultRead) -> ResultRead:
    """Two rows of one person on one night. After a re-entry, the better place is theirs."""
    return ResultRead(
        one.name,
        net=_plus(one.net, other.net),
        place=min(filter(None, (one.place, other.place)), default=None),
        points=_plus(one.points, other.points),
        paid_in=_plus(one.paid_in, other.paid_in),
        knockouts=one.knockouts + other.knockouts,
        guest=one.guest and other.guest,
    )


def _as_typed(cell: str, sheet: Sheet) -> str:
    return cell if sheet.name else from_text(cell)


class _Names:
    """The first spelling of each person in a file."""

    def __init__(self) -> None:
        self._first: dict[str, str] = {}
        self._cleaned: dict[str, str] = {}

    def of(self, entry: Entry, sheet: Sheet) -> tuple[str, str]:
        """Who it is, and their name."""
        if entry.name not in self._cleaned:
            self._cleaned[entry.name] = clean_name(_as_typed(entry.name, sheet))
        name = self._cleaned[entry.name]
        key = f"id {entry.cells['person']}" if "person" in entry.cells else name_key(name)
        if "counted" not in entry.cells:  # An export's names are all different people.
            key = key.rstrip(".")
        return key, self._first.setdefault(key, name)


def _currency(entries: list[Entry]) -> str | None:
    named = {entry.cells["currency"] for entry in entries if "currency" in entry.cells}
    cells = {entry.cells[key] for entry in entries for key in MONEY if key in entry.cells}
    signs = named or set(map(currency_in, cells)) - {""}
    codes = {currency_code(sign) or sign for sign in signs}
    if len(codes - {"$"}) > 1 or ("$" in codes and codes & {"EUR", "GBP", "JPY"}):
        raise Refusal(
            f"{entries[0].where}: that night has both {' and '.join(sorted(codes)[:2])}. "
            "Give its results in one currency.",
            code="mixed_currencies",
        )
    return next(filter(None, map(currency_code, signs)), None)


def _decimals(code: str | None) -> int:
    with suppress(Refusal):
        return currency_of(code).decimals if code else 2
    return 2


def _given_date(answers: Answers) -> date:
    if answers.date is None:
        raise Refusal("These results have no date. When was the night?", code="which_date")
    try:
        return date.fromisoformat(answers.date)
    except ValueError:
        message = f"{quoted(answers.date)} is not a date. Write it as 2026-01-31."
        raise Refusal(message, code="not_a_date") from None


def _by_night(layout: Layout, answers: Answers) -> Iterator[tuple[date, list[Entry]]]:
    dates = Dates((entry.date for entry in layout.entries), layout.title, answers)
    if "pokernow" in layout.columns and (starts := {e.date for e in layout.entries} - {""}):
        # It is one night, even if it runs past midnight.
        days = (day_at(start, answers.utc_offset) or dates.read(start) for start in sorted(starts))
        return iter([(min(days), layout.entries)])
    nights: dict[tuple[date, str], list[Entry]] = {}
    dated = any(entry.date for entry in layout.entries)
    written, day = "", None if dated else _given_date(answers)
    for entry in layout.entries:
        if day is None or entry.date != written:
            with naming(entry.where):
                if not entry.date:
                    raise Refusal("It has no date.", code="not_a_date")
                written, day = entry.date, dates.read(entry.date)
        nights.setdefault((day, entry.game), []).append(entry)
    return ((day, entries) for (day, _), entries in nights.items())


def _nights(sheet: Sheet, layout: Layout, answers: Answers, names: _Names) -> Iterator[NightRead]:
    layout = with_cells_named(layout, answers)
    figures = Figures(layout, sheet.separator, answers)
    for day, entries in _by_night(layout, answers):
        code = _currency(entries)
        decimals = _decimals(code or answers.currency)
        people: dict[str, ResultRead] = {}
        for entry in entries:
            with naming(entry.where):
                if not entry.name:
                    # A night's total has no name either.
                    net = figures.of(entry, "", decimals).net
                    if people and net == sum(each.net or 0 for each in people.values()):
                        continue
                    raise Refusal("It has a result, but no name.", code="name_blank")
                key, name = names.of(entry, sheet)
                result = figures.of(entry, name, decimals)
            if (result.net, result.place, result.points, result.paid_in) != (None,) * 4:
                people[key] = added_up(people[key], result) if key in people else result
        if people:
            results = list(people.values())
            night = NightRead(day.isoformat(), results, sum(r.net or 0 for r in results), code)
            with naming(entries[0].where):
                yield _described(night, entries[0], sheet, figures, decimals)


def _described(
    night: NightRead, first: Entry, sheet: Sheet, figures: Figures, decimals: int
) -> NightRead:
    """With what the night's first row says of the whole night."""
    kind, entries = folded(first.cells.get("kind", "")), first.cells.get("entries", "")
    placed = any(each.place for each in night.results)
    return replace(
        night,
        tournament="tour" in kind or (placed and "cash" not in kind),
        entries=int(entries) if entries.isdecimal() and len(entries) < 4 else 0,
        buy_in=figures.amount(first, "price", decimals),
        cut=figures.amount(first, "cut", decimals),
        note=_as_typed(first.cells.get("note", ""), sheet),
        left_out=not is_yes(first.cells.get("counted", "yes")),
    )


def _seasons(sheet: Sheet, layout: Layout, answers: Answers) -> list[SeasonRead]:
    starts = [cells["starts"] for cells in layout.seasons]
    dates = Dates([*starts, *(entry.date for entry in layout.entries)], "", answers)
    return [
        SeasonRead(
            _as_typed(cells["season"], sheet),
            dates.read(cells["starts"]).isoformat() if cells["starts"] else None,
            cells["scoring"],
        )
        for cells in layout.seasons
    ]


def _layouts(data: bytes) -> list[tuple[Sheet, Layout]]:
    found, anything = [], False
    for sheet in read_sheets(data, RESULTS_LIMITS):
        rows = rows_layout(sheet)
        anything = anything or bool(sheet.rows)
        if rows and rows.seasons:
            return [(sheet, rows)]  # An export's other sheets follow from this one.
        # A grid's "Player" and "Total" look like headings of the other layout.
        parts = [] if rows and "date" in rows.columns else stacked_grids(sheet)
        grids = [(part, grid) for part in parts if (grid := grid_layout(part))]
        found += grids or ([(sheet, rows)] if rows else [])
        if found and not sheet.name:
            break
    if anything and not found:
        raise Refusal(
            "No results were found. Head the columns “Date”, “Name” and “Net” (or “Buy-in” and "
            "“Cash-out”, or “Place”), or set people against dates in a grid.",
            code="no_headings",
        )
    # Beside sheets with dates, one without is a summary of them.
    return [each for each in found if any(entry.date for entry in each[1].entries)] or [
        each for each in found if each[1].entries
    ][:1]


def read_results(data: bytes, answers: Answers) -> ResultsRead:
    if answers.currency:
        currency_of(answers.currency)
    nights: list[NightRead] = []
    notes: list[str] = []
    names, layouts = _Names(), _layouts(data)
    written = (entry.date for _, layout in layouts for entry in layout.entries)
    answers = replace(answers, dates=settled_order(written) or answers.dates)
    taken: set[str] = set()
    for sheet, layout in layouts:
        of_sheet = f"Sheet {quoted(sheet.name)}: " if sheet.name and len(layouts) > 1 else ""
        if taken and _repeats(layout, answers, taken):
            notes.append(
                f"{of_sheet}The table from row {sheet.rows[0].number} was left out: "
                "an earlier one has the same dates."
            )
            continue
        try:
            its = list(_nights(sheet, layout, answers, names))
        except Refusal as refusal:
            raise Refusal(f"{of_sheet}{refusal}", code=refusal.code) from None
        nights += its
        taken.update(night.date for night in its)
        notes += [of_sheet + note for note in dict.fromkeys(layout.notes)]
    if not nights:
        raise Refusal("There are no results to read.", code="no_results")
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES - 1 :] = [f"There are {len(notes) - _MOST_NOTES + 1:,} more such notes."]
    nights.sort(key=lambda night: night.date)
    return ResultsRead(nights, notes, _seasons(*layouts[0], answers))


def _repeats(layout: Layout, answers: Answers, taken: set[str]) -> bool:
    """Workbooks often show the same nights again, as points or as running totals."""
    with suppress(Refusal):
        return all(day.isoformat() in taken for day, _ in _by_night(layout, answers))
    return False
