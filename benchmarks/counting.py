"""Measures the counting lab, and prints its table in docs/benchmarks/counting.md.

python -m benchmarks.counting
"""

import json
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

import feltside
from feltside.blackjack.counting.systems import TAGS
from feltside.lab.counting.plans import PLAN_ROUNDS
from feltside.lab.exact.chart import strategy_chart
from tests.support.server import Server, accepted

TURNS = 5
JUDGED_ROUNDS = 150_000_000
FIRST_PLAN_ROUNDS = 5_000_000
"""The page waits for as many before it shows a plan."""
MOST_WORK = feltside.Rules(
    decks=8,
    penetration=0.9,
    dealer_hits_soft_17=True,
    resplit_aces=True,
    hit_split_aces=True,
    early_surrender="any",
)

Row = tuple[str, str, str]


def indices_seconds(rules: feltside.Rules, system: str) -> float:
    """CPU time, with the chart worked out afresh."""
    strategy_chart.cache_clear()
    began = time.process_time()
    feltside.indices(rules, system)
    return time.process_time() - began


def indices_rows() -> Iterator[Row]:
    feltside.indices()
    usual = median(indices_seconds(feltside.Rules(), "hi-lo") for _ in range(TURNS))
    hard = partial(indices_seconds, MOST_WORK)
    worst = max(median(hard(system) for _ in range(3)) for system in TAGS)
    yield "Every index: Hi-Lo, default rules", f"{usual:.2f} s", "1 s"
    yield "Every index: the slowest system and rules", f"{worst:.2f} s", "1 s"


def wins_row() -> Row:
    """The same shoes each time, so that the differences are sharper than the figures."""
    every = feltside.indices()
    wins = (
        feltside.simulate(indices=rows, spread=(1, 2, 4, 8), rounds=JUDGED_ROUNDS, seed=3)
        for rows in ((), feltside.ILLUSTRIOUS_18, every[:18], every)
    )
    figures = "; ".join(f"{result.units_per_100_rounds:.2f}" for result in wins)
    return "Units won in 100 rounds: no indices; Illustrious 18; our best 18; all ours", figures, ""


def plan_seconds(server: Server) -> tuple[float, float, float]:
    """By the clock, with the page's requests: to a first plan, to the last, and for an edit."""
    began, first = time.perf_counter(), 0.0
    accepted(server.http.get("/api/analysis/limits"))
    plays = accepted(server.http.post("/api/analysis/indices", json={}))["indices"][:18]
    question = {"strategy": {"indices": plays}, "rounds": PLAN_ROUNDS}
    with server.http.stream("POST", "/api/analysis/simulate", json=question) as answer:
        for update in map(json.loads, answer.iter_lines()):
            found = update.get("result", update)
            if not first and found["rounds"] >= FIRST_PLAN_ROUNDS:
                accepted(server.http.post("/api/analysis/plan", json={"counts": found["counts"]}))
                first = time.perf_counter() - began
    last = time.perf_counter()
    edited = {"counts": found["counts"], "bets": [{"count": 1, "bet": 1_000}]}
    accepted(server.http.post("/api/analysis/plan", json=edited))
    return first, last - began, time.perf_counter() - last


def plan_rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        # Whoever opens the lab has had an answer from the coach's process, and none from the other.
        accepted(server.http.post("/api/analysis/edge", json={}))
        cold, _, _ = plan_seconds(server)
        turns = [plan_seconds(server) for _ in range(3)]
    first, last, edit = map(median, zip(*turns, strict=True))
    yield "A first plan", f"{first:.1f} s; {cold:.1f} s if the simulator must start", "5 s"
    yield f"The finished plan, of {PLAN_ROUNDS // 10**6} million rounds", f"{last:.1f} s", ""
    yield "The figures for an edited bet", f"{1e3 * edit:.0f} ms", ""


def main() -> None:
    rows = [*indices_rows(), wins_row(), *plan_rows()]
    for row in [("what", "measured", "target"), ("---", "---", "---"), *rows]:
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()
