"""A question of the school, its answer, and marking what a pupil says."""

import re
from typing import Annotated, Final

from msgspec import Meta

from feltside.blackjack.rules.house_rules import Rules
from feltside.cards import Card
from feltside.game import Value
from feltside.lab.coach.lessons import Advice
from feltside.lab.questions import MAX_SEED
from feltside.lab.school.course import LessonId, Line
from feltside.refusal import Refusal

Seed = Annotated[int, Meta(ge=0, le=MAX_SEED)]
Said = Annotated[str, Meta(max_length=24)]
"""An option's `value`, or a number as it was typed."""

_NUMBER: Final = re.compile(r"([+-]?) ?(?:(\d{0,3})[.,](\d{1,2})|(\d{1,3})|(\d{0,3}?) ?(?:½|1/2))")
_MINUSES: Final = str.maketrans("−–—", "---")


class LessonDraw(Value, frozen=True):
    """The same draw gives the same question."""

    lesson: LessonId
    seed: Seed
    rules: Rules | None = None
    """For a drill on hard totals, soft totals or pairs under other rules than the school's."""


class AnswerOption(Value, frozen=True):
    value: str
    label: str


class DiscardTray(Value, frozen=True):
    cards: int
    decks: int
    """It is full when it holds the whole shoe."""


class SchoolQuestion(Value, frozen=True):
    """All that a pupil is shown."""

    prompt: str
    options: tuple[AnswerOption, ...] = ()
    """With none, the answer is a number, typed in a field called `field`."""
    field: str = ""
    hand: tuple[Card, ...] = ()
    dealer: tuple[Card | None, ...] = ()
    dealt: tuple[Card, ...] = ()
    """Cards to count."""
    tray: DiscardTray | None = None
    facts: tuple[Line, ...] = ()
    """What else is known: ``("True count", "+3")``."""
    rules_in_words: str = ""


class Exercise(Value, frozen=True):
    topic: str
    """Equal for exercises that teach the same thing."""
    question: SchoolQuestion
    answer: str
    """As it is shown."""
    why: str
    accepted: tuple[str, ...] = ()
    """The values of the options that are right."""
    between: tuple[float, float] | None = None
    """Or the lowest and highest numbers that are."""
    advice: Advice | None = None
    draw: LessonDraw | None = None
    """None for a hand from a table."""


class Mark(Value, frozen=True):
    right: bool
    said: str
    answer: str
    verdict: str
    why: str
    advice: Advice | None
    """For a hand to play: what each action is worth."""


def read_number(typed: str) -> float:
    """As people type a count or some decks: ``+3``, ``−2``, ``2.5``, ``2,5``, ``2 1/2``."""
    if not (found := _NUMBER.fullmatch(typed.strip().translate(_MINUSES))):
        raise Refusal("Type a number, such as 3, −2 or 2.5.", code="not_a_number")
    sign, before, after, whole, with_half = found.groups()
    size = float(whole or (f"{before}.{after}" if after else f"{with_half}.5"))
    return -size if sign == "-" else size


def mark(exercise: Exercise, said: str) -> Mark:
    labels = {option.value: option.label for option in exercise.question.options}
    if exercise.between:
        lowest, highest = exercise.between
        right, shown = lowest <= read_number(said) <= highest, said.strip().replace("-", "−")
    elif said in labels:
        right, shown = said in exercise.accepted, labels[said]
    else:
        raise Refusal(f"Answer with one of: {', '.join(labels)}.", code="not_an_option")
    verdict = "Right." if right else f"You said {shown}, and the answer is {exercise.answer}."
    if advice := exercise.advice:
        verdict = next(option.verdict for option in advice.options if option.action == said)
    return Mark(right, shown, exercise.answer, verdict, exercise.why, advice)
