"""A club's imports and exports."""

from functools import partial
from typing import Annotated, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace
from starlette.responses import Response

from feltside.club.books import Books
from feltside.club.model import Edit
from feltside.club.spreadsheets.exporting import club_tables, results_table
from feltside.club.spreadsheets.importing import (
    ImportWish,
    import_results,
    take_back,
)
from feltside.club.spreadsheets.preview import ImportPreview, preview
from feltside.game import Value
from feltside.rooms.running.heartbeat import now
from feltside.server.clubs.access import CLUB, ClubRequest, club_request
from feltside.server.routing import RequestContext, route
from feltside.server.slow_work.metering import run_in_thread
from feltside.server.slow_work.uploads import download, read_upload, workbook_of
from feltside.sheets.files.writer import XLSX, as_csv
from feltside.sheets.results.reader import RESULTS_LIMITS, read_results
from feltside.sheets.results.types import Answers, NightRead, ResultsRead, SeasonRead


class ImportQuery(Answers, frozen=True):
    name: Annotated[str, Meta(max_length=100)] = ""
    """The file's, for the list of imports."""
    matches: Annotated[str, Meta(max_length=1800)] = ""
    """Where they differ from the preview's: each an index in its `names`, a colon and a match."""
    same_day: Literal["skip", "add"] = "skip"


class Imported(Value, frozen=True):
    id: int | None
    """Null if the file had nothing new."""
    nights: int
    people: int


class _Undecoded(Value, frozen=True):
    nights: list[msgspec.Raw]
    notes: list[str]
    seasons: list[SeasonRead]


def _decoded(data: bytes) -> ResultsRead:
    """A night at a time, since decoding keeps every other thread waiting."""
    read = msgspec.json.decode(data, type=_Undecoded)
    nights = [msgspec.json.decode(night, type=NightRead) for night in read.nights]
    return ResultsRead(nights, read.notes, read.seasons)


async def _uploaded(asking: ClubRequest, query: Answers) -> ResultsRead:
    club = (await asking.books()).club
    fields = {field: getattr(query, field) for field in Answers.__struct_fields__}
    answers = replace(Answers(**fields), currency=club.currency.code)
    data = await read_upload(asking.request, RESULTS_LIMITS, partial(read_results, answers=answers))
    return await asking.off_loop(lambda: _decoded(data))


@route("POST", f"{CLUB}/imports/preview", token=True, body=bytes)
async def preview_club_import(request: RequestContext, query: Answers) -> ImportPreview:
    """What importing would do. The body is the pasted text, or the file as it is."""
    asking = await club_request(request, "organiser")
    read = await _uploaded(asking, query)
    return await asking.read(lambda books: preview(books, read))


@route("POST", f"{CLUB}/imports", token=True, body=bytes)
async def import_into_club(request: RequestContext, query: ImportQuery) -> Imported:
    """Adds the nights that the club does not have yet, all or none."""
    asking = await club_request(request, "organiser")
    read = await _uploaded(asking, query)
    wish, done = (
        ImportWish(query.name, query.matches, query.same_day == "add"),
        Imported(None, 0, 0),
    )

    def edit(books: Books) -> Edit:
        nonlocal done
        made = import_results(books, read, wish, now())
        people = made.club.last_person - books.club.last_person
        done = Imported(made.put[0].import_id if made.put else None, len(made.put), people)
        return made

    await asking.change(edit)
    return done


@route("DELETE", f"{CLUB}/imports/{{import_id}}", token=True, status=204)
async def take_back_club_import(request: RequestContext, import_id: int) -> None:
    """Removes the nights that it added, and the people whom nothing else names."""
    await (await club_request(request, "organiser")).change(
        lambda books: take_back(books, import_id)
    )


@route("GET", f"{CLUB}/export.xlsx", token=True, answer=bytes, media_type=XLSX)
async def club_workbook(request: RequestContext) -> Response:
    """Results, standings, people, debts and the fund, a sheet each. For a member."""
    asking = await club_request(request, "member")
    books = await asking.books()
    return download(await workbook_of(request, lambda: club_tables(books)), "club.xlsx")


@route("GET", f"{CLUB}/export.csv", token=True, answer=bytes, media_type="text/csv")
async def club_results_file(request: RequestContext) -> Response:
    """Every result of every night. For a member."""
    books = await (await club_request(request, "member")).books()
    return download(await run_in_thread(request, lambda: as_csv(results_table(books))), "club.csv")
