"""Until when players can enter, re-enter and add on."""

from typing import Final, Literal

from msgspec.structs import replace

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


def still_closed(
    old: TournamentSettings, new: TournamentSettings, was: int, level: int
) -> TournamentSettings:
    """When an edit gives level `was` a lower number, what had closed does not open by itself."""
    fields = [f"{kind}_until" for kind in _NAMES]
    reopened = [f for f in fields if level <= getattr(new, f) == getattr(old, f) < was]
    return replace(new, **dict.fromkeys(reopened, level - 1))
