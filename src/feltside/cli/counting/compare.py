"""``feltside compare``"""

from pathlib import Path
from typing import Any, Final

import click

from feltside import library
from feltside.blackjack.counting.systems import Count
from feltside.blackjack.rules.house_rules import Rules
from feltside.cli.counting.plan_flags import figures_of, planned_indices, with_stakes
from feltside.cli.counting.tables import print_table
from feltside.cli.flags import json_flag, print_json
from feltside.cli.lab.count_flags import with_count, with_indices
from feltside.cli.lab.rules_file import read_rules_file
from feltside.decoding import convert
from feltside.game import Value
from feltside.lab.counting.games import COMMON_GAMES, RULES_BY_GAME
from feltside.lab.counting.plans import Plan, PlanStakes, Verdict
from feltside.money import show_dollars
from feltside.refusal import Refusal

_VERDICTS: Final[dict[Verdict, str]] = {
    "beatable": "yes",
    "too_close": "too close",
    "too_risky": "too risky",
    "losing_bets": "no",
    "unbeatable": "no",
}


class ComparedGame(Value, frozen=True):
    name: str
    rules: Rules
    house_edge_pct: float
    plan: Plan


@click.command(epilog="\b\n" + "\n".join(f"{game.id:<13}{game.name}" for game in COMMON_GAMES))
@click.argument("games", nargs=-1, required=True)
@with_stakes
@with_indices
@with_count
@json_flag
def compare(
    games: tuple[str, ...],
    stakes: PlanStakes,
    indices_file: Path | None,
    top: int | None,
    count: Count,
    as_json: bool,
    **options: Any,
) -> None:
    """Plan several games, and set them side by side.

    Each is a TOML file of rules, or one of the names below: feltside compare 6d-h17 downtown.toml
    """
    named = {name: _rules_of(name) for name in games}
    compared = []
    for name, rules in named.items():
        rows = planned_indices(count, rules, indices_file, top)
        plan = library.plan(rules, count, indices=rows, stakes=stakes, **options)
        compared.append(ComparedGame(name, rules, library.edge(rules), plan))
    if as_json:
        print_json({"games": compared})
        return
    columns = [_column(game, stakes) for game in compared]
    print_table(["", *named], ([label, *(each[label] for each in columns)] for label in columns[0]))


def _rules_of(game: str) -> Rules:
    if game in RULES_BY_GAME:
        return RULES_BY_GAME[game]
    if not Path(game).exists():
        raise Refusal(
            f"There is no file or game called {game[:60]!r}. "
            f"The games are {', '.join(RULES_BY_GAME)}.",
            code="unknown_game",
        )
    rules = convert(read_rules_file(Path(game)), Rules)
    rules.check()
    return rules


def _column(game: ComparedGame, stakes: PlanStakes) -> dict[str, str]:
    bets = [step.bet for step in game.plan.ramp.steps]
    return {
        "Worth playing": _VERDICTS[game.plan.verdict],
        "House edge": f"{game.house_edge_pct:.3f}%",
        "Bets": " to ".join(map(show_dollars, sorted({min(bets), max(bets)}))),
        **figures_of(game.plan, stakes),
    }
