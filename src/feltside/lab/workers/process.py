"""The server's end of one worker process."""

import asyncio
import contextlib
import itertools
import logging
import os
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncGenerator, Callable
from dataclasses import dataclass, field
from typing import Final

import msgspec

from feltside.lab.workers.jobs import Cancel, Job, Refused, Reply
from feltside.refusal import Busy, Refusal, Unavailable

Charge = Callable[[float], None]
"""Told the CPU seconds that a job has used, as it uses them."""

_LONGEST_REPLY: Final = 2**25
# NumPy would otherwise start a thread for each core, and nothing here uses them.
_ONE_THREAD: Final = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
_log = logging.getLogger(__name__)


class WorkerLost(Unavailable):
    def __init__(self) -> None:
        super().__init__("The calculation was interrupted. Try again.", code="worker_lost")


@dataclass
class _Waiting:
    charge: Charge
    replies: asyncio.Queue[Reply | None] = field(default_factory=asyncio.Queue)
    """None means that the worker has gone."""


class WorkerProcess:
    """Starts its worker when there is work, and another if that one dies."""

    def __init__(self, role: str, capacity: int, when_full: str) -> None:
        self._role, self._capacity, self._when_full = role, capacity, when_full
        self._process: Process | None = None
        self._listener: asyncio.Task[None] | None = None
        self._starting = asyncio.Lock()
        self._waiting: dict[int, _Waiting] = {}
        self._ids = itertools.count()
        self._closed = False

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def check_room(self) -> None:
        if len(self._waiting) >= self._capacity:
            raise Busy(self._when_full, code="worker_queue_full")

    async def start(self) -> Process:
        async with self._starting:
            if self._closed:
                raise WorkerLost
            if self._process is None:
                # -P keeps the folder that the server was started in off the import path.
                self._process = await asyncio.create_subprocess_exec(
                    *(sys.executable, "-P", "-m", "feltside.lab.workers.main", self._role),
                    stdin=PIPE,
                    stdout=PIPE,
                    limit=_LONGEST_REPLY,
                    env=os.environ | _ONE_THREAD,
                )
                self._listener = asyncio.create_task(self._listen(self._process))
            return self._process

    async def close(self) -> None:
        async with self._starting:
            self._closed = True
        if self._process:
            with contextlib.suppress(ProcessLookupError):
                self._process.kill()
        if self._listener:
            await self._listener

    async def run(self, task: str, question: object, charge: Charge) -> AsyncGenerator[Reply, None]:
        """A job's progress, then its answer. Leaving early cancels it."""
        process = await self.start()
        self.check_room()
        job = Job(next(self._ids), task, msgspec.Raw(msgspec.json.encode(question)))
        waiting = self._waiting[job.id] = _Waiting(charge)
        try:
            _send(process, job)
            while (reply := await waiting.replies.get()) and reply.kind == "progress":
                yield reply
            if reply is None:
                raise WorkerLost
            if reply.kind == "refused":
                refused = msgspec.json.decode(reply.body, type=Refused)
                raise Refusal(refused.message, code=refused.code)
            if reply.kind != "answer":
                raise RuntimeError(f"The {task} job failed:\n{msgspec.json.decode(reply.body)}")
            yield reply
        finally:
            # It keeps its place, and its charges, until the worker says that it has stopped.
            if job.id in self._waiting:
                _send(process, Cancel(job.id))

    async def _listen(self, process: Process) -> None:
        assert process.stdout
        try:
            while (line := await process.stdout.readline()).endswith(b"\n"):
                reply = msgspec.json.decode(line, type=Reply)
                last = reply.kind != "progress"
                waiting = self._waiting.pop(reply.id) if last else self._waiting[reply.id]
                waiting.replies.put_nowait(reply)
                waiting.charge(reply.cpu_seconds)
        finally:
            self._process = None
            orphans, self._waiting = self._waiting, {}
            for waiting in orphans.values():
                waiting.replies.put_nowait(None)
            if process.stdin:
                process.stdin.close()
        status = await process.wait()
        if not self._closed:
            _log.warning("The %s process ended with status %s.", self._role, status)


def _send(process: Process, message: Job | Cancel) -> None:
    # The buffer is bounded by the worker's capacity. A dead worker is the listener's to report.
    if process.stdin and not process.stdin.is_closing():
        with contextlib.suppress(OSError, RuntimeError):
            process.stdin.write(msgspec.json.encode(message) + b"\n")
