"""``feltside simulate``"""

import re
from contextlib import closing
from pathlib import Path
from typing import Any, Final

import click
import msgspec
from rich.console import Console
from rich.progress import Progress

from feltside.blackjack.counting.strategy import Ramp, RampStep, Strategy
from feltside.blackjack.counting.systems import LARGEST_COUNT, Count
from feltside.blackjack.rules.house_rules import SEATS, Rules
from feltside.cli.flags import print_json
from feltside.cli.lab.count_flags import A_COUNT, chosen_indices, with_count, with_indices
from feltside.cli.lab.numbers import IntRange
from feltside.cli.lab.rule_flags import with_rules
from feltside.cli.lab.simulation_report import report
from feltside.lab import questions
from feltside.lab.cores import usable_cores
from feltside.refusal import Refusal

_DEFAULT: Final = questions.SimulationQuestion()


@click.command(context_settings={"show_default": True})
@click.option("--rounds", type=IntRange(1, questions.MAX_ROUNDS), default=_DEFAULT.rounds)
@click.option("--threads", type=IntRange(1, 256), help="Default: one for each core.")
@click.option("--seed", type=IntRange(0, questions.MAX_SEED), help="Default: a random one.")
@click.option(
    "--spread",
    default="1",
    metavar="BETS",
    help="Units to bet at a count of 1 or less, 2, 3 and so on, such as 1,2,4,8.",
)
@click.option(
    "--spread-from",
    type=IntRange(-LARGEST_COUNT, LARGEST_COUNT - 12),
    default=1,
    help="The highest count for the first of the --spread bets.",
)
@click.option("--sit-out-below", type=A_COUNT, help="Watch the rounds below this count.")
@click.option("--enter-at", type=A_COUNT, help="Having watched, bet again only at this count.")
@click.option("--two-hands-from", type=A_COUNT, help="Play two hands at this count and above.")
@click.option(
    "--other-players",
    type=IntRange(0, SEATS - 1),
    default=0,
    help="They are dealt first, and play basic strategy.",
)
@click.option(
    "--bankroll",
    type=IntRange(1, 1_000_000),
    default=_DEFAULT.bankroll,
    help="In betting units.",
)
@click.option(
    "--session-rounds",
    type=IntRange(10, 100_000),
    default=_DEFAULT.session_rounds,
    help="How long the bankroll must last.",
)
@with_count
@with_indices
@with_rules
def simulate(
    threads: int | None,
    rules: Rules,
    count: Count,
    indices_file: Path | None,
    top: int | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Play millions of rounds, with or without a count.

    A seed gives the same result on any number of threads. Ctrl-C cancels.
    """
    betting = ("spread", "spread_from", "two_hands_from", "sit_out_below", "enter_at")
    ramp = _ramp(*map(options.pop, betting))
    strategy = Strategy(count, chosen_indices(count, rules, indices_file, top), ramp)
    question = questions.SimulationQuestion(rules=rules, strategy=strategy, **options)
    question.check()
    result = _run(question, threads or usable_cores())
    if as_json:
        print_json(result)
    else:
        click.echo("\n".join(report(question, result)))


def _ramp(spread: str, first: int, two_from: int | None, *sitting_out: int | None) -> Ramp:
    ramp = Ramp(
        tuple(RampStep(count, bet) for count, bet in enumerate(_read_spread(spread), first))
    )
    if two_from is None:
        return Ramp(ramp.steps, *sitting_out)
    # The first step holds below its own count too, so one hand needs a step of its own.
    counts = sorted({two_from - 1, two_from, *(step.count for step in ramp.steps)})
    steps = (RampStep(count, ramp.step_at(count).bet, 1 + (count >= two_from)) for count in counts)
    return Ramp(tuple(steps), *sitting_out)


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
