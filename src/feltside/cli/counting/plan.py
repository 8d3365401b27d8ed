"""``feltside plan``"""

from pathlib import Path
from typing import Any

import click

from feltside import library
from feltside.blackjack.counting.systems import Count
from feltside.blackjack.rules.house_rules import Rules
from feltside.cli.counting.amounts import OWN_BETS
from feltside.cli.counting.plan_flags import figures_of, planned_indices, with_stakes
from feltside.cli.counting.tables import plain, print_table
from feltside.cli.flags import print_json
from feltside.cli.lab.count_flags import with_count, with_indices
from feltside.cli.lab.rule_flags import with_rules
from feltside.lab.counting.plans import Plan, PlannedBet, PlanStakes
from feltside.lab.wording import name_game
from feltside.money import show_dollars


@click.command()
@with_stakes
@click.option(
    "--bets", type=OWN_BETS, help="Your own bets, such as 1:10,2:25,4:100. Default: the best."
)
@with_indices
@with_count
@with_rules
def plan(
    stakes: PlanStakes,
    indices_file: Path | None,
    top: int | None,
    count: Count,
    rules: Rules,
    as_json: bool,
    **options: Any,
) -> None:
    """Work out a betting ramp, and what it wins and risks.

    It plays the 18 most valuable indices, unless --top or --indices says otherwise.
    """
    rows = planned_indices(count, rules, indices_file, top)
    answer = library.plan(rules, count, indices=rows, stakes=stakes, **options)
    if as_json:
        print_json(answer)
        return
    click.echo(name_game(rules))
    click.echo(f"{count.title} with {len(rows)} index plays; {answer.rounds:,} rounds simulated\n")
    click.secho(f"{answer.summary}\n", bold=True)
    print_table(["Count", "Rounds", "Your edge", "Bet"], map(_row, answer.bets))
    figures = {"Rounds an hour": str(answer.rounds_per_hour), **figures_of(answer, stakes)}
    click.echo(plain("".join(f"\n{name:<22}{text}" for name, text in figures.items())) + "\n")
    _print_trip(answer)


def _row(row: PlannedBet) -> list[str]:
    bet = "2 x " * (row.hands - 1) + show_dollars(row.bet) if row.bet else "sit out"
    return [row.counts, f"{row.frequency_pct:.1f}%", f"{row.edge_pct:+.2f}%", bet]


def _print_trip(answer: Plan) -> None:
    rows = (
        [f"{point.hours:g}", *(show_dollars(round(cents, -2)) for cents in point.bankrolls)]
        for point in answer.trip[10::5]
    )
    print_table(["Hours", "Worst 5%", "Worst 25%", "Median", "Best 25%", "Best 5%"], rows)
