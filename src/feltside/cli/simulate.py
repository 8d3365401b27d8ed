"""``feltside simulate``"""

import re
from collections.abc import Iterator
from contextlib import closing
from typing import Final

import click
import msgspec
from rich.console import Console
from rich.progress import Progress

from feltside.blackjack.rules.house_rules import Rules
from feltside.cli.rule_flags import print_json, with_rules
from feltside.lab import questions
from feltside.lab.cores import usable_cores
from feltside.lab.wording import name_rules
from feltside.refusal import Refusal

_DEFAULT: Final = questions.SimulationQuestion()
_PLOT_ROWS: Final = 8


@click.command(context_settings={"show_default": True})
@click.option("--rounds", type=click.IntRange(1, questions.MAX_ROUNDS), default=_DEFAULT.rounds)
@click.option("--threads", type=click.IntRange(1, 256), help="Default: one for each core.")
@click.option("--seed", type=click.IntRange(0, questions.MAX_SEED), help="Default: a random one.")
@click.option(
    "--spread",
    default="1",
    metavar="BETS",
    help="Units to bet at a Hi-Lo true count of 1 or less, 2, 3 and so on, such as 1,2,4,8.",
)
@click.option(
    "--bankroll",
    type=click.IntRange(1, 1_000_000),
    default=_DEFAULT.bankroll,
    help="In betting units.",
)
@click.option(
    "--session-rounds",
    type=click.IntRange(10, 100_000),
    default=_DEFAULT.session_rounds,
    help="How long the bankroll must last.",
)
@with_rules
def simulate(threads: int | None, spread: str, rules: Rules, as_json: bool, **numbers: int) -> None:
    """Play basic strategy for millions of rounds.

    A seed gives the same result on any number of threads. Ctrl-C cancels.
    """
    question = questions.SimulationQuestion(rules=rules, spread=_read_spread(spread), **numbers)
    result = _run(question, threads or usable_cores())
    if as_json:
        print_json(result)
    else:
        click.echo("\n".join([*_report(question, result), "", *_plot_ruin(result)]))


def _read_spread(text: str) -> tuple[int, ...]:
    try:
        bets = [int(bet) for bet in re.split(r"[\s,]+", text.strip())]
        return msgspec.convert({"spread": bets}, questions.SimulationQuestion).spread
    except ValueError:
        raise Refusal(
            "--spread needs 1 to 12 bets from 1 to 100 units, like 1,2,4,8.", code="bad_spread"
        ) from None


def _run(question: questions.SimulationQuestion, threads: int) -> questions.SimulationResult:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Preparing", total=question.rounds)
        from feltside.lab.simulation import run

        with closing(run.simulate(question, threads)) as updates:
            while isinstance(update := next(updates), questions.SimulationProgress):
                so_far = f"Edge {update.house_edge_pct:.3f}% ± {update.standard_error_pct:.3f}"
                progress.update(bar, completed=update.rounds, description=so_far)
    return update.result


def _report(
    question: questions.SimulationQuestion, result: questions.SimulationResult
) -> Iterator[str]:
    low, _, middle, _, high = result.session_curve[-1].bankrolls
    spread = ", ".join(map(str, question.spread))
    rows = {
        "Rules": f"{name_rules(question.rules)}, cut at {question.rules.penetration:.0%}",
        "Bets": f"flat, {spread} a round"
        if len(question.spread) == 1
        else f"Hi-Lo spread {spread}; {result.average_bet:.2f} on average",
        "Rounds": f"{result.rounds:,} in {result.seconds:.2f} s, seed {result.seed}",
        "House edge": f"{result.house_edge_pct:.3f}% ± {result.standard_error_pct:.3f}"
        " (one standard error)",
        "Win rate": f"{result.units_per_100_rounds:+.3f} units per 100 rounds",
        "Results": f"{result.win_pct:.1f}% won, {result.push_pct:.1f}% pushed, "
        f"{result.loss_pct:.1f}% lost; standard deviation {result.sd_per_round:.3f} units",
        "Sessions": f"{result.bankroll:,} units become {middle:,g} after "
        f"{result.session_rounds:,} rounds; nine in ten end between {low:,g} and {high:,g}",
        "Risk of ruin": f"{result.risk_of_ruin_pct:.2f}% of {result.sessions:,} sessions; "
        f"{result.lifetime_risk_of_ruin_pct:.1f}% for a player who never stops",
    }
    return (f"{name:<14}{text}" for name, text in rows.items())


def _plot_ruin(result: questions.SimulationResult) -> Iterator[str]:
    """In plain ASCII, which any terminal or pipe takes."""
    if not (top := result.risk_of_ruin_pct):
        yield "No session was ruined, so there is no risk to plot."
        return
    yield "Sessions ruined, by rounds played"
    heights = [round(_PLOT_ROWS * point.ruined_pct / top) for point in result.session_curve]
    for row in range(_PLOT_ROWS, 0, -1):
        label = f"{top * row / _PLOT_ROWS:.3g}%" if row % 2 == 0 else ""
        yield f"{label:>8} |" + "".join("#" if height >= row else " " for height in heights)
    yield f"{'0%':>8} +" + "-" * len(heights)
    yield f"{'0':>11}{result.session_rounds:>{len(heights) - 1},}"
