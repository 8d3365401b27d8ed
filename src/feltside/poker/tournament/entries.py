"""Until when players can enter, re-enter and add on."""

from typing import Final, Literal

from feltside.poker.tournament.settings import TournamentSettings
from feltside.refusal import Refusal

EntryKind = Literal["late_entry", "re_entry", "add_on"]

_NAMES: Final[dict[EntryKind, str]] = {
    "late_entry": "late entry",
    "re_entry": "re-entry",
    "add_on": "add-ons",
}


def why_closed(terms: TournamentSettings, kind: EntryKind, level: int) -> Refusal | None:
    until: int = getattr(terms, f"{kind}_until")
    if not until:
        return Refusal(f"This tournament has no {_NAMES[kind]}.", code=f"{kind}_closed")
    if level > until:
        message = f"The time for {_NAMES[kind]} ended with level {until}."
        return Refusal(message, code=f"{kind}_closed")
    return None
