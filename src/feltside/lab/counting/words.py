"""Counts and tags, as a player writes them."""

import re
from typing import Final

from feltside.blackjack.counting.systems import RANK_NAMES, TAGS, TITLES, Count, System
from feltside.refusal import Refusal
from feltside.sheets.cells import quoted

_LONGEST_TAGS: Final = 200
_NUMBER: Final = re.compile(r"([-+]?)(?:(\d{1,4})(?:[.,](\d{1,9}))?|[.,](\d{1,9})|(\d?)(?:½|1/2))")
_MINUS_SIGNS: Final = str.maketrans("−–—", "---")


def number_in(text: str) -> float | None:
    """``+3``, ``−1``, ``1,5`` and ``-½`` all read as they look."""
    if not (found := _NUMBER.fullmatch(text.translate(_MINUS_SIGNS).replace(" ", ""))):
        return None
    sign, whole, decimals, bare_decimals, before_half = found.groups()
    if before_half is not None:
        return float(f"{sign}{before_half or 0}.5")
    return float(f"{sign}{whole or 0}.{decimals or bare_decimals or 0}")


def read_system(text: str) -> System:
    """A system's name, or its ten tags."""
    if len(text) > _LONGEST_TAGS:
        raise Refusal("That is too long to be a system's name or its tags.", code="bad_tags")
    for name in TAGS:
        if _plain(text) in (_plain(name), _plain(TITLES[name])):
            return name
    # With spaces or semicolons between the tags, a comma between digits is a decimal point.
    tags = re.split(r",?[\s;]+", text.strip())
    if len(tags) != len(RANK_NAMES):
        tags = re.split(r"[\s,;]+", text.strip())
    if len(tags) < len(RANK_NAMES) and number_in(tags[0]) is None:
        raise Refusal(
            f"There is no system called {quoted(text)}. Choose {', '.join(TAGS)}, or ten tags.",
            code="unknown_system",
        )
    if len(tags) != len(RANK_NAMES):
        raise Refusal(
            f"A system has ten tags, for A, 2 to 9 and the tens, and that is {len(tags)}.",
            code="bad_tags",
        )
    system = tuple(map(_tag, RANK_NAMES, tags))
    Count(system).check()
    return system


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def _tag(rank: str, text: str) -> float:
    if (tag := number_in(text)) is None:
        raise Refusal(f"The tag for {rank}, {quoted(text)}, is not a number.", code="bad_tag")
    return tag
