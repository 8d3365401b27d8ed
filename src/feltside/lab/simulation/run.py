"""A whole simulation, shared out among threads.

The rounds are cut into blocks whose size and shoes depend only on the question, so the number of
threads changes nothing but the time.
"""

import secrets
import time
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Final

from feltside.lab.questions import SimulationDone, SimulationProgress, SimulationQuestion
from feltside.lab.simulation.blocks import SimulationTotals, Simulator
from feltside.lab.simulation.figures import Figures

BLOCK_ROUNDS: Final = 500_000
_SECONDS_BETWEEN_REPORTS: Final = 0.1


def simulate(
    question: SimulationQuestion, threads: int
) -> Generator[SimulationProgress | SimulationDone, None, None]:
    """Progress now and then, and the result last. Closing the generator cancels the rest."""
    question.check()
    seed = secrets.randbelow(10**9) if question.seed is None else question.seed
    yield from play_out(Simulator(question, seed), threads)


def play_out(
    simulator: Simulator, threads: int
) -> Generator[SimulationProgress | SimulationDone, None, None]:
    question = simulator.question
    block_rounds = BLOCK_ROUNDS // question.session_rounds * question.session_rounds

    total = simulator.play(0, 0)  # Loads the kernels before the clock starts.
    began = reported = time.perf_counter()
    with ThreadPoolExecutor(threads) as pool:
        starts = iter(range(0, question.rounds, block_rounds))
        running: deque[Future[SimulationTotals]] = deque()
        while True:
            while len(running) < 3 * threads and (start := next(starts, None)) is not None:
                rounds = min(block_rounds, question.rounds - start)
                running.append(pool.submit(simulator.play, start, rounds))
            if not running:
                break
            total.add(running.popleft().result())
            if time.perf_counter() - reported > _SECONDS_BETWEEN_REPORTS:
                reported = time.perf_counter()
                yield Figures(simulator, total).progress()
    seconds = time.perf_counter() - began
    yield SimulationDone(Figures(simulator, total).result(seconds, threads))
