"""Work that can take a while counts as its address's analysis time."""

import asyncio
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Final, TypeVar

from feltside.lab.workers import jobs
from feltside.lab.workers.process import Charge
from feltside.refusal import Busy
from feltside.server.routing import RequestContext

Answer = TypeVar("Answer")

_MOST_WAITING: Final = 32
# One thread of its own, so that such work queues behind itself and never in front of a page.
_THREAD: Final = ThreadPoolExecutor(1, "slow-requests")
_waiting: Final[set[object]] = set()


def meter(request: RequestContext) -> Charge:
    """Refuses an address that has no time left, and gives what charges it afterwards."""
    allowance = request.server.limits.analysis_seconds
    allowance.check(request.address)
    return partial(allowance.charge, request.address)


@contextmanager
def metered(request: RequestContext) -> Iterator[None]:
    charge, began = meter(request), time.monotonic()
    try:
        yield
    finally:
        charge(time.monotonic() - began)


async def run_in_thread(request: RequestContext, work: Callable[[], Answer]) -> Answer:
    """For plain Python that is too slow for the event loop."""
    charge, spent = meter(request), 0.0

    def timed() -> Answer:
        nonlocal spent
        began = time.thread_time()
        try:
            return work()
        finally:
            spent = time.thread_time() - began

    if len(_waiting) >= _MOST_WAITING:
        raise Busy("The server has too many questions waiting. Try again.", code="server_busy")
    _waiting.add(work)
    try:
        return await asyncio.get_running_loop().run_in_executor(_THREAD, timed)
    finally:
        _waiting.discard(work)
        charge(spent)


async def run_in_worker(
    request: RequestContext, task: jobs.Task[jobs.Question, jobs.Answer], question: jobs.Question
) -> jobs.Answer:
    """For the analysis process."""
    return await request.server.analyst.ask(task, question, meter(request))
