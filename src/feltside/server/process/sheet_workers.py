"""The server's end of the processes that read and write spreadsheets.

A workbook takes seconds and much memory. On a thread it would slow every table, and keep the
memory.
"""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from feltside.refusal import Refusal, Unavailable
from feltside.sheets import worker

_AT_ONCE: Final = 2
_IDLE_SECONDS: Final = 60
"""Long enough to answer a question about a file, and to look at its preview."""


def _stop(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()


async def _ask(process: Process, work: Callable[[], bytes]) -> worker.Reply:
    assert process.stdin
    assert process.stdout
    try:
        process.stdin.write(worker.framed(work))
        await process.stdin.drain()
        length = int.from_bytes(await process.stdout.readexactly(worker.LENGTH_BYTES))
        reply: worker.Reply = pickle.loads(await process.stdout.readexactly(length))
    except (asyncio.IncompleteReadError, ConnectionError):
        if await process.wait() != worker.OUT_OF_TIME:
            message = "Work on the spreadsheet was interrupted. Try again."
            raise Unavailable(message, code="worker_lost") from None
        message = f"That took over {worker.LONGEST_SECONDS} s. Try a smaller file."
        return (message, "file_too_large"), worker.LONGEST_SECONDS
    return reply


class SheetWorkers:
    def __init__(self) -> None:
        self._places = asyncio.Semaphore(_AT_ONCE)
        self._idle: dict[Process, asyncio.TimerHandle] = {}

    async def _take(self) -> Process:
        while self._idle:
            process, timer = self._idle.popitem()
            timer.cancel()
            if process.returncode is None:
                return process
        # -P keeps the folder that the server was started in off the import path. openpyxl loads
        # NumPy, which would start a thread for each core.
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", worker.__name__),
            stdin=PIPE,
            stdout=PIPE,
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        )

    def _retire(self, process: Process) -> None:
        self._idle.pop(process).cancel()
        _stop(process)

    async def run(self, work: Callable[[], bytes], charge: Callable[[float], None]) -> bytes:
        """`work` is pickled on the event loop, so it should hold bytes and not many objects."""
        async with self._places:
            process = await self._take()
            try:
                answer, seconds = await _ask(process, work)
            except BaseException:
                _stop(process)
                raise
            loop = asyncio.get_running_loop()
            self._idle[process] = loop.call_later(_IDLE_SECONDS, self._retire, process)
        charge(seconds)
        if isinstance(answer, tuple):
            raise Refusal(answer[0], code=answer[1])
        return answer

    async def close(self) -> None:
        for process in list(self._idle):
            self._retire(process)
            await process.wait()
