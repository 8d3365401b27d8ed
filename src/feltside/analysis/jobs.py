"""What passes between the server and a worker: one JSON line for each message."""

from dataclasses import dataclass
from typing import Final, Generic, Literal, TypeVar

from msgspec import Raw, Struct

from feltside.analysis import lab, lessons
from feltside.blackjack.record import PlayedRound

Question = TypeVar("Question")
Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Task(Generic[Question, Answer]):
    name: str
    question: type[Question]
    answer: type[Answer]


EDGE: Final = Task("edge", lab.RulesQuestion, lab.HouseEdge)
CHART: Final = Task("chart", lab.RulesQuestion, lab.StrategyChart)
ODDS: Final = Task("odds", lab.OddsQuestion, lab.Odds)
ADVICE: Final = Task("advice", lessons.AdviceQuestion, lessons.Advice)
NEW_DRILL: Final = Task("new_drill", lessons.DrillQuestion, lessons.Drill)
DRILL_ON: Final = Task("drill_on", lessons.AdviceQuestion, lessons.Drill)
GRADE: Final = Task("grade", list[PlayedRound], tuple[lessons.GradedRound, ...])
SIMULATE: Final = Task("simulate", lab.SimulationQuestion, lab.SimulationDone)


class Job(Struct, tag=True):
    id: int
    task: str
    question: Raw


class Cancel(Struct, tag=True):
    id: int


class Reply(Struct):
    """A job gets any number of `progress` replies, then exactly one of another kind."""

    id: int
    kind: Literal["progress", "answer", "refused", "cancelled", "crashed"]
    body: Raw
    cpu_seconds: float
    """Used since the job's last reply."""
