"""What a player says they play, and the coach on their count and their bets."""

from feltside.blackjack.counting.strategy import Strategy
from feltside.game import Value
from feltside.lab.coach.counts import read_count
from feltside.lab.coach.lessons import BetAdvice, BetQuestion, CountQuestion, CountReading
from feltside.lab.composition import check_fits
from feltside.lab.workers import jobs
from feltside.rooms.codec import encode
from feltside.rooms.running.heartbeat import now
from feltside.server.profile.graded_record import strategy_of
from feltside.server.routing import RequestContext, route
from feltside.server.slow_work.metering import run_in_worker
from feltside.storage.notes import STRATEGY, put_note


class DeclaredStrategy(Value, frozen=True):
    strategy: Strategy | None
    """None is basic strategy."""


@route("GET", "/api/profile/strategy", token=True)
async def read_strategy(request: RequestContext) -> DeclaredStrategy:
    """What the profile's rounds are graded against."""
    return DeclaredStrategy(await strategy_of(request, await request.profile()))


@route("POST", "/api/profile/strategy", token=True)
async def declare_strategy(request: RequestContext, body: DeclaredStrategy) -> DeclaredStrategy:
    """It holds for rounds that end from now on. Earlier ones keep their grades."""
    profile = await request.profile()
    if body.strategy:
        body.strategy.check()
    request.server.check_storage()
    note = put_note(profile, STRATEGY, "", now(), encode(body.strategy))
    await request.server.store.notes.write(note)
    return body


@route("POST", "/api/analysis/bet")
async def ask_about_bet(request: RequestContext, body: BetQuestion) -> BetAdvice:
    """What a ramp asks for with these cards unseen, and a verdict on any bets that are given."""
    return await run_in_worker(request, jobs.BET_ADVICE, body)


@route("POST", "/api/analysis/count")
async def find_count(request: RequestContext, body: CountQuestion) -> CountReading:
    """The running and true count, by any system, of a shoe with these cards unseen."""
    body.count.check()
    # A round that uses up the whole shoe is finished from a second one.
    check_fits(body.decks, [count // 2 for count in body.unseen])
    return read_count(body.count, body.decks, body.unseen)
