"""Misses come back: at once, and then at growing intervals while they are answered right."""

from collections.abc import Iterable, Mapping
from typing import Final, NamedTuple

from msgspec.structs import replace

from feltside.game import Millis, Value
from feltside.lab.coach.lessons import AdviceQuestion
from feltside.lab.coach.review import PastMistake
from feltside.lab.school.exercise import LessonDraw

DAYS: Final = (1, 3, 7, 21)
"""The wait after each right answer. The one after the last wait ends it."""
MOST_KEPT: Final = 200
_HOUR: Final[Millis] = 3_600_000
# So that "tomorrow" holds for someone who comes a little earlier in the day.
_EARLY: Final[Millis] = 4 * _HOUR


class Repetition(Value, frozen=True):
    """Stored under its topic."""

    at: Millis
    """When it was last answered."""
    due: Millis
    step: int = 0
    """How many times in a row it has been answered right, when due."""
    draw: LessonDraw | None = None
    """None for a mistake at a table, whose hand the review keeps."""

    @property
    def learnt(self) -> bool:
        return self.step > len(DAYS)

    def answered(self, right: bool, now: Millis) -> "Repetition":
        if not right:
            return Repetition(now, now, 0, self.draw)
        if now < self.due:
            return replace(self, at=now)
        days = DAYS[min(self.step, len(DAYS) - 1)]
        return Repetition(now, now + days * 24 * _HOUR - _EARLY, self.step + 1, self.draw)


class Miss(NamedTuple):
    topic: str
    repetition: Repetition
    source: LessonDraw | AdviceQuestion


def open_misses(stored: Mapping[str, Repetition], at_tables: Iterable[PastMistake]) -> list[Miss]:
    """The longest unasked first. A new mistake at a table starts its topic again."""
    misses = {topic: Miss(topic, each, each.draw) for topic, each in stored.items() if each.draw}
    for past in at_tables:
        known = stored.get(past.topic)
        if known is None or known.at < past.at:
            misses[past.topic] = Miss(past.topic, Repetition(past.at, past.at), past.question)
        elif known.draw is None:
            misses[past.topic] = Miss(past.topic, known, past.question)
    unlearnt = (miss for miss in misses.values() if not miss.repetition.learnt)
    return sorted(unlearnt, key=lambda miss: (miss.repetition.at, miss.topic))
