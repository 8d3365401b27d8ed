"""Does one long job and leaves: ``python -m feltside.sheets.worker``.

The server pickles a function to its standard input, and reads back bytes or a refusal.
"""

import os
import pickle
import sys
import threading
from collections.abc import Callable
from typing import Final

import msgspec

from feltside.refusal import Refusal

LONGEST_SECONDS: Final = 90
OUT_OF_TIME: Final = 3
"""The exit status."""


def as_json(read: Callable[[bytes], object], data: bytes) -> bytes:
    return msgspec.json.encode(read(data))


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
