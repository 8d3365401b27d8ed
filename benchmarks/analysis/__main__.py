"""Measures the odds and the simulator, and prints the table in docs/benchmarks/analysis.md.

    python -m benchmarks.analysis [--npm FOLDER]

FOLDER is where `npm install --prefix FOLDER @blackjacktrainer/blackjack-simulator` was run.
Figures for one core are CPU time. Rivals take turns, so that a busy spell slows them alike.
"""

import argparse
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
import psutil

import feltside
from benchmarks.analysis.plain_loop import chart_letters, index_arguments, plain_loop
from feltside.blackjack.counting.indices import ILLUSTRIOUS_18
from feltside.blackjack.counting.strategy import Strategy
from feltside.blackjack.rules.house_rules import Rules
from feltside.lab.composition import VALUE_RANKS, count_cards
from feltside.lab.exact.fresh_shoe import house_edge
from feltside.lab.exact.odds import odds
from feltside.lab.questions import OddsQuestion, SimulationDone, SimulationQuestion
from feltside.lab.simulation.blocks import Simulator
from feltside.lab.simulation.choices import choice_table
from feltside.lab.simulation.run import play_out, simulate

HERE = Path(__file__).parent
TURNS = 15
ROUNDS = 30_000_000
PLAIN_ROUNDS = 10_000_000
SPREAD = (1, 2, 4, 8)
RARE_RULES = Rules(early_surrender="any", hit_split_aces=True, charlie=6, blackjack_pays="7:5")

Row = tuple[str, str, str]
Rate = Callable[[], float]
"""Runs something, and returns its millions of rounds a second."""


def cpu_seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def ours(rounds: int = ROUNDS, **details: Any) -> float:
    """Building the question's tables has a row of its own."""
    simulator = Simulator(SimulationQuestion(rounds=rounds, **details), seed=1)
    return rounds / cpu_seconds(lambda: list(play_out(simulator, threads=1))) / 1e6


def ours_by_the_clock(threads: int) -> float:
    *_, done = simulate(SimulationQuestion(rounds=ROUNDS * threads, seed=1), threads)
    assert isinstance(done, SimulationDone)
    return done.result.rounds / done.result.seconds / 1e6


def plain_numba() -> float:
    chart = np.frombuffer(chart_letters().encode(), np.uint8)
    return PLAIN_ROUNDS / cpu_seconds(lambda: plain_loop(PLAIN_ROUNDS, chart)) / 1e6


def plain_c(program: Path, expected: tuple[float, float], *indices: str) -> float:
    output = subprocess.check_output([program, str(PLAIN_ROUNDS), chart_letters(), *indices])
    result, seconds = map(float, output.split())
    assert expected[0] < result < expected[1], f"{program.name} plays another game: {result}."
    return PLAIN_ROUNDS / seconds / 1e6


def npm_simulator(folder: str) -> float:
    return float(subprocess.check_output(["node", str(HERE / "npm_simulator.cjs"), folder]))


