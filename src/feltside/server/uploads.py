"""Reading and writing spreadsheets, without holding up a table.

A workbook takes seconds and much memory, so it gets a process, which gives the memory back.
"""

import asyncio
import pickle
import sys
import time
from asyncio.subprocess import PIPE
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Final

from starlette.responses import Response

from feltside.refusal import Refusal
from feltside.server.metering import in_turn, meter, run_in_thread
from feltside.server.routing import RequestContext
from feltside.sheets import worker
from feltside.sheets.files.reader import check_size, is_workbook
from feltside.sheets.files.sheet import SizeLimits
from feltside.sheets.files.writer import XLSX, Table

_MOST_BYTES_ON_A_THREAD: Final = 64 * 1024
_PROCESSES: Final = asyncio.Semaphore(2)


async def run_in_process(request: RequestContext, work: Callable[[], bytes]) -> bytes:
    """`work` must be one that can be pickled, and quickly: bytes, and not many objects."""
    async with in_turn(request), _PROCESSES:
        charge, began = meter(request), time.monotonic()
        # -P keeps the folder that the server was started in off the import path.
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-P", "-m", worker.__name__, stdin=PIPE, stdout=PIPE
        )
        try:
            output, _ = await process.communicate(pickle.dumps(work))
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            charge(time.monotonic() - began)
    if process.returncode == worker.OUT_OF_TIME:
        raise Refusal(
            f"That file took over {worker.LONGEST_SECONDS} s. Try a smaller one.",
            code="file_too_large",
        )
    if process.returncode:
        raise RuntimeError(f"The spreadsheet's process ended with status {process.returncode}.")
    match pickle.loads(output):
        case (message, code):
            raise Refusal(message, code=code)
        case answer:
            return bytes(answer)


async def read_upload(
    request: RequestContext, limits: SizeLimits, read: Callable[[bytes], object]
) -> bytes:
    """What `read` makes of the request's body, as JSON."""
    meter(request)
    async with in_turn(request):
        data = await request.body(max(limits.text_bytes, limits.workbook_bytes))
    check_size(data, limits)
    if is_workbook(data) or len(data) > _MOST_BYTES_ON_A_THREAD:
        return await run_in_process(request, partial(worker.as_json, read, data))
    return await run_in_thread(request, partial(worker.as_json, read, data))


async def workbook_of(request: RequestContext, tables: Callable[[], list[Table]]) -> bytes:
    packed = await run_in_thread(request, lambda: worker.packed(tables()))
    return await run_in_process(request, partial(worker.packed_workbook, packed))


def download(data: bytes, name: str) -> Response:
    return Response(
        data,
        media_type=XLSX if name.endswith(".xlsx") else "text/csv",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )
