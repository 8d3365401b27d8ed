"""``feltside indices``"""

from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

import click
from msgspec.structs import asdict

from feltside.blackjack.counting.indices import IndexRow
from feltside.blackjack.counting.strategy import Ramp, RampStep
from feltside.blackjack.counting.systems import Count
from feltside.blackjack.rules.house_rules import Rules
from feltside.cli.counting.amounts import OWN_BETS
from feltside.cli.counting.tables import print_table
from feltside.cli.flags import print_json
from feltside.cli.lab.count_flags import chosen_indices, with_count, with_indices
from feltside.cli.lab.rule_flags import with_rules
from feltside.lab.counting.index_file import write_indices
from feltside.lab.counting.questions import IndexSet, IndicesQuestion, RankedIndices
from feltside.lab.wording import name_rules, signed
from feltside.refusal import Refusal

_HEADINGS = ("Hand", "Upcard", "At or above", "Below", "Index")


@click.command()
@with_indices
@click.option(
    "--bets",
    type=OWN_BETS,
    help="Rank the plays under these bets, such as 1:10,2:25,4:100. Default: a 1 to 8 spread.",
)
@click.option("--csv", "as_csv", is_flag=True, help="Print a file for --indices, or a spreadsheet.")
@with_count
@with_rules
def indices(
    indices_file: Path | None,
    top: int | None,
    bets: dict[int, int] | None,
    as_csv: bool,
    count: Count,
    rules: Rules,
    as_json: bool,
) -> None:
    """Work out the counts at which to leave basic strategy.

    The most valuable come first. With --indices it shows how a file is read instead.
    """
    if as_csv and as_json:
        raise Refusal("Give --csv or --json, not both.", code="csv_and_json")
    answer: IndexSet | RankedIndices
    shares = None
    if indices_file:
        answer = IndexSet(chosen_indices(count, rules, indices_file, top))
    else:
        from feltside.lab.counting.indices import find_indices

        ramp = Ramp(tuple(RampStep(*each) for each in sorted(bets.items()))) if bets else None
        every = find_indices(IndicesQuestion(**asdict(count), rules=rules, ramp=ramp))
        answer = RankedIndices(every.indices[:top], every.gains[:top])
        shares = [gain / (sum(every.gains) or 1) for gain in accumulate(answer.gains)]

    if as_json:
        print_json(answer)
    elif as_csv:
        click.echo(write_indices(answer.indices), nl=False)
    elif shares is None:
        print_table(_HEADINGS, map(_row, answer.indices), words=4)
    else:
        start = count.starting_count(rules.decks)
        kind = "true count" if count.balanced else f"running count from {start}"
        click.echo(f"{count.title}, by the {kind}\n{name_rules(rules)}\n")
        rows = zip(map(_row, answer.indices), shares, strict=True)
        print_table([*_HEADINGS, "Gain so far"], ([*row, f"{so:.0%}"] for row, so in rows), words=4)


def _row(row: IndexRow) -> Sequence[str]:
    return row.hand, row.upcard, row.at_or_above, row.below, signed(row.index)
