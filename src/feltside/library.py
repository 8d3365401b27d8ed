"""The lab as Python functions. `feltside` offers each of them: see docs/library.md.

Arguments that make no sense raise `Refusal`. The first call of a process loads NumPy and Numba.
"""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Final, TypeVar

import msgspec

from feltside.blackjack.counting.indices import ILLUSTRIOUS_18 as ILLUSTRIOUS_18
from feltside.blackjack.counting.indices import IndexRow
from feltside.blackjack.counting.strategy import Ramp, Strategy
from feltside.blackjack.counting.strategy import RampStep as RampStep
from feltside.blackjack.counting.systems import Count
from feltside.blackjack.rules.house_rules import Rules
from feltside.decoding import convert
from feltside.lab.composition import read_rank, shoe_without
from feltside.lab.cores import usable_cores
from feltside.lab.counting import index_file
from feltside.lab.counting.planner import make_plan
from feltside.lab.counting.plans import (
    PLAN_ROUNDS,
    PLAN_SEED,
    OwnBet,
    Plan,
    PlanQuestion,
    PlanStakes,
)
from feltside.lab.counting.questions import IndicesQuestion, Removal, RemovalQuestion
from feltside.lab.counting.words import read_system
from feltside.lab.questions import (
    Odds,
    OddsQuestion,
    SimulationDone,
    SimulationQuestion,
    SimulationResult,
    StrategyChart,
)
from feltside.lab.side_bets import SideBet, SideBetOdds, SideBetQuestion, side_bet_odds
from feltside.refusal import Refusal

Counting = Count | str | Sequence[float]
"""A system's name, its ten tags, or a `Count`, which can also say how decks are judged."""

_Checked = TypeVar("_Checked")
_RULES: Final = Rules()
_STAKES: Final = PlanStakes()


def edge(rules: Rules = _RULES) -> float:
    """The exact house edge in per cent: a fresh shoe, with the best play of every hand."""
    from feltside.lab.exact.fresh_shoe import house_edge

    return 100 * house_edge(_checked(rules, Rules))


def odds(
    hand: Sequence[str],
    upcard: str,
    rules: Rules = _RULES,
    *,
    seen: Sequence[str] = (),
    unseen: Sequence[int] | None = None,
) -> Odds:
    """What each legal play of a hand is worth, per unit bet.

    Cards are ranks: ``["A", "7"]``. `seen` are other cards gone from the shoe. `unseen` gives the
    whole shoe instead, as ten counts: aces, twos to nines, and ten-values.
    """
    from feltside.lab.exact import odds as exact

    if seen and unseen is not None:
        raise Refusal("Give `seen` or `unseen`, not both.", code="seen_and_unseen")
    asked = _checked(OddsQuestion(tuple(hand), upcard, rules))
    if unseen is None:
        gone = (*asked.hand, upcard, *convert(list(seen), list[str]))
        unseen = shoe_without(asked.rules.decks, map(read_rank, gone))
    return exact.odds(_checked(msgspec.structs.replace(asked, unseen=tuple(unseen))))


def chart(rules: Rules = _RULES) -> StrategyChart:
    """Basic strategy for these rules."""
    from feltside.lab.exact.chart import strategy_chart

    return strategy_chart(_checked(rules, Rules))


def removal(rules: Rules = _RULES, system: Counting = "hi-lo") -> Removal:
    """Each card's effect of removal, and the correlations of this system and the named ones."""
    from feltside.lab.counting import removal as effects

    asked = RemovalQuestion(**msgspec.structs.asdict(_count(system)), rules=rules)
    return effects.removal(_checked(asked))


def indices(
    rules: Rules = _RULES, system: Counting = "hi-lo", *, ramp: Ramp | None = None
) -> tuple[IndexRow, ...]:
    """Every index play, most valuable first under the `ramp`, or else under a 1 to 8 spread."""
    from feltside.lab.counting.indices import find_indices

    asked = IndicesQuestion(**msgspec.structs.asdict(_count(system)), rules=rules, ramp=ramp)
    return find_indices(_checked(asked)).indices


