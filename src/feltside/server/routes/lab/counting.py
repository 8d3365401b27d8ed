"""The lab's answers for a counter. The work is done off the loop, and charged to the address."""

from starlette.responses import Response

from feltside.lab.counting import games, index_file, questions
from feltside.lab.counting.planner import make_plan
from feltside.lab.counting.plans import Plan, PlanQuestion
from feltside.lab.side_bets import SideBetOdds, SideBetQuestion, side_bet_odds
from feltside.lab.workers import jobs
from feltside.server.routing import RequestContext, route
from feltside.server.slow_work.metering import run_in_thread, run_in_worker
from feltside.server.slow_work.uploads import download, read_upload


@route("GET", "/api/analysis/presets")
async def list_presets(request: RequestContext) -> games.Presets:
    """The commonest games, and the best-known index set."""
    return games.PRESETS


@route("POST", "/api/analysis/removal")
async def find_removal(
    request: RequestContext, body: questions.RemovalQuestion
) -> questions.Removal:
    """Each card's effect of removal, and how well each system's tags follow them."""
    return await run_in_worker(request, jobs.REMOVAL, body)


@route("POST", "/api/analysis/indices")
async def find_indices(
    request: RequestContext, body: questions.IndicesQuestion
) -> questions.RankedIndices:
    """Every index play for a system and a game, most valuable first."""
    return await run_in_worker(request, jobs.INDICES, body)


@route("POST", "/api/analysis/indices/read", body=bytes, answer=questions.IndexSet)
async def read_index_file(request: RequestContext) -> bytes:
    """The index plays in a spreadsheet. The body is the pasted text, or the file as it is."""
    return await read_upload(request, index_file.INDEX_LIMITS, index_file.read_indices)


@route("POST", "/api/analysis/indices/write", answer=bytes, media_type="text/csv")
async def write_index_file(request: RequestContext, body: questions.IndexSet) -> Response:
    """An index set as a CSV file. A set that cannot be followed is refused."""
    text = await run_in_thread(request, lambda: index_file.write_indices(body.indices))
    return download(text.encode(), "indices.csv")


@route("POST", "/api/analysis/plan")
async def plan_bets(request: RequestContext, body: PlanQuestion) -> Plan:
    """What to bet, and what that wins and risks, from the `counts` of a simulation."""
    return await run_in_thread(request, lambda: make_plan(body))


@route("POST", "/api/analysis/side-bet")
async def find_side_bet_odds(request: RequestContext, body: SideBetQuestion) -> SideBetOdds:
    """The exact house edge of Perfect Pairs or 21+3, for any pay table."""
    return side_bet_odds(body)
