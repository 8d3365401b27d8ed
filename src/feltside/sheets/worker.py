"""The process that reads and writes spreadsheets: ``python -m feltside.sheets.worker``.

The server pickles a function to its standard input, and reads back a `Reply`, each after its
length. It leaves when its input closes, which is also how it learns that the server was killed.
"""

import logging
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable, Sequence
from typing import Final

import msgspec

from feltside.refusal import Refusal
from feltside.sheets.files.writer import Table, as_workbook

Reply = tuple[bytes | tuple[str, str], float]
"""The answer, or a refusal's message and code; and the CPU seconds that it took."""
Packed = list[tuple[str, Sequence[str], list[bytes]]]

LENGTH_BYTES: Final = 4
LONGEST_SECONDS: Final = 90
OUT_OF_TIME: Final = 3
"""The exit status."""


def framed(message: object) -> bytes:
    data = pickle.dumps(message)
    return len(data).to_bytes(LENGTH_BYTES) + data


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


def _reply(job: bytes) -> Reply:
    timer, began = threading.Timer(LONGEST_SECONDS, os._exit, [OUT_OF_TIME]), time.process_time()
    timer.start()
    try:
        answer = pickle.loads(job)()
    except Refusal as refusal:
        answer = (str(refusal), refusal.code)
    finally:
        timer.cancel()
    return answer, time.process_time() - began


def main() -> None:
    # Ctrl+C reaches the whole process group, and is the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a library thinks of somebody's file does not belong in the server's log.
    logging.disable(logging.WARNING)
    jobs, replies = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    while length := jobs.read(LENGTH_BYTES):
        replies.write(framed(_reply(jobs.read(int.from_bytes(length)))))
        replies.flush()


if __name__ == "__main__":
    main()
