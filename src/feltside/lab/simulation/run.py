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

import numpy as np
from numpy.typing import NDArray

from feltside.blackjack.rules.counting import full_shoe
from feltside.lab.questions import SimulationDone, SimulationProgress, SimulationQuestion
from feltside.lab.simulation.kernels import new_shoes, play_rounds
from feltside.lab.simulation.state_machine import EVEN_COUNT, compile_rules
from feltside.lab.simulation.totals import SAMPLED_SESSIONS, SimulationTotals

BLOCK_ROUNDS: Final = 500_000
_SECONDS_BETWEEN_REPORTS: Final = 0.1


def bet_table(question: SimulationQuestion) -> NDArray[np.uint8]:
    """The bet for each number of cards dealt and each running count."""
    left = 52 * question.rules.decks - np.arange(question.rules.cut)[:, np.newaxis]
    true_count = np.arange(-EVEN_COUNT, EVEN_COUNT) * 52 // left
    spread = np.array(question.spread, dtype=np.uint8)
    bets: NDArray[np.uint8] = spread[np.clip(true_count - 1, 0, len(spread) - 1)]
    return bets.ravel()


def simulate(
    question: SimulationQuestion, threads: int
) -> Generator[SimulationProgress | SimulationDone, None, None]:
    """Progress now and then, and the result last. Closing the generator cancels the rest."""
    question.check()
    rules = question.rules
    seed = secrets.randbelow(10**9) if question.seed is None else question.seed
    machine, bets = compile_rules(rules), bet_table(question)
    block_rounds = BLOCK_ROUNDS // question.session_rounds * question.session_rounds

    def play_block(first_round: int, rounds: int) -> SimulationTotals:
        shoes = new_shoes(full_shoe(rules.decks), rules.cut)
        nets = np.empty(rounds, dtype=np.int16)
        # A shoe lasts at least one round, so no two blocks share a shoe's number.
        wagered = play_rounds(machine, shoes, bets, seed, first_round, nets)
        sample = first_round < SAMPLED_SESSIONS * question.session_rounds
        return SimulationTotals.of(question, nets, wagered, sample)

    total = play_block(0, 0)  # Loads the kernels before the clock starts.
    began = reported = time.perf_counter()
    with ThreadPoolExecutor(threads) as pool:
        starts = iter(range(0, question.rounds, block_rounds))
        running: deque[Future[SimulationTotals]] = deque()
        while True:
            while len(running) < 3 * threads and (start := next(starts, None)) is not None:
                rounds = min(block_rounds, question.rounds - start)
                running.append(pool.submit(play_block, start, rounds))
            if not running:
                break
            total.add(running.popleft().result())
            if time.perf_counter() - reported > _SECONDS_BETWEEN_REPORTS:
                reported = time.perf_counter()
                yield SimulationProgress(total.rounds, question.rounds, *total.edge_and_error_pct())
    yield SimulationDone(total.result(question, seed, time.perf_counter() - began, threads))
