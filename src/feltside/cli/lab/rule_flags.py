"""What the lab's commands share: house rules from flags and a TOML file, and how they answer."""

import difflib
import functools
import re
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final, get_args

import click
import msgspec

from feltside.blackjack.rules.house_rules import BlackjackPays, Rules
from feltside.lab.counting.games import RULES_BY_GAME
from feltside.refusal import Refusal
from feltside.text import decode_file

_LARGEST_FILE: Final = 100_000
_NAMES: Final = Rules.__struct_fields__
_EXPECTED: Final = {
    "decks": "a whole number from 1 to 8",
    "penetration": "a number from 0.25 to 0.9",
    "blackjack_pays": '"3:2", "6:5", "7:5", "2:1" or "1:1"',
    "double_on": '"any", "9-11" or "10-11"',
    "max_hands": "a whole number from 2 to 4",
    "early_surrender": '"none", "ten" or "any"',
    "charlie": "0, 5, 6 or 7",
    "decks_cut_off": "a number from 0.1 to 6",
}


def _switch(name: str, off: str, text: str) -> Callable[[Any], Any]:
    return click.option(f"--{name}/--{off}", default=None, help=text)


_OPTIONS: Final = (
    click.option(
        "--game",
        type=click.Choice(list(RULES_BY_GAME)),
        metavar="NAME",
        help=f"A common game to start from: {', '.join(RULES_BY_GAME)}.",
    ),
    click.option(
        "--rules",
        "rules_file",
        type=click.Path(dir_okay=False, path_type=Path),
        help="A TOML file of rules. Flags override it.",
    ),
    click.option("--decks", type=click.IntRange(1, 8), help="Default: 6."),
    click.option(
        "--penetration",
        type=click.FloatRange(0.25, 0.9),
        help="The share of a shoe that is dealt. Default: 0.75.",
    ),
    click.option(
        "--decks-cut-off",
        type=click.FloatRange(0.1, 6),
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
    click.option("--max-hands", type=click.IntRange(2, 4), help="After splitting. Default: 4."),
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
    click.option("--json", "as_json", is_flag=True, help="Print JSON for programs."),
)


def with_rules(command: Callable[..., None]) -> Callable[..., None]:
    """Add the rule flags and ``--json``. The command receives `rules` and `as_json`."""

    @functools.wraps(command)
    def run(game: str | None, rules_file: Path | None, **options: Any) -> None:
        flags = {name: value for name in _NAMES if (value := options.pop(name)) is not None}
        if "penetration" in flags:
            if "decks_cut_off" in flags:
                raise Refusal("Give --penetration or --decks-cut-off, not both.", code="two_cuts")
            flags["decks_cut_off"] = None  # A flag overrides the file.
        common = msgspec.structs.asdict(RULES_BY_GAME[game]) if game else {}
        rules = _to_rules(common | (read_rules_file(rules_file) if rules_file else {}) | flags)
        rules.check()
        command(rules=rules, **options)

    for option in reversed(_OPTIONS):
        run = option(run)
    return run


def print_json(answer: object) -> None:
    click.echo(msgspec.json.encode(answer).decode())


def read_rules_file(path: Path) -> dict[str, Any]:
    """The rules that a file names, at its top or under ``[rules]``."""
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_FILE + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.", code="unreadable_file") from None
    if len(data) > _LARGEST_FILE:
        raise Refusal(f"{path} is too large to be a rules file.", code="file_too_large")
    text = decode_file(data).replace("\N{NO-BREAK SPACE}", " ")  # As pasted from a web page.
    try:
        table = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise Refusal(
            f"{path} is not valid TOML: {error}.{_quote_line(text, error)}", code="bad_toml"
        ) from None
    section = table.pop("rules") if isinstance(table.get("rules"), dict) else {}
    if twice := section.keys() & table.keys():
        raise Refusal(f"{path} sets {min(twice)!r} twice.", code="rule_set_twice")
    if not (named := table | section):
        raise Refusal(
            f"{path} names no rules. Write one on each line, like decks = 6.",
            code="empty_rules_file",
        )
    try:
        _to_rules(named)
    except Refusal as refusal:
        raise Refusal(f"In {path}: {refusal}", code=refusal.code) from None
    return named


def _quote_line(text: str, error: Exception) -> str:
    if not (found := re.search(r"at line (\d+)", str(error))):
        return ""
    line = text.split("\n")[int(found[1]) - 1]
    return f' The line is {line[:80]!r}. Write rules like decks = 6 and blackjack_pays = "3:2".'


def _to_rules(named: dict[str, Any]) -> Rules:
    for name, value in named.items():
        if name not in _NAMES:
            close = difflib.get_close_matches(name.lower(), _NAMES, n=1)
            hint = f"Did you mean {close[0]}?" if close else f"The rules are {', '.join(_NAMES)}."
            raise Refusal(f"There is no rule called {name[:40]!r}. {hint}", code="unknown_rule")
        try:
            msgspec.convert({name: value}, Rules)
        except msgspec.ValidationError:
            expected = _EXPECTED.get(name, "true or false")
            raise Refusal(
                f"{name} must be {expected}, not {repr(value)[:40]}.", code="bad_rule_value"
            ) from None
    return msgspec.convert(named, Rules)
