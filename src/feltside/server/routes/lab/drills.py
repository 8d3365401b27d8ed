"""Drills that go on a profile's record: its own misses, and counting down a deck."""

from typing import Annotated

from msgspec import Meta

from feltside.blackjack.counting.systems import Count
from feltside.cards import Card
from feltside.game import Millis, Value
from feltside.lab.school.countdown import Countdown, cards_to_count, mark_countdown
from feltside.lab.school.exercise import (
    Exercise,
    LessonDraw,
    Mark,
    Said,
    SchoolQuestion,
    Seed,
    mark,
    read_number,
)
from feltside.lab.school.repetition import Miss
from feltside.lab.workers import jobs
from feltside.refusal import NotFound
from feltside.rooms.running.heartbeat import now
from feltside.server.profile.graded_record import strategy_of
from feltside.server.profile.school_record import SchoolRecord, record_of
from feltside.server.routing import RequestContext, route
from feltside.server.slow_work.metering import run_in_worker


class MissesQuery(Value, frozen=True):
    early: bool = False
    """Ask one even if none is due. A right answer then changes nothing."""


class AskedMiss(Value, frozen=True):
    topic: str
    question: SchoolQuestion


class Misses(Value, frozen=True):
    due: int
    later: int
    next_due: Millis | None
    """When the first of the later ones comes back."""
    asked: AskedMiss | None


class MissAnswer(Value, frozen=True):
    topic: Annotated[str, Meta(max_length=80)]
    answer: Said


class MarkedMiss(Value, frozen=True):
    mark: Mark
    due: Millis | None
    """When it comes back. None once it is learnt."""


class DeckDraw(Value, frozen=True):
    seed: Seed


class CountdownAnswer(DeckDraw, frozen=True):
    answer: Said
    millis: Annotated[Millis, Meta(ge=1, le=3_600_000)]


class Countdowns(Value, frozen=True):
    system: str
    best: Millis | None
    """The fastest right count."""
    latest: list[Countdown]
    """Newest first."""


async def _exercise(request: RequestContext, miss: Miss) -> Exercise:
    if isinstance(miss.source, LessonDraw):
        return await run_in_worker(request, jobs.EXERCISE, miss.source)
    return await run_in_worker(request, jobs.HAND_EXERCISE, miss.source)


@route("GET", "/api/profile/misses", token=True)
async def ask_miss(request: RequestContext, query: MissesQuery) -> Misses:
    """The next miss that is due, from a table, a lesson or a drill."""
    misses, at = await (await record_of(request)).misses(), now()
    due = [miss for miss in misses if miss.repetition.due <= at]
    later = [miss.repetition.due for miss in misses if miss.repetition.due > at]
    asked = None
    if waiting := due or (misses if query.early else []):
        asked = AskedMiss(waiting[0].topic, (await _exercise(request, waiting[0])).question)
    return Misses(len(due), len(later), min(later, default=None), asked)


@route("POST", "/api/profile/misses", token=True)
async def answer_miss(request: RequestContext, body: MissAnswer) -> MarkedMiss:
    """Marks an answer, and sets when the miss comes back."""
    record = await record_of(request)
    miss = next((each for each in await record.misses() if each.topic == body.topic), None)
    if miss is None:
        raise NotFound("That is no longer among your mistakes.", code="no_such_miss")
    marked = mark(await _exercise(request, miss), body.answer)
    after = miss.repetition.answered(marked.right, now())
    await record.reschedule(miss.topic, after)
    return MarkedMiss(marked, None if after.learnt else after.due)


async def _count_of(request: RequestContext) -> Count:
    strategy = await strategy_of(request, await request.profile())
    return strategy.count if strategy else Count()


async def _countdowns(record: SchoolRecord, count: Count) -> Countdowns:
    return Countdowns(count.title, await record.best_countdown(), await record.countdowns())


@route("POST", "/api/school/deck")
async def deal_countdown(request: RequestContext, body: DeckDraw) -> list[Card]:
    """A shuffled deck to count down, less a few cards."""
    return cards_to_count(body.seed)


@route("GET", "/api/profile/countdowns", token=True)
async def list_countdowns(request: RequestContext) -> Countdowns:
    """The profile's best time and latest tries, and the system that it counts by."""
    return await _countdowns(await record_of(request), await _count_of(request))


@route("POST", "/api/profile/countdowns", token=True)
async def add_countdown(request: RequestContext, body: CountdownAnswer) -> Countdowns:
    """Marks the count of that seed's deck, and records it with the time that it took."""
    record, count = await record_of(request), await _count_of(request)
    said = read_number(body.answer)
    await record.add_countdown(mark_countdown(body.seed, count, said, body.millis, now()))
    return await _countdowns(record, count)
