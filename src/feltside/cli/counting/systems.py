"""``feltside systems``"""

import click

from feltside import library
from feltside.blackjack.counting.systems import RANK_NAMES, Count
from feltside.blackjack.rules.house_rules import Rules
from feltside.cli.counting.tables import print_table
from feltside.cli.flags import print_json
from feltside.cli.lab.count_flags import with_count
from feltside.cli.lab.rule_flags import with_rules
from feltside.lab.counting.questions import RatedSystem
from feltside.lab.wording import name_rules, signed


@click.command()
@with_count
@with_rules
def systems(count: Count, rules: Rules, as_json: bool) -> None:
    """Rate counting systems against a game's effects of removal.

    To rate your own tags too: feltside systems --system "-1 1 1 1 2 1 0 0 -1 -1"
    """
    answer = library.removal(rules, count)
    if as_json:
        print_json(answer)
        return
    rows = [_row(each.title, each) for each in answer.systems]
    if answer.chosen not in answer.systems:
        rows.append(_row(answer.chosen.title + " with aces" * count.ace_side_count, answer.chosen))
    effects = ["Effect, %", *(f"{pct:+.3f}" for pct in answer.effects_pct), "", ""]
    click.echo(f"{name_rules(rules)}\n")
    print_table(["System", *RANK_NAMES, "BC", "IC"], [*rows, effects])
    click.echo(
        "\nThe effect is the change in your edge when one such card leaves a full shoe.\n"
        "BC is the tags' correlation with that, and IC with the effects on insurance."
    )


def _row(title: str, rated: RatedSystem) -> list[str]:
    correlations = rated.betting_correlation, rated.insurance_correlation
    return [title, *map(signed, rated.tags), *(f"{each:.2f}" for each in correlations)]
