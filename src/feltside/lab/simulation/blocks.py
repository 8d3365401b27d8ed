"""One block of rounds: shoe after shoe, tallied by count and result, and cut into sessions."""

from dataclasses import dataclass
from typing import Final

import numpy as np
from numpy.typing import NDArray

from feltside.lab.jit import U, lean_kernel
from feltside.lab.questions import SimulationQuestion
from feltside.lab.simulation.continuous import play_new_shoes
from feltside.lab.simulation.game import MOST_WON, TENTHS, game_for
from feltside.lab.simulation.lanes import LANES, new_marks, play_in_lanes
from feltside.lab.simulation.rounds import Cells, play_in_turn
from feltside.lab.simulation.shoes import MOST_ROUNDS, SHOE, shoe_key
from feltside.lab.simulation.steps import steps_for

CHECKPOINTS: Final = 50
SAMPLED_SESSIONS: Final = 4_000
"""The percentiles come from the first sessions, so that memory stays flat. Ruin counts them all."""

Ints = NDArray[np.int64]


@dataclass
class SimulationTotals:
    """In whole numbers, so that no sum depends on its order."""

    cells: Ints
    """How many rounds fell in each."""
    products: Ints
    sessions: int
    ruined: Ints
    """By checkpoint."""
    paths: Ints
    """Some sessions' bankrolls, by checkpoint."""

    def add(self, later: "SimulationTotals") -> None:
        self.cells += later.cells
        self.products += later.products
        self.sessions += later.sessions
        self.ruined += later.ruined
        if len(later.paths):
            self.paths = np.concatenate([self.paths, later.paths])[:SAMPLED_SESSIONS]


class Simulator:
    """All that a question's blocks share. Threads only read it."""

    def __init__(self, question: SimulationQuestion, seed: int) -> None:
        self.question, self.seed, self.game = question, seed, game_for(question)
        self.steps = steps_for(self.game)
        self.counts = range(self.game.lowest_count, self.game.lowest_count + self.game.rows)
        self.bets = np.array([question.ramp.step_at(count).bet for count in self.counts])
        self.won = np.outer(self.bets, [*range(-MOST_WON, MOST_WON + 1), 0]).astype(np.int64)
        """By cell, in tenths of a unit."""
        length = min(question.session_rounds, question.rounds)
        steps = min(length, CHECKPOINTS)
        self.checkpoints = np.arange(steps + 1, dtype=np.int64) * length // steps

    def play(self, first_round: int, rounds: int) -> SimulationTotals:
        return self.tally(*self.deal(first_round, rounds), first_round)

    def deal(self, first_round: int, rounds: int) -> tuple[Cells, Ints]:
        """Each round's cell, and the products for two boxes."""
        # A shoe lasts at least one round, so no two blocks share a shoe's number.
        shoes, key = np.zeros(LANES, SHOE), shoe_key(self.seed, first_round)
        cells = np.empty(rounds + LANES * MOST_ROUNDS, np.uint32)
        products = np.zeros(len(self.counts), np.int64)
        if self.steps and self.question.rules.continuous_shuffle:
            play_new_shoes(self.game, self.steps, shoes[0], key, cells[:rounds])
        elif self.steps:
            play_in_lanes(self.game, self.steps, shoes, key, new_marks(), cells, rounds)
        else:
            play_in_turn(self.game, shoes[0], key, cells[:rounds], products)
        return cells[:rounds], products

    def tally(self, cells: Cells, products: Ints, first_round: int) -> SimulationTotals:
        question, stops = self.question, self.checkpoints
        sessions = len(cells) // int(stops[-1])
        traced = min(sessions, max(SAMPLED_SESSIONS - first_round // question.session_rounds, 0))
        paths = np.zeros((traced, len(stops)), np.int64)
        tally = SimulationTotals(
            np.zeros(self.won.shape, np.int64), products, sessions, 0 * stops, paths
        )
        money = TENTHS * question.bankroll, TENTHS * question.least_stake
        _follow(cells, self.won.ravel(), stops, *money, tally.cells.ravel(), tally.ruined, paths)
        return tally


@lean_kernel
def _follow(
    cells: Cells,
    won: Ints,
    stops: Ints,
    bankroll: int,
    least: int,
    tally: Ints,
    ruined: Ints,
    paths: Ints,
) -> None:
    """Tally the cells, count the sessions ruined by each stop, and trace some in `paths`."""
    sessions = len(cells) // stops[-1]
    for session in range(sessions):
        money = lowest = bankroll
        start = session * stops[-1]
        for stop in range(len(stops)):
            for index in range(start + stops[max(stop - 1, 0)], start + stops[stop]):
                cell = cells[U(index)]
                tally[cell] += 1
                money += won[cell]
                lowest = min(lowest, money)
            ruined[stop] += lowest < least
            if session < len(paths):
                paths[session, stop] = money if lowest >= least else 0
    for index in range(sessions * stops[-1], len(cells)):
        tally[cells[index]] += 1
