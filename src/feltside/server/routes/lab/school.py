"""The school's lessons, their practice and their tests."""

from typing import Annotated

from msgspec import Meta

from feltside.blackjack.counting.strategy import Strategy
from feltside.game import Millis, Value
from feltside.lab.school.course import LESSONS, TAUGHT, Lesson, LessonId
from feltside.lab.school.examples import EXAMPLES
from feltside.lab.school.exercise import LessonDraw, Mark, Said, SchoolQuestion, Seed, mark
from feltside.lab.school.shoe_report import ShoeSummary
from feltside.lab.workers import jobs
from feltside.refusal import Refusal
from feltside.rooms.running.heartbeat import now
from feltside.server.profile.school_record import record_of
from feltside.server.routing import RequestContext, route
from feltside.server.slow_work.metering import run_in_worker


class Course(Value, frozen=True):
    lessons: list[Lesson]
    examples: dict[LessonId, SchoolQuestion]
    strategy: Strategy
    """What the lessons teach."""


class LessonProgress(Value, frozen=True):
    id: LessonId
    title: str
    passed: bool
    best: int | None
    """The most right answers in its test."""
    answered: int
    """In practice and in drills."""
    right: int


class ListedTestShoe(Value, frozen=True):
    code: str
    summary: ShoeSummary | None
    """None until it is ended."""


class SchoolProgress(Value, frozen=True):
    lessons: list[LessonProgress]
    next: LessonId | None
    """The first that is not passed. After the last comes a test shoe."""
    misses_due: int
    best_countdown: Millis | None
    test_shoes: list[ListedTestShoe]
    """Newest first."""


class PracticeAnswer(Value, frozen=True):
    draw: LessonDraw
    answer: Said


class LessonTest(Value, frozen=True):
    lesson: LessonId
    seed: Seed


class LessonAnswers(LessonTest, frozen=True):
    answers: Annotated[tuple[Said, ...], Meta(max_length=20)]


class LessonResult(Value, frozen=True):
    passed: bool
    right: int
    marks: list[Mark]


@route("GET", "/api/school")
async def read_course(request: RequestContext) -> Course:
    """The lessons, in order."""
    return Course(list(LESSONS.values()), EXAMPLES, TAUGHT)


@route("GET", "/api/profile/school", token=True)
async def read_progress(request: RequestContext) -> SchoolProgress:
    """How far the profile has come, and what is next."""
    record = await record_of(request)
    scores, counts = await record.test_scores(), await record.answer_counts()

    def progress(lesson: Lesson) -> LessonProgress:
        best = max((each.right for each in scores if each.lesson == lesson.id), default=None)
        own = [each for each in counts if each.lesson == lesson.id]
        answered, right = sum(each.answered for each in own), sum(each.right for each in own)
        passed = best is not None and best >= lesson.to_pass
        return LessonProgress(lesson.id, lesson.title, passed, best, answered, right)

    lessons = [progress(lesson) for lesson in LESSONS.values()]
    shoes = reversed((await record.test_shoes()).items())
    return SchoolProgress(
        lessons=lessons,
        next=next((lesson.id for lesson in lessons if not lesson.passed), None),
        misses_due=sum(miss.repetition.due <= now() for miss in await record.misses()),
        best_countdown=await record.best_countdown(),
        test_shoes=[
            ListedTestShoe(code, test.report.summary if test.report else None)
            for code, test in shoes
        ],
    )


@route("POST", "/api/school/question")
async def ask_question(request: RequestContext, body: LessonDraw) -> SchoolQuestion:
    """A question to practise on."""
    return (await run_in_worker(request, jobs.EXERCISE, body)).question


@route("POST", "/api/profile/school/answer", token=True)
async def answer_question(request: RequestContext, body: PracticeAnswer) -> Mark:
    """Marks an answer and records it. A miss goes to the profile's mistakes."""
    record = await record_of(request)
    exercise = await run_in_worker(request, jobs.EXERCISE, body.draw)
    marked = mark(exercise, body.answer)
    await record.add_answer(body.draw.lesson, exercise, marked.right)
    return marked


@route("POST", "/api/school/test")
async def set_test(request: RequestContext, body: LessonTest) -> list[SchoolQuestion]:
    """The questions of a lesson's test. Each seed gives another."""
    exercises = await run_in_worker(request, jobs.LESSON_TEST, LessonDraw(body.lesson, body.seed))
    return [exercise.question for exercise in exercises]


@route("POST", "/api/profile/school/test", token=True)
async def hand_in_test(request: RequestContext, body: LessonAnswers) -> LessonResult:
    """Marks a whole test, and records its score and its misses."""
    record, lesson = await record_of(request), LESSONS[body.lesson]
    if len(body.answers) != lesson.questions:
        raise Refusal(
            f"This test has {lesson.questions} questions, not {len(body.answers)}.",
            code="wrong_number_of_answers",
        )
    exercises = await run_in_worker(request, jobs.LESSON_TEST, LessonDraw(body.lesson, body.seed))
    marks = [mark(*each) for each in zip(exercises, body.answers, strict=True)]
    missed = [each for each, marked in zip(exercises, marks, strict=True) if not marked.right]
    right = len(marks) - len(missed)
    await record.add_test(body.lesson, right, missed)
    return LessonResult(right >= lesson.to_pass, right, marks)
