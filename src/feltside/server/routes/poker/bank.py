"""Real chips: the bank's book, deals from counted stacks, and planning from a chip case."""

from feltside.poker.records.book import Book, read_book
from feltside.poker.records.chip_case import ChipPlan, ChipPlanQuestion, plan_chips
from feltside.poker.records.deals import CountedStacks, DealOptions, deal_options
from feltside.server.routes.poker.nights import NIGHT, poker_room
from feltside.server.routing import RequestContext, route
from feltside.server.slow_work.metering import run_for_play, run_in_thread


@route("GET", f"{NIGHT}/book", token=True)
async def night_book(request: RequestContext) -> Book:
    """Every buy-in, cash-out and knock-out of a night with real chips, with the ids to correct."""
    return read_book((await poker_room(request)).state)


@route("POST", f"{NIGHT}/deals", token=True)
async def night_counted_deals(request: RequestContext, body: CountedStacks) -> DealOptions:
    """The deals by ICM and by chips, for real stacks that have been counted."""
    state = (await poker_room(request)).state
    return await run_for_play(request, lambda: deal_options(state, body.stacks))


@route("POST", "/api/holdem/chip-case/plan")
async def plan_chip_case(request: RequestContext, body: ChipPlanQuestion) -> ChipPlan:
    """The starting stacks that a chip case makes, blinds that it cannot pay, and colour-ups."""
    return await run_in_thread(request, lambda: plan_chips(body))
