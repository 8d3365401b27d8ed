"""A profile's blackjack record. The token is the profile's, not a member's."""

import random
from typing import Annotated

import msgspec
from msgspec import Meta

from feltside.game import Value
from feltside.lab.coach.lessons import Drill, GradedRound
from feltside.lab.coach.review import Review
from feltside.lab.workers import jobs
from feltside.people import careers
from feltside.refusal import NotFound
from feltside.server.profile.graded_record import ROUNDS_A_JOB, catch_up, grade
from feltside.server.routing import RequestContext, route
from feltside.server.slow_work.metering import run_in_worker
from feltside.storage.store import NEWEST


class RoundsQuery(Value, frozen=True):
    before: Annotated[int, Meta(ge=1, le=NEWEST)] = NEWEST
    limit: Annotated[int, Meta(ge=1, le=ROUNDS_A_JOB)] = 20


class PastRound(GradedRound, frozen=True):
    number: int


class PastRounds(Value, frozen=True):
    rounds: list[PastRound]
    """Newest first."""
    older: int | None
    """The `before` of the next page, if there is one."""


class MistakeQuestion(Value, frozen=True):
    turn: Annotated[int, Meta(ge=0, le=10**9)] | None = None
    """Counting up from 0 goes round all the mistakes, newest first. Default: any one."""


@route("GET", "/api/profile/review", token=True)
async def review_profile(request: RequestContext) -> Review:
    """Totals, accuracy, the costliest mistakes, and the real bankroll against the expected one."""
    totals, up_to_date = await catch_up(request, await request.profile())
    return totals.review(up_to_date)


@route("GET", "/api/profile/rounds", token=True)
async def list_past_rounds(request: RequestContext, query: RoundsQuery) -> PastRounds:
    """The rounds that the profile has played, with each choice graded."""
    profiles = request.server.store.profiles
    records = await profiles.records_before(await request.profile(), query.before, query.limit)
    rounds = [
        PastRound(**msgspec.structs.asdict(graded), number=number)
        for number, graded in (await grade(request, records)).items()
    ]
    more = records and records[-1].number > 1
    return PastRounds(rounds, older=records[-1].number if more else None)


@route("POST", "/api/profile/drill", token=True)
async def drill_mistake(request: RequestContext, body: MistakeQuestion) -> Drill:
    """One of the player's recent mistakes, with the rules and the shoe that it was made with."""
    totals, _ = await catch_up(request, await request.profile())
    if not (mistakes := totals.recent[::-1]):
        raise NotFound(
            "You have no mistakes to practise. Any that you make will be kept here.",
            code="no_mistakes",
        )
    past = random.choice(mistakes) if body.turn is None else mistakes[body.turn % len(mistakes)]
    return await run_in_worker(request, jobs.DRILL_ON, past.question)


@route("DELETE", "/api/profile", token=True, status=204)
async def forget_profile(request: RequestContext) -> None:
    """Erases the record of the profile whose token is sent, and ends its career."""
    profile = await request.profile()
    await careers.forget(request.server.rooms, profile)
    await request.server.store.profiles.forget(profile)
