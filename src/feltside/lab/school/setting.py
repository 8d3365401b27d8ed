"""Setting a lesson's questions. It asks the exact engine, so it runs in a worker."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Final

from msgspec.structs import replace

from feltside.lab.questions import MAX_SEED
from feltside.lab.school import counting, hands
from feltside.lab.school.basics import ask_rules
from feltside.lab.school.course import LESSONS, LessonId
from feltside.lab.school.exercise import Exercise, LessonDraw
from feltside.refusal import Refusal

_ASK: Final[dict[LessonId, Callable[[Random], Exercise]]] = {
    "rules": ask_rules,
    "hard": partial(hands.ask_chart, "hard"),
    "soft": partial(hands.ask_chart, "soft"),
    "pairs": partial(hands.ask_chart, "pairs"),
    "surrender": hands.ask_surrender,
    "running-count": counting.ask_running_count,
    "decks": counting.ask_decks,
    "true-count": counting.ask_true_count,
    "bets": counting.ask_bet,
    "indices": hands.ask_index,
}


def set_exercise(draw: LessonDraw) -> Exercise:
    random, lesson = Random(draw.seed), draw.lesson
    if draw.rules is None:
        exercise = _ASK[lesson](random)
    elif lesson == "hard" or lesson == "soft" or lesson == "pairs":
        exercise = hands.ask_drill(lesson, draw.rules, random)
    else:
        raise Refusal("Only hard, soft and pairs take other rules.", code="lesson_has_fixed_rules")
    return replace(exercise, draw=draw)


def set_test(draw: LessonDraw) -> tuple[Exercise, ...]:
    """Under the school's rules, with no topic twice."""
    random, exercises = Random(draw.seed), dict[str, Exercise]()
    while len(exercises) < LESSONS[draw.lesson].questions:
        exercise = set_exercise(LessonDraw(draw.lesson, random.randint(0, MAX_SEED)))
        exercises.setdefault(exercise.topic, exercise)
    return tuple(exercises.values())
