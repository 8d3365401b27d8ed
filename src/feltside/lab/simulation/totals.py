"""Counting what the rounds won, in whole numbers so that no sum depends on its order."""

from dataclasses import dataclass
from math import exp, sqrt
from typing import Final

import numpy as np
from numpy.typing import NDArray

from feltside.lab.jit import U, lean_kernel
from feltside.lab.questions import RoundShare, SessionPoint, SimulationQuestion, SimulationResult
from feltside.lab.simulation.state_machine import MOST_WON, TENTHS

CHECKPOINTS: Final = 50
SAMPLED_SESSIONS: Final = 4_000
"""The percentiles come from the first sessions, so that memory stays flat. Ruin counts them all."""
_PERCENTILES: Final = (5, 25, 50, 75, 95)

Ints = NDArray[np.int64]


def checkpoints(question: SimulationQuestion) -> Ints:
    length = min(question.session_rounds, question.rounds)
    steps = min(length, CHECKPOINTS)
    return np.arange(steps + 1, dtype=np.int64) * length // steps


@lean_kernel
def _count_results(nets: NDArray[np.int16], results: Ints) -> None:
    middle = len(results) // 2
    for net in nets:
        results[U(middle + net)] += 1


@lean_kernel
def _follow_sessions(
    nets: NDArray[np.int16], stops: Ints, bankroll: int, least: int, ruined: Ints, paths: Ints
) -> None:
    """Count the sessions ruined by each stop, and trace as many as `paths` has rows for."""
    for session in range(len(nets) // stops[-1]):
        money = lowest = bankroll
        start = session * stops[-1]
        for stop in range(len(stops)):
            for index in range(start + stops[max(stop - 1, 0)], start + stops[stop]):
                money += nets[U(index)]
                lowest = min(lowest, money)
            ruined[stop] += lowest < least
            if session < len(paths):
                paths[session, stop] = money if lowest >= least else 0


@dataclass
class SimulationTotals:
    results: Ints
    """How many rounds won each amount, in tenths of a unit. The middle one is a push."""
    wagered: int
    sessions: int
    ruined: Ints
    paths: Ints

    @classmethod
    def of(
        cls, question: SimulationQuestion, nets: NDArray[np.int16], wagered: int, sample: bool
    ) -> "SimulationTotals":
        stops = checkpoints(question)
        sessions = len(nets) // int(stops[-1])
        results = np.zeros(2 * MOST_WON * max(question.spread) + 1, dtype=np.int64)
        ruined = np.zeros_like(stops)
        paths = np.zeros((min(sessions, SAMPLED_SESSIONS) * sample, len(stops)), dtype=np.int64)
        _count_results(nets, results)
        least = TENTHS * min(question.spread)
        _follow_sessions(nets, stops, TENTHS * question.bankroll, least, ruined, paths)
        return cls(results, wagered, sessions, ruined, paths)

    def add(self, later: "SimulationTotals") -> None:
        self.results += later.results
        self.wagered += later.wagered
        self.sessions += later.sessions
        self.ruined += later.ruined
        if len(later.paths):
            self.paths = np.concatenate([self.paths, later.paths])[:SAMPLED_SESSIONS]

    @property
    def rounds(self) -> int:
        return int(self.results.sum())

    def _counts(self) -> dict[int, int]:
        middle = len(self.results) // 2
        return {int(at) - middle: int(self.results[at]) for at in np.flatnonzero(self.results)}

    def mean_and_deviation(self) -> tuple[float, float]:
        """Of one round, in units."""
        counts, rounds = self._counts().items(), self.rounds
        total = sum(net * count for net, count in counts)
        squares = sum(net * net * count for net, count in counts)
        variance = (rounds * squares - total * total) / (rounds * max(rounds - 1, 1))
        return total / rounds / TENTHS, sqrt(variance) / TENTHS

    def edge_and_error_pct(self) -> tuple[float, float]:
        mean, deviation = self.mean_and_deviation()
        average_bet = self.wagered / self.rounds
        return -100 * mean / average_bet, 100 * deviation / sqrt(self.rounds) / average_bet

    def result(
        self, question: SimulationQuestion, seed: int, seconds: float, threads: int
    ) -> SimulationResult:
        mean, deviation = self.mean_and_deviation()
        edge, error = self.edge_and_error_pct()
        rounds = self.rounds
        shares = [RoundShare(net / TENTHS, 100 * n / rounds) for net, n in self._counts().items()]
        spans = (np.percentile(self.paths, _PERCENTILES, axis=0).T / TENTHS).round(2).tolist()
        stops, ruined = checkpoints(question).tolist(), self.ruined.tolist()
        curve = [
            SessionPoint(stop, 100 * lost / self.sessions, tuple(span))
            for stop, lost, span in zip(stops, ruined, spans, strict=True)
        ]
        return SimulationResult(
            rounds=rounds,
            seed=seed,
            house_edge_pct=edge,
            standard_error_pct=error,
            sd_per_round=deviation,
            average_bet=self.wagered / rounds,
            units_per_100_rounds=100 * mean,
            win_pct=sum((share.pct for share in shares if share.net > 0), 0.0),
            push_pct=sum((share.pct for share in shares if share.net == 0), 0.0),
            loss_pct=sum((share.pct for share in shares if share.net < 0), 0.0),
            results=tuple(shares),
            bankroll=question.bankroll,
            session_rounds=stops[-1],
            sessions=self.sessions,
            risk_of_ruin_pct=curve[-1].ruined_pct,
            lifetime_risk_of_ruin_pct=100 * _lifetime_ruin(mean, deviation, question.bankroll),
            session_curve=tuple(curve),
            seconds=seconds,
            threads=threads,
        )


def _lifetime_ruin(mean: float, deviation: float, bankroll: int) -> float:
    """The chance that a random walk with this drift ever falls by the bankroll."""
    if mean <= 0:
        return 1.0
    return exp(-2 * mean * bankroll / deviation**2) if deviation else 0.0
