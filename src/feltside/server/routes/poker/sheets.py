"""Spreadsheets that belong to no club. None of these changes anything."""

from functools import partial
from typing import Annotated

from msgspec import Meta
from starlette.responses import Response

from feltside.game import Value
from feltside.server.routes.poker.nights import NIGHT, poker_room
from feltside.server.routing import RequestContext, route
from feltside.server.slow_work.uploads import download, read_upload, workbook_of
from feltside.sheets.files.writer import XLSX
from feltside.sheets.ledger_file import ledger_csv, night_tables
from feltside.sheets.results.reader import RESULTS_LIMITS, read_results
from feltside.sheets.results.types import Answers, ResultsRead
from feltside.sheets.structure.reader import STRUCTURE_LIMITS, StructureRead, read_structure


class LocalTime(Value, frozen=True):
    utc_offset: Annotated[int, Meta(ge=-840, le=840)] = 0
    """In minutes. It gives the night its day."""


@route("POST", "/api/holdem/structure/read", body=bytes, answer=StructureRead)
async def read_blind_structure(request: RequestContext) -> bytes:
    """The levels in a spreadsheet's cells. The body is the pasted text, or the file as it is."""
    return await read_upload(request, STRUCTURE_LIMITS, read_structure)


@route("POST", "/api/holdem/results/read", body=bytes, answer=ResultsRead)
async def read_old_results(request: RequestContext, query: Answers) -> bytes:
    """The nights in a spreadsheet. The body is the pasted text, or the file as it is."""
    return await read_upload(request, RESULTS_LIMITS, partial(read_results, answers=query))


@route("GET", f"{NIGHT}/ledger.csv", token=True, answer=bytes, media_type="text/csv")
async def night_ledger_file(request: RequestContext) -> Response:
    """The ledger for a spreadsheet."""
    room = await poker_room(request)
    return download(ledger_csv(room.state), f"poker-night-{room.code}.csv")


@route("GET", f"{NIGHT}/ledger.xlsx", token=True, answer=bytes, media_type=XLSX)
async def night_workbook(request: RequestContext, query: LocalTime) -> Response:
    """The ledger with its date, and the payments, as a workbook."""
    room = await poker_room(request)
    data = await workbook_of(request, lambda: night_tables(room.state, query.utc_offset))
    return download(data, f"poker-night-{room.code}.xlsx")
