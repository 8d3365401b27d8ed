"""The process that does the server's arithmetic: ``python -m feltside.lab.workers.main ROLE``.

It takes jobs in turn from standard input, and leaves the moment that closes, which is also how it
learns that the server was killed.
"""

import contextlib
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from queue import SimpleQueue
from typing import Any, BinaryIO

import msgspec

from feltside.lab.cores import usable_cores
from feltside.lab.questions import (
    HouseEdge,
    OddsQuestion,
    RulesQuestion,
    SimulationProgress,
    SimulationQuestion,
)
from feltside.lab.workers import jobs
from feltside.refusal import Refusal

Answers = Callable[[bytes], Iterator[object]]
"""Any progress, then the answer. None sends the job to the back of the queue for a while."""


def _once(task: jobs.Task[Any, Any], function: Callable[[Any], object]) -> tuple[str, Answers]:
    def answers(question: bytes) -> Iterator[object]:
        yield function(msgspec.json.decode(question, type=task.question))

    return task.name, answers


def _in_steps(
    task: jobs.Task[Any, Any], steps: Callable[[Any], Iterator[object]]
) -> tuple[str, Answers]:
    return task.name, lambda question: steps(msgspec.json.decode(question, type=task.question))


def _coach() -> dict[str, Answers]:
    from feltside.lab.coach.advice import advise
    from feltside.lab.coach.bets import check_and_advise_bet
    from feltside.lab.coach.drills import drill_on, new_drill
    from feltside.lab.coach.grading import grade_rounds
    from feltside.lab.counting.indices import indices_in_steps
    from feltside.lab.counting.removal import removal_in_steps
    from feltside.lab.exact.chart import strategy_chart
    from feltside.lab.exact.fresh_shoe import house_edge
    from feltside.lab.exact.odds import odds
    from feltside.lab.school.hands import ask_hand
    from feltside.lab.school.setting import set_exercise, set_test

    # Between them, these load or compile every kernel.
    strategy_chart(RulesQuestion().rules)
    odds(OddsQuestion(("8", "8"), "T"))
    return dict(
        [
            _once(jobs.EDGE, lambda asked: HouseEdge(100 * house_edge(asked.rules))),
            _once(jobs.CHART, lambda asked: strategy_chart(asked.rules)),
            _once(jobs.ODDS, odds),
            _in_steps(jobs.REMOVAL, removal_in_steps),
            _in_steps(jobs.INDICES, indices_in_steps),
            _once(jobs.ADVICE, advise),
            _once(jobs.NEW_DRILL, new_drill),
            _once(jobs.DRILL_ON, drill_on),
            _once(jobs.BET_ADVICE, check_and_advise_bet),
            _once(jobs.GRADE, lambda asked: grade_rounds(asked.rounds, asked.strategy)),
            _once(jobs.EXERCISE, set_exercise),
            _once(jobs.HAND_EXERCISE, ask_hand),
            _once(jobs.LESSON_TEST, set_test),
        ]
    )


def _simulator() -> dict[str, Answers]:
    from feltside.lab.simulation.run import simulate

    def answers(question: bytes) -> Iterator[object]:
        threads = max(1, usable_cores() - 1)  # The tables keep a core.
        return simulate(msgspec.json.decode(question, type=SimulationQuestion), threads)

    list(simulate(SimulationQuestion(rounds=1), threads=1))
    return {jobs.SIMULATE.name: answers}


class _Inbox:
    def __init__(self) -> None:
        self.jobs: SimpleQueue[jobs.Job] = SimpleQueue()
        self.wanted: set[int] = set()

    def read(self, pipe: BinaryIO) -> None:
        decoder = msgspec.json.Decoder(jobs.Job | jobs.Cancel)
        try:
            for message in map(decoder.decode, pipe):
                if isinstance(message, jobs.Job):
                    self.wanted.add(message.id)
                    self.jobs.put(message)
                else:
                    self.wanted.discard(message.id)
        finally:
            os._exit(0)  # Even in the middle of a kernel or a compilation.


def _work_on(job: jobs.Job, answers: Answers, inbox: _Inbox) -> Iterator[tuple[Any, object]]:
    try:
        if job.id in inbox.wanted:
            for answer in answers(bytes(job.question)):
                if not isinstance(answer, SimulationProgress | None):
                    yield "answer", answer
                    return
                if job.id not in inbox.wanted:
                    break
                yield "progress", answer
        yield "cancelled", None
    except Refusal as refusal:
        yield "refused", jobs.Refused(refusal.code, str(refusal))
    except Exception:
        yield "crashed", traceback.format_exc()
    finally:
        inbox.wanted.discard(job.id)


def _give_way(niceness: int) -> None:
    if sys.platform == "win32":
        import ctypes

        below_normal, this_process = 0x4000, ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, below_normal)
    else:
        with contextlib.suppress(OSError):
            os.nice(niceness)


def main(role: str) -> None:
    # These reach the whole process group, and are the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    # A player waits for the coach, so it gives way less.
    prepare, niceness = {"coach": (_coach, 5), "simulator": (_simulator, 10)}[role]
    _give_way(niceness)
    # The pipes get handles of their own: a stray print must not reach the server, and on Windows
    # a library cannot load while a thread is reading standard input.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.stdout = sys.stderr
    inbox = _Inbox()
    threading.Thread(target=inbox.read, args=(requests,), daemon=True).start()
    tasks = prepare()
    paused: dict[int, Iterator[tuple[Any, object]]] = {}
    while True:
        job = inbox.jobs.get()
        work = paused.pop(job.id, None) or _work_on(job, tasks[job.task], inbox)
        clock = time.process_time()
        for kind, body in work:
            clock, before = time.process_time(), clock
            reply = jobs.Reply(job.id, kind, msgspec.Raw(msgspec.json.encode(body)), clock - before)
            try:
                replies.write(msgspec.json.encode(reply) + b"\n")
                replies.flush()
            except OSError:
                os._exit(0)
            if kind == "progress" and body is None:
                paused[job.id] = work
                inbox.jobs.put(job)
                break


if __name__ == "__main__":
    main(sys.argv[1])
