"""A test shoe: an ordinary blackjack table, whose first shoe a member is tested on."""

from typing import Annotated, Final, NamedTuple

from msgspec import Meta
from msgspec.structs import replace
from starlette.responses import Response

from feltside.blackjack.counting.systems import Count
from feltside.blackjack.table.state import Table
from feltside.game import Value
from feltside.lab.coach.lessons import GradedRound
from feltside.lab.school.exercise import Said, read_number
from feltside.lab.school.shoe_report import CountCheck, ShoeReport, ShoeTest, report_on
from feltside.refusal import NotFound, Refusal
from feltside.rooms.running.heartbeat import now
from feltside.server.profile.graded_record import ROUNDS_A_JOB, grade, strategy_of
from feltside.server.profile.school_record import SchoolRecord, record_of
from feltside.server.routing import RequestContext, route

_PATH: Final = "/api/rooms/{code}/test-shoe"
_FEWEST_CARDS: Final = 10


class ShoeUnderTest(Value, frozen=True):
    shoe: int
    """The test is over when the table's shoe has a higher number."""
    count_due_at: int | None
    """Between rounds, once this many cards are dealt, the running count is asked for."""


class CountAnswer(Value, frozen=True):
    answer: Said | None
    """None for someone who has lost the count."""


class _Sitting(NamedTuple):
    code: str
    table: Table
    profile: str
    record: SchoolRecord


async def _sitting(request: RequestContext) -> _Sitting | None:
    live, member = await request.member()
    if not isinstance(table := live.room.state, Table) or member.profile is None:
        return None
    return _Sitting(live.room.code, table, member.profile, SchoolRecord(request, member.profile))


async def _under_test(request: RequestContext) -> tuple[_Sitting, ShoeTest]:
    if (at := await _sitting(request)) and (test := await at.record.test_shoe(at.code)):
        return at, test
    raise NotFound("You are taking no test at this table.", code="no_test_shoe")


def _shown(test: ShoeTest, table: Table) -> ShoeUnderTest:
    return ShoeUnderTest(test.shoe, test.count_due_at(table.rules.cut))


@route("POST", _PATH, token=True)
async def begin_test_shoe(request: RequestContext) -> ShoeUnderTest:
    """Makes a new blackjack table's shoe a test, for a member who came with a profile."""
    if (at := await _sitting(request)) is None:
        raise Refusal("A test shoe needs a blackjack table and a profile.", code="cannot_be_tested")
    if at.table.rounds or await at.record.test_shoe(at.code):
        raise Refusal("A test shoe begins at a new table.", code="table_not_new")
    if at.table.rules.cut < _FEWEST_CARDS:
        raise Refusal("This game is shuffled too often to count.", code="shoe_too_short")
    test = ShoeTest(at.table.shoe.number, await strategy_of(request, at.profile) is not None)
    await at.record.save_test_shoe(at.code, test)
    return _shown(test, at.table)


@route("GET", _PATH, token=True, answer=ShoeUnderTest, may_be_empty=True)
async def read_test_shoe(request: RequestContext) -> ShoeUnderTest | Response:
    """The member's test at this table, until it is ended."""
    at = await _sitting(request)
    if at and (test := await at.record.test_shoe(at.code)) and not test.report:
        return _shown(test, at.table)
    return Response(status_code=204)


@route("POST", f"{_PATH}/count", token=True)
async def give_count(request: RequestContext, body: CountAnswer) -> ShoeUnderTest:
    """Notes the running count that the member says. Only the report tells whether it was right."""
    at, test = await _under_test(request)
    table, shoe = at.table, at.table.shoe
    due = test.count_due_at(table.rules.cut)
    if test.report or table.live_round or shoe.number != test.shoe or not due or shoe.dealt < due:
        raise Refusal("No count is asked for just now.", code="no_count_due")
    strategy = await strategy_of(request, at.profile)
    count = (strategy.count if strategy else Count()).running(shoe.decks, shoe.remaining())
    said = None if body.answer is None else read_number(body.answer)
    test = replace(test, checks=(*test.checks, CountCheck(table.rounds, shoe.dealt, said, count)))
    await at.record.save_test_shoe(at.code, test)
    return _shown(test, table)


async def _graded_rounds(request: RequestContext, at: _Sitting, shoe: int) -> list[GradedRound]:
    profiles, rounds, after = request.server.store.profiles, list[GradedRound](), 0
    while records := await profiles.records_from_room(at.profile, at.code, after, ROUNDS_A_JOB):
        graded = (await grade(request, records)).values()
        rounds += [each for each in graded if each.round.shoe == shoe]
        if any(each.round.shoe > shoe for each in graded):
            break
        after = records[-1].number
    return rounds


def _rounds_dealt(table: Table, shoe: int) -> int:
    """From the table's first shoe. If play went on past it, that is its share of the cards."""
    if not table.round or table.round.shoe == shoe:
        return table.rounds
    cut = table.rules.cut
    return table.rounds * cut // (cut * (table.shoe.number - shoe) + table.shoe.dealt)


@route("POST", f"{_PATH}/end", token=True)
async def end_test_shoe(request: RequestContext) -> ShoeReport:
    """Grades the shoe so far, and keeps the report. Asking again gives the same one."""
    at, test = await _under_test(request)
    if test.report:
        return test.report
    table, rounds = at.table, await _graded_rounds(request, at, test.shoe)
    retired = table.retired
    whole = retired is not None and (retired.number > test.shoe or retired.dealt >= table.rules.cut)
    report = report_on(test, rounds, _rounds_dealt(table, test.shoe), whole, now())
    await at.record.save_test_shoe(at.code, replace(test, report=report))
    return report


@route("GET", "/api/profile/test-shoes/{table}", token=True)
async def read_shoe_report(
    request: RequestContext, table: Annotated[str, Meta(pattern="^[0-9A-Z]{6}$")]
) -> ShoeReport:
    """The report on the test that the profile took at the table with this code."""
    test = await (await record_of(request)).test_shoe(table)
    if test is None or test.report is None:
        raise NotFound("Your record has no report on that shoe.", code="no_test_shoe")
    return test.report
