"""What the lab's commands share: house rules from flags and a TOML file."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final, get_args

import click
import msgspec

from feltside.blackjack.rules.house_rules import BlackjackPays, Rules
from feltside.cli.flags import json_flag, with_flags
from feltside.cli.lab.numbers import FloatRange, IntRange
from feltside.cli.lab.rules_file import read_rules_file, to_rules
from feltside.lab.counting.games import RULES_BY_GAME
from feltside.refusal import Refusal


def _switch(name: str, off: str, text: str) -> Callable[[Any], Any]:
    return click.option(f"--{name}/--{off}", default=None, help=text)


_OPTIONS: Final = (
    click.option(
        "--game",
        type=click.Choice(list(RULES_BY_GAME), case_sensitive=False),
        metavar="NAME",
        help=f"A common game to start from: {', '.join(RULES_BY_GAME)}.",
    ),
    click.option(
        "--rules",
        "rules_file",
        type=click.Path(dir_okay=False, path_type=Path),
        help="A TOML file of rules. Flags override it.",
    ),
    click.option("--decks", type=IntRange(1, 8), help="Default: 6."),
    click.option(
        "--penetration",
        type=FloatRange(0.25, 0.9, whole=1),
        help="The share of a shoe that is dealt. Default: 0.75, or 75%.",
    ),
    click.option(
        "--decks-cut-off",
        type=FloatRange(0.1, 6),
        help="The decks behind the cut card, in place of --penetration.",
    ),
    _switch("continuous-shuffle", "no-continuous-shuffle", "Default: a cut card."),
    _switch("dealer-hits-soft-17", "dealer-stands-soft-17", "Default: stands."),
    _switch("hole-card", "no-hole-card", "Default: a hole card, and a peek."),
    _switch(
        "original-bets-only",
        "no-original-bets-only",
        "With no hole card, a blackjack takes only the first bet. Default: it takes all.",
    ),
    click.option(
        "--blackjack-pays", type=click.Choice(get_args(BlackjackPays)), help="Default: 3:2."
    ),
    click.option("--double-on", type=click.Choice(["any", "9-11", "10-11"]), help="Default: any."),
    _switch("double-after-split", "no-double-after-split", "Default: allowed."),
    click.option("--max-hands", type=IntRange(2, 4), help="After splitting. Default: 4."),
    _switch("resplit-aces", "no-resplit-aces", "Default: not allowed."),
    _switch("hit-split-aces", "no-hit-split-aces", "Default: not allowed."),
    _switch("surrender", "no-surrender", "Late surrender. Default: not allowed."),
    click.option(
        "--early-surrender",
        type=click.Choice(["none", "ten", "any"]),
        help="ten is against anything but an ace. Default: none.",
    ),
    click.option(
        "--charlie", type=click.Choice([0, 5, 6, 7]), help="This many cards win. Default: 0, never."
    ),
    json_flag,
)


def with_rules(command: Callable[..., None]) -> Callable[..., None]:
    """Add the rule flags and ``--json``. The command receives `rules` and `as_json`."""

    @functools.wraps(command)
    def run(game: str | None, rules_file: Path | None, **options: Any) -> None:
        flags = {
            name: value
            for name in Rules.__struct_fields__
            if (value := options.pop(name)) is not None
        }
        if "penetration" in flags:
            if "decks_cut_off" in flags:
                raise Refusal("Give --penetration or --decks-cut-off, not both.", code="two_cuts")
            flags["decks_cut_off"] = None  # A flag overrides the file.
        common = msgspec.structs.asdict(RULES_BY_GAME[game]) if game else {}
        rules = to_rules(common | (read_rules_file(rules_file) if rules_file else {}) | flags)
        rules.check()
        command(rules=rules, **options)

    return with_flags(run, _OPTIONS)
