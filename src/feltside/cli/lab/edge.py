"""``feltside edge``"""

import click

from feltside.blackjack.rules.house_rules import Rules
from feltside.cli.flags import print_json
from feltside.cli.lab.rule_flags import with_rules
from feltside.lab.questions import HouseEdge
from feltside.lab.wording import name_rules
from feltside.money import dollars, show_dollars


@click.command()
@with_rules
def edge(rules: Rules, as_json: bool) -> None:
    """Work out the exact house edge of a set of rules.

    It is for the first round of a fresh shoe, with the best play of every hand.
    """
    from feltside.lab.exact.fresh_shoe import house_edge

    pct = 100 * house_edge(rules)
    if as_json:
        print_json(HouseEdge(pct))
        return
    click.echo(f"Rules       {name_rules(rules)}")
    click.echo(f"House edge  {click.style(f'{pct:.4f}%', bold=True)}")
    bet = dollars(100)
    change = f"{'loses' if pct > 0 else 'wins'} {show_dollars(round(abs(pct) / 100 * bet))}"
    click.echo(f"The best play {change} for each {show_dollars(bet)} bet.")
