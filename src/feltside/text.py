"""Text that people type or save."""

import unicodedata
from collections import Counter
from collections.abc import Callable
from typing import Final

from feltside.refusal import Refusal

MAX_NAME: Final = 32
# These would turn the rest of a line around.
_DIRECTION_CONTROLS: Final = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_BLANK_LETTERS: Final = frozenset("\u115f\u1160\u2800\u3164\uffa0")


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


def tell_apart(names: dict[int, str], seat_of: Callable[[int], int | None]) -> dict[int, str]:
    """Players' names by id. A shared name gains its seat, or the id if that is no help."""
    if len(set(names.values())) == len(names):
        return names
    seats = {player: seat_of(player) for player in names}
    by_name = Counter(names.values())
    by_seat = Counter(zip(names.values(), seats.values(), strict=True))

    def distinct(player: int, name: str) -> str:
        if by_name[name] == 1:
            return name
        if seats[player] and by_seat[name, seats[player]] == 1:
            return f"{name} (seat {seats[player]})"
        return f"{name} (player {player})"

    return {player: distinct(player, name) for player, name in names.items()}


def decode_file(data: bytes) -> str:
    """A text file as any editor or spreadsheet saves it, with plain line endings."""
    # Importing it would delay every start of the server.
    from bs4 import UnicodeDammit

    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    return text.replace("\r\n", "\n").replace("\r", "\n")
