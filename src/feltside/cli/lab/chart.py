"""``feltside chart``"""

from typing import Final

import click

from feltside.blackjack.rules.house_rules import Rules
from feltside.cli.flags import print_json
from feltside.cli.lab.rule_flags import with_rules
from feltside.lab.questions import ChartCell

_COLOURS: Final = {
    "hit": "white",
    "stand": "yellow",
    "double": "green",
    "split": "cyan",
    "surrender": "red",
}
_KEY: Final = (
    "H hit, S stand, D double, P split, R surrender.\n"
    "Small letters say what to do when that is not allowed."
)


@click.command()
@with_rules
def chart(rules: Rules, as_json: bool) -> None:
    """Work out the basic strategy chart for a set of rules."""
    from feltside.lab.exact.chart import strategy_chart

    answer = strategy_chart(rules)
    if as_json:
        print_json(answer)
        return
    click.echo(answer.title)
    sections = [("", "Hard", answer.hard), ("", "Soft", answer.soft), ("", "Pairs", answer.pairs)]
    for near in answer.charlie:
        when = f"\nWith {near.cards} cards"
        sections += [(when, "Hard", near.hard), (when, "Soft", near.soft)]
    for when, name, rows in (section for section in sections if section[2]):
        heads = "".join(f" {up:<4}" for up in answer.upcards)
        click.secho(f"{when}\n{name:<6}{heads}", bold=True)
        for row in rows:
            label = f"{row.hand},{row.hand}" if rows is answer.pairs else row.hand
            click.echo(f"{label:<6}" + "".join(map(_paint, row.cells)))
    click.echo(f"\n{_KEY}")


def _paint(cell: ChartCell) -> str:
    return click.style(f" {cell.code:<4}", fg="black", bg=_COLOURS[cell.plays[0]])
