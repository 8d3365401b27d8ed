"""The lab and the coach. The work is done in other processes, and charged to the address."""

from collections.abc import AsyncIterator
from contextlib import aclosing
from typing import Final

from starlette.responses import StreamingResponse

from feltside.game import Value
from feltside.lab import questions
from feltside.lab.coach import lessons
from feltside.lab.workers import jobs
from feltside.refusal import Forbidden, Refusal
from feltside.rooms.codec import encode
from feltside.server.problems import problem_of
from feltside.server.routing import RequestContext, route
from feltside.server.slow_work.metering import in_turn, meter, run_in_worker

_NDJSON: Final = "application/x-ndjson"


class LabLimits(Value, frozen=True):
    max_simulation_rounds: int
    """0 when this server runs no simulations."""


@route("POST", "/api/analysis/edge")
async def find_house_edge(
    request: RequestContext, body: questions.RulesQuestion
) -> questions.HouseEdge:
    """The exact house edge from a fresh shoe, with the best play of every hand."""
    async with in_turn(request):
        return await request.server.analyst.house_edge(body.rules, meter(request))


@route("POST", "/api/analysis/odds")
async def find_odds(request: RequestContext, body: questions.OddsQuestion) -> questions.Odds:
    """The exact value of each legal play of one hand, from any shoe."""
    return await run_in_worker(request, jobs.ODDS, body)


@route("POST", "/api/analysis/chart")
async def find_chart(
    request: RequestContext, body: questions.RulesQuestion
) -> questions.StrategyChart:
    """Basic strategy for these rules."""
    return await run_in_worker(request, jobs.CHART, body)


@route("POST", "/api/analysis/advice")
async def ask_coach(request: RequestContext, body: lessons.AdviceQuestion) -> lessons.Advice:
    """The coach's view of a decision, as a table's view gives it, with a verdict on each action."""
    return await run_in_worker(request, jobs.ADVICE, body)


@route("POST", "/api/analysis/drill")
async def deal_drill(request: RequestContext, body: lessons.DrillQuestion) -> lessons.Drill:
    """A hand to practise on. For the player's own mistakes, see `/api/profile/drill`."""
    return await run_in_worker(request, jobs.NEW_DRILL, body)


@route("GET", "/api/analysis/limits")
async def lab_limits(request: RequestContext) -> LabLimits:
    """The most that this server's operator lets the lab ask for."""
    if most := request.server.config.max_simulation_rounds:
        # A page asks this just before it simulates, so the process starts while it gets ready.
        await request.server.analyst.simulator.start()
    return LabLimits(most)


@route("POST", "/api/analysis/simulate", answer=questions.SimulationUpdate, media_type=_NDJSON)
async def run_simulation(
    request: RequestContext, body: questions.SimulationQuestion
) -> StreamingResponse:
    """One JSON line for each update, ending with `done` or `failed`. Disconnecting cancels it."""
    most = request.server.config.max_simulation_rounds
    if not most:
        raise Forbidden(
            "This server runs no simulations. Use `feltside simulate` instead.",
            code="simulations_off",
        )
    if body.rounds > most:
        raise Refusal(
            f"This server simulates at most {most:,} rounds at a time.", code="too_many_rounds"
        )
    body.check()
    analyst, charge = request.server.analyst, meter(request)
    analyst.simulator.check_room()

    async def lines() -> AsyncIterator[bytes]:
        yield encode(questions.SimulationProgress(0, body.rounds, 0.0, 0.0)) + b"\n"
        try:
            async with aclosing(analyst.simulate(body, charge)) as updates:
                async for update in updates:
                    yield encode(update) + b"\n"
        except Exception as error:  # The status line has gone, so the stream must say it.
            problem = problem_of(error)
            yield encode(questions.SimulationFailed(problem.detail, problem.code)) + b"\n"

    # The header stops a proxy from holding back the progress.
    return StreamingResponse(lines(), media_type=_NDJSON, headers={"X-Accel-Buffering": "no"})
