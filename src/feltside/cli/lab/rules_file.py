"""House rules by name, as a TOML file gives them."""

import difflib
import re
import tomllib
from pathlib import Path
from typing import Any, Final

import msgspec

from feltside.blackjack.rules.house_rules import Rules
from feltside.refusal import Refusal, naming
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
    with naming(f"In {path}"):
        to_rules(named)
    return named


def _quote_line(text: str, error: Exception) -> str:
    if not (found := re.search(r"at line (\d+)", str(error))):
        return ""
    line = text.split("\n")[int(found[1]) - 1]
    return f' The line is {line[:80]!r}. Write rules like decks = 6 and blackjack_pays = "3:2".'


def to_rules(named: dict[str, Any]) -> Rules:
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
