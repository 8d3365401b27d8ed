"""Garbage collection in steps too short for a table to notice.

Python starts a collection when objects grow in number. A busy server only replaces them, so its
young generations fill unnoticed, and walking them at last stops every table for 100 ms or more.
"""

import asyncio
import gc
import sys
from collections.abc import Sized
from typing import Final

_STEP_SECONDS: Final = 0.1
_STEPS_A_SURVEY: Final = 100
_BLOCKS_A_CONNECTION: Final = 400
"""Generously, what an open socket and its share of a room keep allocated."""


async def keep_collecting(connections: Sized) -> None:
    """The whole heap is slow to walk, so that waits until half of it seems to be garbage."""
    # What was loaded so far stays for good.
    gc.freeze()
    gc.disable()
    kept = at_start = sys.getallocatedblocks()
    while True:
        for _ in range(_STEPS_A_SURVEY):
            await asyncio.sleep(_STEP_SECONDS)
            gc.collect(1)
        for_connections = len(connections) * _BLOCKS_A_CONNECTION
        if sys.getallocatedblocks() > 2 * (kept + for_connections):
            gc.collect()
            kept = max(at_start, sys.getallocatedblocks() - for_connections)