def read_indices(path: str | os.PathLike[str]) -> tuple[IndexRow, ...]:
    """The index plays in a CSV file or a workbook."""
    with Path(path).open("rb") as file:
        return index_file.read_indices(
            file.read(index_file.INDEX_LIMITS.workbook_bytes + 1)
        ).indices


def write_indices(path: str | os.PathLike[str], rows: Sequence[IndexRow]) -> None:
    """Save index plays as a CSV file."""
    text = index_file.write_indices([_checked(row, IndexRow) for row in rows])
    Path(path).write_text(text, encoding="utf-8")


def simulate(
    rules: Rules = _RULES,
    system: Counting = "hi-lo",
    *,
    indices: Sequence[IndexRow] = (),
    spread: Sequence[int] = (1,),
    ramp: Ramp | None = None,
    other_players: int = 0,
    bankroll: int = 100,
    session_rounds: int = 1_000,
    rounds: int = 10_000_000,
    seed: int | None = None,
    threads: int | None = None,
) -> SimulationResult:
    """Play basic strategy and any index plays. A seed gives one result on any number of threads.

    `spread` is the units bet at a count of 1 or less, 2, 3 and so on. A `ramp` takes its place, and
    can also sit out and play two hands. `threads` is one for each core unless given.
    """
    from feltside.lab.simulation import run

    if threads is not None and threads < 1:
        raise Refusal("`threads` must be at least 1.", code="out_of_range")
    asked = SimulationQuestion(
        rules=rules,
        rounds=rounds,
        seed=seed,
        spread=tuple(spread),
        bankroll=bankroll,
        session_rounds=session_rounds,
        strategy=Strategy(_count(system), tuple(indices), ramp),
        other_players=other_players,
    )
    updates = run.simulate(_checked(asked), threads or usable_cores())
    return next(each for each in updates if isinstance(each, SimulationDone)).result


def plan(
    rules: Rules = _RULES,
    system: Counting = "hi-lo",
    *,
    indices: Sequence[IndexRow] = (),
    stakes: PlanStakes = _STAKES,
    bets: dict[int, int] | None = None,
    rounds: int = PLAN_ROUNDS,
    seed: int = PLAN_SEED,
    threads: int | None = None,
) -> Plan:
    """What to bet, and what that wins and risks. Amounts are cents.

    `bets` are your own, by the count that each starts at. Without them it finds the best.
    """
    own = tuple(OwnBet(*each) for each in sorted(bets.items())) if bets else None
    asked = PlanQuestion((), _checked(stakes, PlanStakes), own and tuple(map(_checked, own)))
    asked.check()  # Before the wait.
    result = simulate(
        rules,
        system,
        indices=indices,
        ramp=asked.stakes.flat_ramp,
        other_players=asked.stakes.players - 1,
        rounds=rounds,
        seed=seed,
        threads=threads,
    )
    return make_plan(_checked(msgspec.structs.replace(asked, counts=result.counts)))


def side_bet(bet: SideBet, decks: int = 6, pays: Sequence[float] | None = None) -> SideBetOdds:
    """The exact odds of ``"perfect_pairs"`` or ``"21+3"``. `pays` is to 1, best hand first."""
    table = None if pays is None else tuple(pays)
    return side_bet_odds(_checked(SideBetQuestion(bet, decks, table)))


def _count(system: Counting) -> Count:
    if isinstance(system, Count):
        return system
    return Count(read_system(system) if isinstance(system, str) else tuple(system))


def _checked(value: _Checked, kind: type[_Checked] | None = None) -> _Checked:
    """A struct's constructor takes anything, so hold it to the limits that a request has."""
    return convert(msgspec.to_builtins(value), kind or type(value))
