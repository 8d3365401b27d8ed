"""Work that can take a while. It takes turns, and most of it counts as analysis time."""

import asyncio
import time
import types
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable, Coroutine, Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, Final, TypeVar

from feltside.club.service import OffLoop
from feltside.lab.workers import jobs
from feltside.lab.workers.process import Charge
from feltside.refusal import Busy
from feltside.server.routing import RequestContext
from feltside.server.slow_work.threads import on_a_thread

Answer = TypeVar("Answer")

MOST_WAITING: Final = 256
# Threads of their own, so that such work never queues in front of a page, nor reading before play.
_FOR_READING: Final = ThreadPoolExecutor(1, "slow-reads")
_FOR_PLAY: Final = ThreadPoolExecutor(1, "slow-play")
_FOR_CLUBS: Final = ThreadPoolExecutor(1, "clubs")
_waiting: Final[Counter[str]] = Counter()
_turns: Final[defaultdict[str, asyncio.Lock]] = defaultdict(asyncio.Lock)


@asynccontextmanager
async def in_turn(request: RequestContext) -> AsyncIterator[None]:
    """One at a time from an address to a route, so that whoever asks a lot waits on themselves."""
    lane = request.lane
    if _waiting[lane] >= MOST_WAITING:
        raise Busy(f"{MOST_WAITING} such questions are waiting. Try again.", code="server_busy")
    _waiting[lane] += 1
    try:
        async with _turns[lane]:
            yield
    finally:
        _waiting[lane] -= 1
        if not _waiting[lane]:
            del _waiting[lane], _turns[lane]


def meter(request: RequestContext) -> Charge:
    """Refuses an address that has no time left, and gives what charges it afterwards."""
    allowance = request.server.limits.analysis_seconds
    allowance.check(request.address)
    return partial(allowance.charge, request.address)


@types.coroutine
def charging_cpu(work: Coroutine[Any, Any, Answer], charge: Charge) -> Generator[Any, None, Answer]:
    """Awaits `work`, timing only its own steps: while it waits, the loop is serving others."""
    step: Callable[[], Any] = partial(work.send, None)
    while True:
        began = time.thread_time()
        try:
            awaited = step()
        except StopIteration as finished:
            answer: Answer = finished.value
            return answer
        finally:
            charge(time.thread_time() - began)
        try:
            step = partial(work.send, (yield awaited))
        except BaseException as error:
            step = partial(work.throw, error)


async def metered(
    request: RequestContext, work: Callable[[], Coroutine[Any, Any, Answer]]
) -> Answer:
    """For a long read, done on the event loop in short steps."""
    async with in_turn(request):
        charge = meter(request)
        return await charging_cpu(work(), charge)


async def run_in_thread(request: RequestContext, work: Callable[[], Answer]) -> Answer:
    """For plain Python that is too slow for the event loop."""
    spent = 0.0

    def timed() -> Answer:
        nonlocal spent
        began = time.thread_time()
        try:
            return work()
        finally:
            spent = time.thread_time() - began

    async with in_turn(request):
        charge = meter(request)
        try:
            return await on_a_thread(timed, _FOR_READING)
        finally:
            charge(spent)


async def _unmetered(
    thread: ThreadPoolExecutor, request: RequestContext, work: Callable[[], Answer]
) -> Answer:
    async with in_turn(request):
        return await on_a_thread(work, thread)


async def run_for_play(request: RequestContext, work: Callable[[], Answer]) -> Answer:
    """The same, for what a table cannot go on without. It needs no analysis time."""
    return await _unmetered(_FOR_PLAY, request, work)


def club_runner(request: RequestContext) -> OffLoop:
    """The same for a club's books, on a thread where no table waits behind them."""
    return partial(_unmetered, _FOR_CLUBS, request)


async def run_in_worker(
    request: RequestContext, task: jobs.Task[jobs.Question, jobs.Answer], question: jobs.Question
) -> jobs.Answer:
    """For the analysis process."""
    async with in_turn(request):
        return await request.server.analyst.ask(task, question, meter(request))
