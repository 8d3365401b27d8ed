"""What passes between the server and a worker: one JSON line for each message."""

from dataclasses import dataclass
from typing import Final, Generic, Literal, TypeVar

from msgspec import Raw, Struct

from feltside.lab import questions
from feltside.lab.coach import lessons
from feltside.lab.counting import questions as counting
from feltside.lab.school.exercise import Exercise, LessonDraw

Question = TypeVar("Question")
Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Task(Generic[Question, Answer]):
    name: str
    question: type[Question]
    answer: type[Answer]


EDGE: Final = Task("edge", questions.RulesQuestion, questions.HouseEdge)
CHART: Final = Task("chart", questions.RulesQuestion, questions.StrategyChart)
ODDS: Final = Task("odds", questions.OddsQuestion, questions.Odds)
REMOVAL: Final = Task("removal", counting.RemovalQuestion, counting.Removal)
INDICES: Final = Task("indices", counting.IndicesQuestion, counting.RankedIndices)
ADVICE: Final = Task("advice", lessons.AdviceQuestion, lessons.Advice)
NEW_DRILL: Final = Task("new_drill", lessons.DrillQuestion, lessons.Drill)
DRILL_ON: Final = Task("drill_on", lessons.AdviceQuestion, lessons.Drill)
BET_ADVICE: Final = Task("bet_advice", lessons.BetQuestion, lessons.BetAdvice)
GRADE: Final = Task("grade", lessons.GradingQuestion, tuple[lessons.GradedRound, ...])
EXERCISE: Final = Task("exercise", LessonDraw, Exercise)
HAND_EXERCISE: Final = Task("hand_exercise", lessons.AdviceQuestion, Exercise)
LESSON_TEST: Final = Task("lesson_test", LessonDraw, tuple[Exercise, ...])
SIMULATE: Final = Task("simulate", questions.SimulationQuestion, questions.SimulationDone)


class Job(Struct, tag=True):
    id: int
    task: str
    question: Raw


class Cancel(Struct, tag=True):
    id: int


class Refused(Struct):
    """The body of a `refused` reply."""

    code: str
    message: str


class Reply(Struct):
    """A job gets any number of `progress` replies, then exactly one of another kind."""

    id: int
    kind: Literal["progress", "answer", "refused", "cancelled", "crashed"]
    body: Raw
    cpu_seconds: float
    """Used since the job's last reply."""
