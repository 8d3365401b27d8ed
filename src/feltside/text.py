"""Text that people type or save."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import count
from typing import Final

from feltside.refusal import Refusal

MAX_NAME: Final = 32
# These would turn the rest of a line around.
_DIRECTION_CONTROLS: Final = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_BLANK_LETTERS: Final = frozenset("\u115f\u1160\u2800\u3164\uffa0")
_ACCENTS_AND_VARIANTS: Final = re.compile("[\u0300-\u036f\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def clean_name(name: str) -> str:
    """A name on one line, with stray spaces removed."""
    # Normalising a long run of accents takes seconds, and the log keeps a command as it was sent.
    if len(name) <= 4 * MAX_NAME:
        name = " ".join(unicodedata.normalize("NFC", name).split())
    if len(name) > MAX_NAME:
        raise Refusal(f"A name can be at most {MAX_NAME} characters long.", code="name_too_long")
    if any(unicodedata.category(c) in ("Cc", "Cs") or c in _DIRECTION_CONTROLS for c in name):
        raise Refusal("A name cannot contain control characters.", code="name_has_controls")
    if all(unicodedata.category(c) in ("Cf", "Mn", "Zs") or c in _BLANK_LETTERS for c in name):
        raise Refusal("A name cannot be blank.", code="name_blank")
    return name


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The same for names that read alike: whatever their case, spaces, accents or hidden marks."""
    plain = _ACCENTS_AND_VARIANTS.sub("", unicodedata.normalize("NFKD", name.casefold()))
    return "".join(
        c
        for c in plain.casefold()
        if not (c.isspace() or unicodedata.category(c) == "Cf" or c in _BLANK_LETTERS)
    )


def ordinal(number: int) -> str:
    ending = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


@lru_cache(maxsize=2048)
def has_namesakes(names: tuple[str, ...]) -> bool:
    return len(set(map(name_key, names))) < len(names)


def tell_apart(names: dict[int, str], seat_of: Callable[[int], int | None]) -> dict[int, str]:
    """Names by id. A shared name gains its seat, or if that is no help, its order of arrival."""
    if not has_namesakes(tuple(names.values())):
        return names
    namesakes: defaultdict[str, list[int]] = defaultdict(list)
    for id_ in sorted(names):
        namesakes[name_key(names[id_])].append(id_)
    labels = dict(names)
    for ids in (ids for ids in namesakes.values() if len(ids) > 1):
        seats = [seat_of(id_) for id_ in ids]
        for order, (id_, seat) in enumerate(zip(ids, seats, strict=True), 1):
            mark = f"seat {seat}" if seat and seats.count(seat) == 1 else ordinal(order)
            labels[id_] = f"{names[id_]} ({mark})"
    return labels


def unused_name(name: str, taken: Iterable[str]) -> str:
    """One to offer a namesake: "Gus 2"."""
    keys = set(map(name_key, taken))
    numbered = (f"{name[: MAX_NAME - 4].rstrip()} {number}" for number in count(2))
    return next(each for each in numbered if name_key(each) not in keys)


def decode_file(data: bytes) -> str:
    """A text file as any editor or spreadsheet saves it, with plain line endings."""
    # Importing it would delay every start of the server.
    from bs4 import UnicodeDammit

    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    return text.replace("\r\n", "\n").replace("\r", "\n")
