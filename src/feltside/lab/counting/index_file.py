"""An index set as a spreadsheet: a row a play, under the headings in `FIELDS`."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Final, cast, get_args

from feltside.blackjack.counting.indices import (
    INSURANCE,
    IndexPlay,
    IndexRow,
    Upcard,
    check_indices,
)
from feltside.blackjack.counting.systems import LARGEST_COUNT, RANK_NAMES
from feltside.blackjack.rules.hand import total_of
from feltside.lab.counting.words import number_in
from feltside.refusal import Refusal
from feltside.sheets.cells import is_empty, quoted
from feltside.text import decode_file

FIELDS: Final = IndexRow.__struct_fields__
LARGEST_FILE: Final = 60_000

_HEADINGS: Final = {
    **{field.replace("_", ""): field for field in FIELDS},
    **dict.fromkeys(("player", "playerhand", "yourhand"), "hand"),
    **dict.fromkeys(("dealer", "dealerupcard", "dealercard", "vs", "against"), "upcard"),
    **dict.fromkeys(("count", "truecount", "tc"), "index"),
    "above": "at_or_above",
}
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


def read_indices(data: bytes) -> tuple[IndexRow, ...]:
    """The file as it was saved, or its cells as they were pasted."""
    if len(data) > LARGEST_FILE:
        raise Refusal("That is too large to be an index set.", code="file_too_large")
    rows = dict(_index_rows(_cells_of(data)))
    if not rows:
        raise Refusal(
            f"No index plays were found. Put one in each row, under {', '.join(FIELDS)}.",
            code="no_indices",
        )
    check_indices(rows.values(), rows)
    return tuple(rows.values())


def _cells_of(data: bytes) -> list[tuple[int, list[str]]]:
    text = decode_file(data).lower()
    rows = csv.reader(io.StringIO(text), delimiter=max("\t;,", key=text.count))
    return [(number, [cell.strip() for cell in row]) for number, row in enumerate(rows, 1)]


def _index_rows(table: Sequence[tuple[int, Sequence[str]]]) -> Iterable[tuple[int, IndexRow]]:
    headed = [place for place, (_, cells) in enumerate(table) if len(_named(cells)) > 2]
    columns = dict(zip(FIELDS, range(len(FIELDS)), strict=True))
    for number, cells in table[headed[0] if headed else 0 :]:
        try:
            if len(named := _named(cells)) > 2:
                columns = _all_columns(named)
            elif not _is_remark(cells):
                padded = [*cells, *[""] * max(columns.values())]
                yield number, _row(*(padded[columns[field]] for field in FIELDS))
        except Refusal as fault:
            raise Refusal(f"Row {number}: {fault}", code=fault.code) from None


def _named(cells: Sequence[str]) -> dict[str, int]:
    plain = (re.sub(r"\(.*|[\W_]", "", cell) for cell in cells)
    return {_HEADINGS[cell]: place for place, cell in enumerate(plain) if cell in _HEADINGS}


def _all_columns(named: dict[str, int]) -> dict[str, int]:
    if missing := [field for field in FIELDS if field not in named]:
        raise Refusal(f"there is no column headed {missing[0]}.", code="missing_column")
    return named


def _is_remark(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if not is_empty(cell)]
    if not filled or filled[0].startswith("#"):
        return True
    return len(filled) == 1 and not re.match(r"(hard|soft|pair) ?\w\w?\b|insurance$|\d", filled[0])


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
