"""A profile's rounds, graded against what the player said they played at the time."""

import time
from collections.abc import Sequence
from itertools import groupby
from typing import Final

import msgspec

from feltside.blackjack.counting.strategy import Strategy
from feltside.blackjack.round.record import PlayedRound
from feltside.lab.coach.lessons import GradedRound, GradingQuestion
from feltside.lab.coach.review import ReviewTotals
from feltside.lab.workers import jobs
from feltside.rooms.codec import decode_record, encode
from feltside.server.routing import RequestContext
from feltside.server.slow_work.metering import run_in_worker
from feltside.storage.notes import STRATEGY
from feltside.storage.profiles import StoredRecord

ROUNDS_A_JOB: Final = 50
"""Few enough that another player's hint does not wait long behind them."""
_SECONDS_TO_CATCH_UP: Final = 3


def decode_strategy(note: bytes | None) -> Strategy | None:
    """A note of `null` is basic strategy, as is none."""
    return msgspec.json.decode(note or b"null", type=Strategy | None)


async def strategy_of(request: RequestContext, profile: str) -> Strategy | None:
    note = await request.server.store.notes.named(profile, STRATEGY, "")
    return decode_strategy(note.blob.data if note else None)


async def grade(request: RequestContext, records: Sequence[StoredRecord]) -> dict[int, GradedRound]:
    """By each record's number, in the order given."""
    graded: dict[int, GradedRound] = {}
    for note, alike in groupby(records, lambda record: record.strategy):
        decoded = ((each.number, decode_record(each.kind, each.blob)) for each in alike)
        if rounds := {number: each for number, each in decoded if isinstance(each, PlayedRound)}:
            question = GradingQuestion(tuple(rounds.values()), decode_strategy(note))
            answers = await run_in_worker(request, jobs.GRADE, question)
            graded.update(zip(rounds, answers, strict=True))
    return graded


async def catch_up(request: RequestContext, profile: str) -> tuple[ReviewTotals, bool]:
    """The profile's totals with the rounds played since they were stored, and whether that is all.

    Requests that race each store totals that are true of their own count of rounds.
    """
    profiles = request.server.store.profiles
    stored = await profiles.summary(profile)
    totals = msgspec.json.decode(stored, type=ReviewTotals) if stored else ReviewTotals()
    known, deadline = totals.records, time.monotonic() + _SECONDS_TO_CATCH_UP
    while records := await profiles.records_after(profile, totals.records, ROUNDS_A_JOB):
        if totals.records > known and time.monotonic() > deadline:
            break
        totals.add((await grade(request, records)).values())
        totals.records = records[-1].number
    if totals.records > known:
        await profiles.save_summary(profile, encode(totals))
    return totals, not records
