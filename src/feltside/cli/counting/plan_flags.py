"""What `plan` and `compare` share: the stakes from flags, and a plan's figures in words."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final

import click

from feltside.blackjack.counting.indices import IndexRow
from feltside.blackjack.counting.systems import Count
from feltside.blackjack.rules.house_rules import SEATS, Rules
from feltside.cli.counting.amounts import BANKROLL, BET
from feltside.cli.flags import with_flags
from feltside.cli.lab.count_flags import A_COUNT, chosen_indices
from feltside.cli.lab.numbers import FloatRange, IntRange
from feltside.lab.counting.plans import PLAN_ROUNDS, PLAN_SEED, Plan, PlanStakes
from feltside.lab.questions import MAX_ROUNDS, MAX_SEED
from feltside.money import show_dollars

USUAL_INDICES: Final = 18
_USUAL: Final = PlanStakes()

_OPTIONS: Final = (
    click.option("--bankroll", type=BANKROLL, help=f"Default: {show_dollars(_USUAL.bankroll)}."),
    click.option("--min-bet", type=BET, help=f"Default: {show_dollars(_USUAL.min_bet)}."),
    click.option("--max-bet", type=BET, help=f"Default: {show_dollars(_USUAL.max_bet)}."),
    click.option("--chip", type=BET, help="Raised bets are multiples of it. Default: to suit."),
    click.option(
        "--risk",
        "risk_pct",
        type=FloatRange(0.01, 50, whole=100),
        help=f"The lifetime risk of ruin that you accept, in per cent. Default: {_USUAL.risk_pct}.",
    ),
    click.option("--sit-out-below", type=A_COUNT, help="Watch the rounds below this count."),
    click.option("--two-hands-from", type=A_COUNT, help="Play two hands from this count up."),
    click.option("--players", type=IntRange(1, SEATS), help="You included. Default: 1."),
    click.option("--rounds-per-hour", type=IntRange(10, 1_000), help="Default: by the players."),
    click.option("--trip-hours", type=IntRange(1, 10_000), help=f"Default: {_USUAL.trip_hours}."),
    click.option("--trip-bankroll", type=BANKROLL, help="Default: the whole bankroll."),
    click.option("--rounds", type=IntRange(1, MAX_ROUNDS), default=PLAN_ROUNDS, show_default=True),
    click.option("--seed", type=IntRange(0, MAX_SEED), default=PLAN_SEED, show_default=True),
    click.option("--threads", type=IntRange(1, 256), help="Default: one for each core."),
)


def with_stakes(command: Callable[..., None]) -> Callable[..., None]:
    """The command receives `stakes`, and the simulation's `rounds`, `seed` and `threads`."""

    @functools.wraps(command)
    def run(**options: Any) -> None:
        names = PlanStakes.__struct_fields__
        given = {name: value for name in names if (value := options.pop(name)) is not None}
        stakes = PlanStakes(**given)
        stakes.check()
        command(stakes=stakes, **options)

    return with_flags(run, _OPTIONS)


def planned_indices(
    count: Count, rules: Rules, indices_file: Path | None, top: int | None
) -> tuple[IndexRow, ...]:
    if top is None and indices_file is None and not rules.continuous_shuffle:
        top = USUAL_INDICES
    return chosen_indices(count, rules, indices_file, top)


def figures_of(plan: Plan, stakes: PlanStakes) -> dict[str, str]:
    def money(cents: float) -> str:
        return show_dollars(round(cents))

    needed = plan.bankroll_needed
    return {
        "Win an hour": f"{money(plan.win_per_hour)} ± {money(plan.win_per_hour_error)}",
        "Standard deviation an hour": money(round(plan.sd_per_hour, -2)),
        "Average bet": money(plan.average_bet),
        f"Trip risk in {stakes.trip_hours:,} hours": f"{plan.trip_risk_pct:.2f}%",
        "Lifetime risk": f"{plan.lifetime_risk_pct:.2f}%",
        f"Bankroll for {stakes.risk_pct:g}%": money(needed) if needed else "none",
        "N0": f"{plan.n0_hours:,.0f} hours" if plan.n0_hours else "never",
        "SCORE": f"{plan.score:.1f}" if plan.score else "none",
    }
