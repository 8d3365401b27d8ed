"""What an entry's cells come to: money in and out, a place, points."""

from collections import defaultdict
from decimal import ROUND_HALF_UP, Decimal
from itertools import product
from typing import Final, NamedTuple

from feltside.refusal import Refusal, naming
from feltside.sheets.cells import folded, quoted
from feltside.sheets.results.amounts import (
    Numbers,
    currency_in,
    is_negative,
    is_ordinal,
    place_in,
)
from feltside.sheets.results.entries import MONEY, Entry, Layout
from feltside.sheets.results.types import Answers, ResultRead

_EXTRAS: Final = ("rebuys", "add_ons")
_YES: Final = ("yes", "y", "true", "1", "ja", "✓", "✔")
_NO: Final = ("no", "n", "false", "nein")


def is_yes(cell: str) -> bool:
    return folded(cell) in _YES


def _meaning_of_cells(layout: Layout, told: str | None) -> str:
    cells = {entry.cells["cell"] for entry in layout.entries}
    if told:
        return {"money": "net", "points": "points", "places": "place"}[told]
    if any(is_negative(cell) or currency_in(cell) for cell in cells):
        return "net"
    if any(map(is_ordinal, cells)):
        return "place"
    example = layout.entries[0]
    raise Refusal(
        f"What are the numbers, such as {quoted(example.cells['cell'])} for "
        f"{quoted(example.name)}: money, points or places?",
        code="which_cells",
    )


def with_cells_named(layout: Layout, answers: Answers) -> Layout:
    """A grid's cells become a column like any other."""
    if "cell" not in layout.columns:
        return layout
    column = _meaning_of_cells(layout, answers.cells)
    entries = [entry._replace(cells={column: entry.cells["cell"]}) for entry in layout.entries]
    return layout._replace(entries=entries, columns=frozenset([column]))


class _Money(NamedTuple):
    net: Decimal | None
    paid_in: Decimal | None


class Figures:
    def __init__(self, layout: Layout, separator: str, answers: Answers) -> None:
        self._columns, self._notes = layout.columns, layout.notes
        numeric = (*MONEY, *_EXTRAS, "points")
        cells = (entry.cells.get(key, "") for entry in layout.entries for key in numeric)
        as_exported = "point" if layout.seasons and separator == "," else None
        self._numbers = Numbers(cells, separator, answers.decimal or as_exported)
        self._in_cents = "pokernow" in layout.columns and self._is_in_cents(layout, answers)
        self._has_out = bool(layout.columns & {"out", "stack"})
        self._counted = self._which_are_counts(layout.entries, answers.rebuys)
        paying = bool(layout.columns & {"in", "total_in"})
        if "net" not in layout.columns and paying != self._has_out:
            missing = "cash-outs" if paying else "buy-ins"
            if not layout.columns & {"place", "points"}:
                raise Refusal(
                    f"There is no column of {missing}, and none of net results.", code="no_headings"
                )
            self._notes.append(f"There are no {missing}, so nobody has a result in money.")

    def _is_in_cents(self, layout: Layout, answers: Answers) -> bool:
        if self._numbers.has_fractions or (self._numbers.has_decimals and not answers.amounts):
            return False
        if answers.amounts is None:
            example = next((e.cells["in"] for e in layout.entries if "in" in e.cells), "2000")
            raise Refusal(
                f"Is a buy-in of {quoted(example)} in cents, or in whole money?",
                code="which_amounts",
            )
        return answers.amounts == "cents"

    def _which_are_counts(self, entries: list[Entry], told: str | None) -> frozenset[str]:
        """A "2" under "Rebuys" may be two of them. The reading that balances the nights wins."""
        small = [
            key
            for key in _EXTRAS
            if "total_in" not in self._columns
            and (cells := {entry.cells.get(key, "0") for entry in entries} - {"0"})
            and all(c.isalpha() or is_yes(c) or (c.isdecimal() and int(c) <= 20) for c in cells)
        ]
        if not small or told:
            return frozenset(small if told == "count" else ())
        readings = [
            frozenset(key for key, counts in zip(small, choice, strict=True) if counts)
            for choice in product((True, False), repeat=len(small))
        ]
        scores = [self._fit(entries, reading) for reading in readings]
        if scores.count(max(scores)) > 1:
            raise Refusal(
                "Are the rebuys and add-ons how many each person had, or what they cost?",
                code="which_rebuys",
            )
        return readings[scores.index(max(scores))]

    def _fit(self, entries: list[Entry], counted: frozenset[str]) -> int:
        """How many nights balance, and how many results agree with their parts."""
        sums: defaultdict[tuple[str, str], Decimal] = defaultdict(Decimal)
        agree = 0
        for entry in entries:
            with naming(entry.where):
                net = self._sum(entry, "out", "stack", "bounties") - self._paid(entry, counted)
                agree += "net" in entry.cells and net == self._sum(entry, "net")
            sums[entry.date, entry.game] += net
        return agree + sum(not total for total in sums.values())

    def _sum(self, entry: Entry, *keys: str) -> Decimal:
        cells = entry.cells
        return sum((self._numbers.read(cells[key]) for key in keys if key in cells), Decimal(0))

    def _paid(self, entry: Entry, counted: frozenset[str]) -> Decimal:
        """Some sheets write what was paid as a negative number."""
        if "total_in" in entry.cells:
            return abs(self._sum(entry, "total_in"))
        paid = buy_in = abs(self._sum(entry, "in"))
        for key in _EXTRAS:
            if folded(entry.cells.get(key, "no")) not in _NO:
                extra = 1 if is_yes(entry.cells[key]) else abs(self._sum(entry, key))
                paid += extra * buy_in if key in counted else extra
        return paid

    def _money(self, entry: Entry) -> _Money:
        paying = bool(entry.cells.keys() & {"in", "total_in"})
        paid_in = self._paid(entry, self._counted) if paying else None
        out = self._sum(entry, "out", "stack", "bounties")
        has_out = bool(entry.cells.keys() & {"out", "stack"})
        if "net" in entry.cells:
            net = self._sum(entry, "net")
            if paid_in is not None and has_out and abs(out - paid_in - net) >= Decimal("0.01"):
                self._notes.append(f"{entry.where}: the result is not out less in. It was kept.")
            return _Money(net, paid_in)
        if not (self._has_out and self._columns & {"in", "total_in"}) or not (paying or has_out):
            return _Money(None, paid_in)
        if not (paying and has_out) and "place" not in self._columns:
            missing = "cash-out" if paying else "buy-in"
            self._notes.append(f"{entry.where} has no {missing}, so it was taken as 0.")
        return _Money(out - (paid_in or 0), paid_in)

    def amount(self, entry: Entry, key: str, decimals: int) -> int:
        return round(self._sum(entry, key).scaleb(decimals))

    def of(self, entry: Entry, name: str, decimals: int) -> ResultRead:
        def in_units(amount: Decimal | None) -> int | None:
            if amount is None:
                return None
            return int(amount.scaleb(0 if self._in_cents else decimals).quantize(1, ROUND_HALF_UP))

        cells, money = entry.cells, self._money(entry)
        return ResultRead(
            name,
            net=in_units(money.net),
            place=place_in(cells["place"]) if "place" in cells else None,
            points=float(self._numbers.read(cells["points"])) if "points" in cells else None,
            paid_in=in_units(money.paid_in),
            knockouts=float(self._sum(entry, "knockouts")) or 0,
            guest=is_yes(cells.get("guest", "")),
        )
