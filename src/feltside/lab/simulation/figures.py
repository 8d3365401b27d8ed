"""What a tally says, and how far it can be trusted."""

from collections.abc import Iterator
from math import exp, sqrt
from typing import Final

import numpy as np

from feltside.lab.questions import (
    Caution,
    CountResult,
    RoundShare,
    SessionPoint,
    SimulationProgress,
    SimulationResult,
)
from feltside.lab.simulation.blocks import SimulationTotals, Simulator
from feltside.lab.simulation.game import MOST_WON, SAT_OUT, TENTHS

_PERCENTILES: Final = (5, 25, 50, 75, 95)
_RESULTS: Final = np.arange(-MOST_WON, MOST_WON + 1) / TENTHS
_ENOUGH_ROUNDS: Final = 1_000
"""With fewer, the standard error is itself a guess."""
_ENOUGH_SESSIONS: Final = 100
_LARGEST_ERROR_PCT: Final = 0.25
_WIDEST_RISK_PCT: Final = 10


class Figures:
    def __init__(self, simulator: Simulator, tally: SimulationTotals) -> None:
        self.simulator, self.tally = simulator, tally
        self.boxes = simulator.game.boxes[: len(simulator.counts)].astype(np.int64)
        self.results = tally.cells[:, :SAT_OUT]
        self.played = self.results.sum(axis=1)
        self.rounds = int(tally.cells.sum())
        # For each count, per unit of its bet.
        self.sums = (self.results * _RESULTS).sum(axis=1)
        self.squares = (self.results * _RESULTS**2).sum(axis=1)

        bets = simulator.bets.astype(np.float64)
        self.wagered = float((self.played * self.boxes * bets).sum())
        self.mean = float((self.sums * bets).sum()) / self.rounds
        spread = float((self.squares * bets**2).sum()) - self.rounds * self.mean**2
        self.deviation = sqrt(max(spread, 0) / (self.rounds - 1)) if self.rounds > 1 else 0.0
        self.error = self.deviation / sqrt(self.rounds)
        pct = 100 * self.rounds / self.wagered if self.wagered else 0.0
        self.edge_pct, self.error_pct = -self.mean * pct, self.error * pct

    def progress(self) -> SimulationProgress:
        asked = self.simulator.question.rounds
        return SimulationProgress(self.rounds, asked, self.edge_pct, self.error_pct, self.counts())

    def counts(self) -> tuple[CountResult, ...]:
        return tuple(map(self._count, np.flatnonzero(self.tally.cells.any(axis=1)).tolist()))

    def _count(self, row: int) -> CountResult:
        played, boxes = int(self.played[row]), int(self.boxes[row])
        rounds, trials = played + int(self.tally.cells[row, SAT_OUT]), max(played, 1)
        mean = float(self.sums[row]) / trials / boxes
        of_a_round = max(float(self.squares[row]) / trials - (boxes * mean) ** 2, 0)
        covariance = int(self.tally.products[row]) / TENTHS**2 / trials - mean**2
        error_pct = 100 * sqrt(of_a_round / trials) / boxes
        return CountResult(
            count=self.simulator.counts[row],
            rounds=rounds,
            frequency_pct=100 * rounds / self.rounds,
            played=played,
            edge_pct=100 * mean,
            standard_error_pct=error_pct,
            variance=of_a_round if boxes == 1 else of_a_round / 2 - covariance,
            covariance=covariance if boxes == 2 and played else None,
            too_few=played < _ENOUGH_ROUNDS or error_pct > _LARGEST_ERROR_PCT,
        )

    def result(self, seconds: float, threads: int) -> SimulationResult:
        simulator, tally, played = self.simulator, self.tally, int(self.played.sum())
        met = self.results > 0
        nets, which = np.unique(simulator.won[:, :SAT_OUT][met], return_inverse=True)
        pcts = 100 * np.bincount(which, self.results[met]) / max(played, 1)
        spans = (np.percentile(tally.paths, _PERCENTILES, axis=0).T / TENTHS).round(2).tolist()
        stops, ruined = simulator.checkpoints.tolist(), tally.ruined.tolist()
        curve = [
            SessionPoint(stop, 100 * lost / tally.sessions, tuple(span))
            for stop, lost, span in zip(stops, ruined, spans, strict=True)
        ]
        return SimulationResult(
            rounds=self.rounds,
            seed=simulator.seed,
            house_edge_pct=self.edge_pct,
            standard_error_pct=self.error_pct,
            sd_per_round=self.deviation,
            average_bet=self.wagered / max(played, 1),
            units_per_100_rounds=100 * self.mean,
            win_pct=float(pcts[nets > 0].sum()),
            push_pct=float(pcts[nets == 0].sum()),
            loss_pct=float(pcts[nets < 0].sum()),
            results=tuple(map(RoundShare, (nets / TENTHS).tolist(), pcts.tolist())),
            bankroll=simulator.question.bankroll,
            session_rounds=stops[-1],
            sessions=tally.sessions,
            risk_of_ruin_pct=curve[-1].ruined_pct,
            # Nobody who is ruined within a session is spared by playing on.
            lifetime_risk_of_ruin_pct=max(self._lifetime_pct(self.mean), curve[-1].ruined_pct),
            session_curve=tuple(curve),
            seconds=seconds,
            threads=threads,
            rounds_played=played,
            counts=self.counts(),
            cautions=tuple(self._cautions(played)),
        )

    def _lifetime_pct(self, mean: float) -> float:
        """The chance that a random walk with this drift ever falls by the bankroll."""
        if not self.deviation:
            return 100.0 if mean < 0 else 0.0
        return 100 * exp(-2 * max(mean, 0) * self.simulator.question.bankroll / self.deviation**2)

    def _cautions(self, played: int) -> Iterator[Caution]:
        edge_unknown = played < _ENOUGH_ROUNDS or self.error_pct > _LARGEST_ERROR_PCT
        if not played:
            yield Caution("house_edge_pct", "Every round was sat out, so there is no edge to tell.")
        elif edge_unknown:
            yield Caution("house_edge_pct", "Too few rounds were played to tell the edge.")
        elif abs(self.mean) < 2 * self.error:
            yield Caution("house_edge_pct", "Too few rounds were played to tell who is ahead.")
        if (sessions := self.tally.sessions) < _ENOUGH_SESSIONS:
            needed = _ENOUGH_SESSIONS * self.simulator.question.session_rounds
            yield Caution(
                "risk_of_ruin_pct",
                f"{'One session is' if sessions == 1 else f'{sessions} sessions are'} too few to "
                f"tell a session's risk. Play {needed:,} rounds or more.",
            )
        low, high = (self._lifetime_pct(self.mean + errors * self.error) for errors in (2, -2))
        if edge_unknown:
            low, high = 0, 100
        if high - low > _WIDEST_RISK_PCT:
            yield Caution(
                "lifetime_risk_of_ruin_pct",
                "Too few rounds were played to tell the risk of never stopping: it may be "
                f"anywhere from {low:.0f}% to {high:.0f}%.",
            )
