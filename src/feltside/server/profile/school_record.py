"""The school's notes on a profile.

When two records are joined, the later of two notes of one name stands. So whatever must survive
that has a name of its own: a pass, a best time, and each record's count of answers.
"""

from collections.abc import Iterable
from typing import Final, TypeVar

import msgspec

from feltside.game import Millis, Value
from feltside.lab.school.countdown import Countdown
from feltside.lab.school.course import LessonId
from feltside.lab.school.exercise import Exercise
from feltside.lab.school.repetition import MOST_KEPT, Miss, Repetition, open_misses
from feltside.lab.school.shoe_report import ShoeTest
from feltside.rooms import keys
from feltside.rooms.codec import encode
from feltside.rooms.running.heartbeat import now
from feltside.server.profile.graded_record import catch_up
from feltside.server.routing import RequestContext
from feltside.storage.drivers.driver import Statement
from feltside.storage.notes import drop_note, keep_latest, put_note

Kept = TypeVar("Kept")

_ANSWERS: Final = "school_answers"
_TEST: Final = "school_test"
_MISS: Final = "school_miss"
_COUNTDOWN: Final = "countdown"
_BEST_COUNTDOWN: Final = "best_countdown"
_TEST_SHOE: Final = "test_shoe"
_LATEST_KEPT: Final = 10


class AnswerCount(Value, frozen=True):
    lesson: LessonId
    answered: int = 0
    right: int = 0


class LessonScore(Value, frozen=True):
    lesson: LessonId
    right: int
    at: Millis


class SchoolRecord:
    def __init__(self, request: RequestContext, profile: str) -> None:
        self._request, self._profile = request, profile
        self._notes = request.server.store.notes

    async def _all(self, kind: str, type_: type[Kept]) -> dict[str, Kept]:
        """By name, oldest first."""
        notes = await self._notes.of_kind(self._profile, kind)
        return {note.name: msgspec.json.decode(note.blob.data, type=type_) for note in notes}

    async def _one(self, kind: str, name: str, type_: type[Kept]) -> Kept | None:
        note = await self._notes.named(self._profile, kind, name)
        return msgspec.json.decode(note.blob.data, type=type_) if note else None

    def _put(self, kind: str, name: str, value: Value) -> Statement:
        return put_note(self._profile, kind, name, now(), encode(value))

    async def _write(self, *changes: Statement) -> None:
        self._request.server.check_storage()
        await self._notes.write(*changes)

    def _misses_of(self, missed: Iterable[Exercise]) -> list[Statement]:
        at = now()
        notes = [self._put(_MISS, each.topic, Repetition(at, at, 0, each.draw)) for each in missed]
        return [*notes, keep_latest(self._profile, _MISS, MOST_KEPT)] if notes else []

    async def answer_counts(self) -> list[AnswerCount]:
        return list((await self._all(_ANSWERS, AnswerCount)).values())

    async def add_answer(self, lesson: LessonId, exercise: Exercise, right: bool) -> None:
        name = f"{lesson} {keys.digest(self._profile)[:8]}"
        before = await self._one(_ANSWERS, name, AnswerCount) or AnswerCount(lesson)
        after = AnswerCount(lesson, before.answered + 1, before.right + right)
        missed = self._misses_of([] if right else [exercise])
        await self._write(self._put(_ANSWERS, name, after), *missed)

    async def test_scores(self) -> list[LessonScore]:
        return list((await self._all(_TEST, LessonScore)).values())

    async def add_test(self, lesson: LessonId, right: int, missed: Iterable[Exercise]) -> None:
        score = self._put(_TEST, f"{lesson} {right}", LessonScore(lesson, right, now()))
        await self._write(score, *self._misses_of(missed))

    async def misses(self) -> list[Miss]:
        totals, _ = await catch_up(self._request, self._profile)
        return open_misses(await self._all(_MISS, Repetition), totals.recent)

    async def reschedule(self, topic: str, repetition: Repetition) -> None:
        pruning = keep_latest(self._profile, _MISS, MOST_KEPT)
        await self._write(self._put(_MISS, topic, repetition), pruning)

    async def countdowns(self) -> list[Countdown]:
        """Newest first."""
        return list((await self._all(_COUNTDOWN, Countdown)).values())[::-1][:_LATEST_KEPT]

    async def best_countdown(self) -> Millis | None:
        bests = await self._all(_BEST_COUNTDOWN, Countdown)
        return min((each.millis for each in bests.values()), default=None)

    async def add_countdown(self, tried: Countdown) -> None:
        best = await self.best_countdown()
        changes = [
            self._put(_COUNTDOWN, str(tried.at), tried),
            keep_latest(self._profile, _COUNTDOWN, _LATEST_KEPT),
        ]
        if tried.right and (best is None or tried.millis < best):
            changes.append(drop_note(self._profile, _BEST_COUNTDOWN, str(best)))
            changes.append(self._put(_BEST_COUNTDOWN, str(tried.millis), tried))
        await self._write(*changes)

    async def test_shoes(self) -> dict[str, ShoeTest]:
        return await self._all(_TEST_SHOE, ShoeTest)

    async def test_shoe(self, code: str) -> ShoeTest | None:
        return await self._one(_TEST_SHOE, code, ShoeTest)

    async def save_test_shoe(self, code: str, test: ShoeTest) -> None:
        pruning = keep_latest(self._profile, _TEST_SHOE, _LATEST_KEPT)
        await self._write(self._put(_TEST_SHOE, code, test), pruning)


async def record_of(request: RequestContext) -> SchoolRecord:
    """That of the profile whose token was sent."""
    return SchoolRecord(request, await request.profile())