def simulation_rows(scratch: Path, npm: str | None) -> Iterator[Row]:
    counter: dict[str, Any] = {"spread": SPREAD, "strategy": Strategy(indices=ILLUSTRIOUS_18)}
    every_index = Strategy(indices=tuple(feltside.indices()))
    rates: dict[str, Rate] = {"flat": ours, "numba": plain_numba}
    if compiler := shutil.which("cc"):
        for name in ("plain", "counting"):
            paths = scratch / name, HERE / f"{name}.c"
            subprocess.run([compiler, "-O3", "-march=native", "-o", *paths], check=True)
        rates["c"] = partial(plain_c, scratch / "plain", (0.3, 0.55))
        rates["counting c"] = partial(plain_c, scratch / "counting", (0.5, 1.1), *index_arguments())
    rates |= {
        "counting": partial(ours, **counter),
        "every index": partial(ours, spread=SPREAD, strategy=every_index),
        "rare": partial(ours, rules=RARE_RULES),
        "shuffler": partial(ours, PLAIN_ROUNDS, rules=Rules(continuous_shuffle=True)),
        "full table": partial(ours, PLAIN_ROUNDS // 10, other_players=6, **counter),
        "one": partial(ours_by_the_clock, 1),
        "two": partial(ours_by_the_clock, 2),
    }
    _warm_up, *turns = [{name: rate() for name, rate in rates.items()} for _ in range(TURNS + 1)]

    def rate(name: str) -> str:
        return f"{median(turn[name] for turn in turns):.1f} million rounds/s"

    def ratio(name: str, other: str) -> str:
        return f"{median(turn[name] / turn[other] for turn in turns):.2f}×"

    def beside(name: str, other: str) -> str:
        return f"{rate(name)}; {ratio(name, other)} plain C" if other in rates else rate(name)

    yield "Flat bets, default rules", beside("flat", "c"), "2× plain C, aiming at 3×"
    yield "Flat bets, rare rules", beside("rare", "c"), "2× plain C"
    yield "Flat bets, continuous shuffler", beside("shuffler", "c"), "2× plain C"
    yield "Hi-Lo, a spread and the Illustrious 18", beside("counting", "counting c"), "1.5× plain C"
    all_of_them = f"The same with all {len(every_index.indices)} indices"
    yield all_of_them, beside("every index", "counting c"), "1.5× plain C"
    yield "The Illustrious 18 beside six other players", rate("full table"), ""
    if "c" in rates:
        yield "A plain C loop, flat", rate("c"), ""
        yield "A plain C loop, counting", rate("counting c"), ""
    yield "A plain Numba loop, flat", f"{rate('numba')}; ours is {ratio('flat', 'numba')}", ""
    yield "Two threads, by the clock", f"{rate('two')}; {ratio('two', 'one')} one thread", "1.8×"
    theirs = f"{npm_simulator(npm):.2f} million rounds/s" if npm else "not run: give --npm"
    yield "`@blackjacktrainer/blackjack-simulator`, the same spread", theirs, ""


def preparing_row() -> Row:
    def milliseconds(strategy: Strategy) -> float:
        question = SimulationQuestion(strategy=strategy)
        choice_table.cache_clear()
        return 1e3 * cpu_seconds(lambda: Simulator(question, seed=1))

    every_index = Strategy(indices=tuple(feltside.indices()))
    plain, most = (median(map(milliseconds, [each] * 5)) for each in (Strategy(), every_index))
    return "Building a simulation's tables", f"{plain:.0f} ms; {most:.0f} ms with all indices", ""


def edge_row() -> Row:
    def milliseconds(rules: Rules) -> float:
        return 1e3 * median(cpu_seconds(lambda: house_edge(rules)) for _ in range(TURNS))

    most_work = Rules(decks=8, dealer_hits_soft_17=True, resplit_aces=True)
    figures = f"{milliseconds(Rules()):.0f} ms; {milliseconds(most_work):.0f} ms"
    return "House edge of a whole shoe", f"{figures} with 8 decks, H17, resplit aces", "100 ms"


def hand_row() -> Row:
    """Every first hand against every upcard, from a full shoe and from one partly dealt."""
    rules, dice = Rules(decks=8, dealer_hits_soft_17=True, resplit_aces=True), random.Random(1)
    hands = [(a, b) for index, a in enumerate(VALUE_RANKS) for b in VALUE_RANKS[index:]]
    times = []
    for hand, upcard in ((hand, upcard) for hand in hands for upcard in VALUE_RANKS):
        rest = list("A23456789TTTT" * 4 * rules.decks)
        for card in (*hand, upcard):
            rest.remove(card)
        for left in (rest, dice.sample(rest, dice.randrange(52, len(rest)))):
            ask = partial(odds, OddsQuestion(hand, upcard, rules, count_cards(left)))
            times.append(1e3 * median(cpu_seconds(ask) for _ in range(3)))
    figures = f"median {median(times):.2f} ms, worst {max(times):.1f} ms"
    return "Every action of one hand", figures, "median 0.5 ms, worst 10 ms"


def peak_megabytes(rounds: int) -> float:
    command = [sys.executable, "-m", "feltside", "simulate", "--json", "--rounds", str(rounds)]
    process, peak = psutil.Popen(command, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, process.memory_info().rss)
        time.sleep(0.02)
    assert process.returncode == 0
    return peak / 1e6


def memory_row() -> Row:
    figures = f"{peak_megabytes(10**9):.0f} MB; {peak_megabytes(10**8):.0f} MB for a tenth as many"
    return "Memory, a billion rounds", figures, "under 400 MB, flat"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--npm", metavar="FOLDER")
    npm = parser.parse_args().npm
    with tempfile.TemporaryDirectory() as scratch:
        rows = [*simulation_rows(Path(scratch), npm), preparing_row()]
    rows += edge_row(), hand_row(), memory_row()
    for row in [("what", "measured", "target"), ("---", "---", "---"), *rows]:
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()
