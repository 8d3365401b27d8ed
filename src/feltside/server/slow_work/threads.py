"""Running slow Python on a thread, without slowing the tables."""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Final, TypeVar

Answer = TypeVar("Answer")

# A command hands the interpreter over a dozen times, and behind a busy thread each would wait for
# Python's usual 5 ms. Switching this often all the time would cost 7% more CPU a command.
_QUICK_SWITCH_SECONDS: Final = 0.0002
_USUAL_SWITCH_SECONDS: Final = sys.getswitchinterval()
_at_work: Final[set[object]] = set()


def _finished(running: object) -> None:
    _at_work.discard(running)
    if not _at_work:
        sys.setswitchinterval(_USUAL_SWITCH_SECONDS)


async def on_a_thread(work: Callable[[], Answer], threads: Executor | None = None) -> Answer:
    # Before the thread starts, or the loop would wait for it once.
    sys.setswitchinterval(_QUICK_SWITCH_SECONDS)
    running = asyncio.get_running_loop().run_in_executor(threads, work)
    _at_work.add(running)
    running.add_done_callback(_finished)
    return await running
