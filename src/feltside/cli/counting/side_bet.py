"""``feltside side-bet``"""

import re

import click

from feltside import library
from feltside.cli.counting.tables import print_table
from feltside.cli.flags import json_flag, print_json
from feltside.cli.lab.numbers import IntRange
from feltside.lab.side_bets import USUAL_PAYS, SideBet
from feltside.refusal import Refusal


@click.command("side-bet")
@click.argument("bet", type=click.Choice(list(USUAL_PAYS)))
@click.option("--decks", type=IntRange(1, 8), default=6, show_default=True)
@click.option("--pays", help="To 1, best hand first, such as 25,12,6. Default: the commonest.")
@json_flag
def side_bet(bet: SideBet, decks: int, pays: str | None, as_json: bool) -> None:
    """Work out the exact house edge of Perfect Pairs or 21+3."""
    answer = library.side_bet(bet, decks, None if pays is None else _read_pays(pays))
    if as_json:
        print_json(answer)
        return
    rows = ([hand.name, f"{hand.pays:g} to 1", f"{hand.chance_pct:.4f}%"] for hand in answer.hands)
    print_table(["Hand", "Pays", "Chance"], rows)
    click.echo(f"\nHouse edge  {click.style(f'{answer.house_edge_pct:.4f}%', bold=True)}")


def _read_pays(text: str) -> list[float]:
    pays = re.split(r"[\s,;/]+", re.sub(r"\s*(?::|to)\s*1\b", "", text).strip())
    if not all(re.fullmatch(r"-?\d{1,7}(\.\d{1,6})?", pay) for pay in pays):
        raise Refusal("--pays needs numbers, best hand first, like 25,12,6.", code="bad_pays")
    return list(map(float, pays))
