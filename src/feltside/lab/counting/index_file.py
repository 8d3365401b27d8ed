"""An index set as a spreadsheet: a row a play, under the headings in `FIELDS`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Final, cast, get_args

from feltside.blackjack.counting.indices import (
    INSURANCE,
    MOST_ROWS,
    IndexPlay,
    IndexRow,
    Upcard,
    check_indices,
)
from feltside.blackjack.counting.systems import LARGEST_COUNT, RANK_NAMES
from feltside.blackjack.rules.hand import total_of
from feltside.lab.counting.questions import IndexSet
from feltside.lab.counting.words import number_in
from feltside.refusal import Refusal, naming
from feltside.sheets.cells import Headings, folded, is_empty, is_total, quoted
from feltside.sheets.files.reader import read_sheets
from feltside.sheets.files.sheet import Row, Sheet, SizeLimits

FIELDS: Final = IndexRow.__struct_fields__
INDEX_LIMITS: Final = SizeLimits(
    "the index plays",
    text_bytes=60_000,
    workbook_bytes=200_000,
    unzipped_bytes=2_000_000,
    rows=2 * MOST_ROWS,
    cells=10_000,
)

_HEADINGS: Final = Headings(
    {
        "hand": "(players?|your|my)?hand|player",
        "upcard": "(dealers?)?(upcard|card)|dealer|vs|against",
        "index": "index|(true|running)?count|tc",
        "at_or_above": "(ator)?above",
        "below": "below",
    }
)
_RANKS: Final = {
    **{name.lower(): name for name in RANK_NAMES},
    **dict.fromkeys(("t", "j", "q", "k", "x", "ten"), "10"),
    **dict.fromkeys(("ace", "11"), "A"),
}
_PLAYS: Final = {
    **{play: play for play in get_args(IndexPlay)},
    **{"h": "hit", "s": "stand", "d": "double", "p": "split", "r": "surrender"},
    **{"double down": "double", "stay": "stand", "take": "insure", "play on": "play"},
}
_RANK: Final = "10|[a2-9tjqk]"


def write_indices(rows: Sequence[IndexRow]) -> str:
    # Once checked, no cell holds a comma or a formula.
    check_indices(rows)
    lines = [FIELDS, *([getattr(row, field) for field in FIELDS] for row in rows)]
    return "".join(",".join(map(str, line)) + "\n" for line in lines)


def read_indices(data: bytes) -> IndexSet:
    """The file as it was saved, or its cells as they were pasted."""
    rows = dict(_index_rows(_table_in(read_sheets(data, INDEX_LIMITS))))
    if not rows:
        raise Refusal(
            f"No index plays were found. Put one in each row, under {', '.join(FIELDS)}.",
            code="no_indices",
        )
    check_indices(rows.values(), rows)
    return IndexSet(tuple(rows.values()))


def _table_in(sheets: Iterable[Sheet]) -> list[Row]:
    """From the first headings on. Without any, all of the first sheet."""
    first: list[Row] = []
    for sheet in sheets:
        for place, row in enumerate(sheet.rows):
            if _columns_in(row):
                return sheet.rows[place:]
        first = first or sheet.rows
    return first


def _index_rows(table: Iterable[Row]) -> Iterator[tuple[int, IndexRow]]:
    columns = {field: place for place, field in enumerate(FIELDS)}
    for row in table:
        with naming(f"Row {row.number}"):
            if named := _columns_in(row):
                if missing := [field for field in FIELDS if field not in named]:
                    raise Refusal(f"no column is headed {missing[0]}.", code="missing_column")
                columns = named
            elif not _is_remark(row):
                cells = (folded(row.at(columns[field])).rstrip(".") for field in FIELDS)
                yield row.number, _row(*cells)


def _columns_in(row: Row) -> dict[str, int]:
    """Empty, unless it is a row of headings."""
    places = reversed(list(enumerate(row.cells)))
    named = {field: place for place, cell in places if (field := _HEADINGS.column(cell))}
    return named if len(named) > 2 else {}


def _is_remark(row: Row) -> bool:
    filled = [folded(cell) for cell in row.cells if not is_empty(cell)]
    if not filled or filled[0].startswith("#") or is_total(filled[0]):
        return True
    # A lone cell is a title or a note, unless it is the start of a play.
    return len(filled) == 1 and not re.match(
        r"(hard|soft|pair) ?\w\w?\b|insurance[ ,]a\b", filled[0]
    )


def _row(hand: str, upcard: str, index: str, at_or_above: str, below: str) -> IndexRow:
    name = _hand(hand)
    up = "A" if name == INSURANCE and is_empty(upcard) else _upcard(upcard)
    return IndexRow(name, up, _index(index), _play(at_or_above), _play(below))


def _fault(cell: str, wanted: str, help_: str) -> Refusal:
    wrong = f"{quoted(cell)} is not {wanted}" if cell else f"{wanted} is missing"
    return Refusal(f"{wrong}. {help_}", code="bad_index_row")


def _hand(cell: str) -> str:
    if cell in ("insurance", "ins"):
        return INSURANCE
    if total := re.fullmatch(r"(hard|soft|h|s)?[ _-]?(\d\d?)", cell):
        kind, points = "soft" if (total[1] or "").startswith("s") else "hard", int(total[2])
        # Two digits that are too many for a total, such as 88, are two cards.
        if total[1] or points <= 21:
            return f"{kind} {points}"
    if (pair := re.fullmatch(r"pair(?: of)?[ _-]?(\w+?)'?s?", cell)) and pair[1] in _RANKS:
        return f"pair {_RANKS[pair[1]]}"
    if cards := re.fullmatch(f"({_RANK})[ ,/+-]*({_RANK})", cell):
        first, second = _RANKS[cards[1]], _RANKS[cards[2]]
        if first == second:
            return f"pair {first}"
        # Two other cards are refused: a row for 10,6 would also be followed with 9,7.
        if "A" in (first, second):
            return f"soft {total_of([first.replace('10', 'T'), second.replace('10', 'T')]).points}"
    raise _fault(cell, "a hand", "Write it like hard 16, soft 19, pair 10 or insurance.")


def _upcard(cell: str) -> Upcard:
    if not (rank := _RANKS.get(re.sub(r"(?<=\d)[.,]0+$", "", cell))):
        raise _fault(cell, "an upcard", "Write A, or 2 to 10.")
    return cast(Upcard, rank)


def _index(cell: str) -> int:
    # A spreadsheet's accounting format puts a negative number in brackets.
    index = number_in(re.sub(r"^\((\d.*)\)$", r"-\1", cell))
    if index is None or index % 1 or abs(index) > LARGEST_COUNT:
        raise _fault(cell, "an index", "Write a whole count, such as 3 or -1.")
    return int(index)


def _play(cell: str) -> IndexPlay:
    if cell not in _PLAYS:
        raise _fault(cell, "a play", f"Write one of {', '.join(get_args(IndexPlay))}.")
    return cast(IndexPlay, _PLAYS[cell])
