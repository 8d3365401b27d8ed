"""A profile's blackjack record. The token is the profile's, not a member's."""

import random
import time
from collections.abc import Sequence
from typing import Annotated, Final

import msgspec
from msgspec import Meta

from feltside.blackjack.round.record import PlayedRound
from feltside.game import Value
from feltside.lab.coach.lessons import AdviceQuestion, Drill, GradedRound
from feltside.lab.coach.review import Review, ReviewTotals
from feltside.lab.workers import jobs
from feltside.refusal import NotFound
from feltside.rooms.codec import decode_record, encode
from feltside.server.metering import run_in_worker
from feltside.server.routing import RequestContext, route
from feltside.storage.profiles import StoredRecord
from feltside.storage.store import NEWEST

_ROUNDS_A_JOB: Final = 50
"""Few enough that another player's hint does not wait long behind them."""
_SECONDS_TO_CATCH_UP: Final = 3


class RoundsQuery(Value, frozen=True):
    before: Annotated[int, Meta(ge=1, le=NEWEST)] = NEWEST
    limit: Annotated[int, Meta(ge=1, le=_ROUNDS_A_JOB)] = 20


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


async def _grade(request: RequestContext, records: Sequence[StoredRecord]) -> Sequence[GradedRound]:
    decoded = [decode_record(record.kind, record.blob) for record in records]
    rounds = [each for each in decoded if isinstance(each, PlayedRound)]
    return await run_in_worker(request, jobs.GRADE, rounds) if rounds else ()


async def _catch_up(request: RequestContext) -> tuple[ReviewTotals, bool]:
    """The profile's tally with the rounds played since it was stored, and whether that is all.

    Requests that race each store a tally that is true of its own count of rounds.
    """
    profiles, profile = request.server.store.profiles, await request.profile()
    stored = await profiles.summary(profile)
    tally = msgspec.json.decode(stored, type=ReviewTotals) if stored else ReviewTotals()
    known, deadline = tally.rounds, time.monotonic() + _SECONDS_TO_CATCH_UP
    while records := await profiles.records_after(profile, tally.rounds, _ROUNDS_A_JOB):
        if tally.rounds > known and time.monotonic() > deadline:
            break
        tally.add(await _grade(request, records))
    if tally.rounds > known:
        await profiles.save_summary(profile, encode(tally))
    return tally, not records


@route("GET", "/api/profile/review", token=True)
async def review_profile(request: RequestContext) -> Review:
    """Totals, accuracy, the costliest mistakes, and the real bankroll against the expected one."""
    tally, up_to_date = await _catch_up(request)
    return tally.review(up_to_date)


@route("GET", "/api/profile/rounds", token=True)
async def list_past_rounds(request: RequestContext, query: RoundsQuery) -> PastRounds:
    """The rounds that the profile has played, with each choice graded."""
    profiles = request.server.store.profiles
    records = await profiles.records_before(await request.profile(), query.before, query.limit)
    rounds = [
        PastRound(**msgspec.structs.asdict(graded), number=record.number)
        for record, graded in zip(records, await _grade(request, records), strict=True)
    ]
    more = rounds and rounds[-1].number > 1
    return PastRounds(rounds, older=rounds[-1].number if more else None)


@route("POST", "/api/profile/drill", token=True)
async def drill_mistake(request: RequestContext, body: MistakeQuestion) -> Drill:
    """One of the player's recent mistakes, with the rules and the shoe that it was made with."""
    tally, _ = await _catch_up(request)
    if not (mistakes := tally.recent[::-1]):
        raise NotFound(
            "You have no mistakes to practise. Any that you make will be kept here.",
            code="no_mistakes",
        )
    past = random.choice(mistakes) if body.turn is None else mistakes[body.turn % len(mistakes)]
    return await run_in_worker(
        request, jobs.DRILL_ON, AdviceQuestion(past.graded.choice.decision, past.rules)
    )
