"""Does one long job and leaves: ``python -m feltside.sheets.worker``.

The server pickles a function to its standard input, and reads back bytes or a refusal.
"""

import os
import pickle
import sys
import threading
from collections.abc import Callable, Sequence
from typing import Final

import msgspec

from feltside.refusal import Refusal
from feltside.sheets.files.writer import Table, as_workbook

Packed = list[tuple[str, Sequence[str], list[bytes]]]

LONGEST_SECONDS: Final = 90
OUT_OF_TIME: Final = 3
"""The exit status."""


def as_json(read: Callable[[bytes], object], data: bytes) -> bytes:
    return msgspec.json.encode(read(data))


def packed(tables: list[Table]) -> Packed:
    """A few rows at a time, since pickling keeps every other thread waiting."""
    return [
        (name, headings, [pickle.dumps(rows[at : at + 200]) for at in range(0, len(rows), 200)])
        for name, headings, rows in tables
    ]


def packed_workbook(tables: Packed) -> bytes:
    return as_workbook(
        Table(name, headings, [row for part in parts for row in pickle.loads(part)])
        for name, headings, parts in tables
    )


def main() -> None:
    # It keeps its own time, since the server may have been killed.
    timer = threading.Timer(LONGEST_SECONDS, os._exit, [OUT_OF_TIME])
    timer.daemon = True
    timer.start()
    work = pickle.load(sys.stdin.buffer)
    try:
        answer = work()
    except Refusal as refusal:
        answer = (str(refusal), refusal.code)
    pickle.dump(answer, sys.stdout.buffer)


if __name__ == "__main__":
    main()
