"""Taking a spreadsheet from a request, and giving one back, without holding up a table."""

from collections.abc import Callable
from functools import partial

from starlette.responses import Response

from feltside.server.routing import RequestContext
from feltside.server.slow_work.metering import in_turn, meter, run_in_thread
from feltside.sheets import worker
from feltside.sheets.files.reader import check_size
from feltside.sheets.files.sheet import SizeLimits
from feltside.sheets.files.writer import XLSX, Table


async def read_upload(
    request: RequestContext, limits: SizeLimits, read: Callable[[bytes], object]
) -> bytes:
    """What `read`, which must be one that can be pickled, makes of the body, as JSON."""
    # In turn from the start, so that an address has only one file in memory.
    async with in_turn(request):
        charge = meter(request)
        data = await request.body(max(limits.text_bytes, limits.workbook_bytes))
        check_size(data, limits)
        return await request.server.sheet_workers.run(partial(worker.as_json, read, data), charge)


async def workbook_of(request: RequestContext, tables: Callable[[], list[Table]]) -> bytes:
    packed = await run_in_thread(request, lambda: worker.packed(tables()))
    async with in_turn(request):
        work = partial(worker.packed_workbook, packed)
        return await request.server.sheet_workers.run(work, meter(request))


def download(data: bytes, name: str) -> Response:
    return Response(
        data,
        media_type=XLSX if name.endswith(".xlsx") else "text/csv",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )
