"""Until when players can enter, re-enter and add on."""

from typing import Final, Literal

from msgspec.structs import replace

from feltside.poker.tournament.settings import TournamentSettings
from feltside.refusal import Refusal

TimedPurchase = Literal["late_entry", "re_entry", "add_on", "rebuy"]

_NAMES: Final[dict[TimedPurchase, str]] = {
    "late_entry": "late entry",
    "re_entry": "re-entry",
    "add_on": "add-ons",
    "rebuy": "rebuys",
}


def _not_offered(kind: TimedPurchase) -> Refusal:
    return Refusal(f"This tournament has no {_NAMES[kind]}.", code=f"{kind}_closed")


def why_closed(terms: TournamentSettings, kind: TimedPurchase, level: int) -> Refusal | None:
    until: int = getattr(terms, f"{kind}_until")
    if not until:
        return _not_offered(kind)
    if level > until:
        message = f"The time for {_NAMES[kind]} ended with level {until}."
        return Refusal(message, code=f"{kind}_closed")
    return None


def why_no_more(
    terms: TournamentSettings, kind: TimedPurchase, name: str, add_ons: int, rebuys: int
) -> Refusal | None:
    """Why a player who is still in cannot add on or rebuy, whatever the time."""
    if not (terms.add_on_chips if kind == "add_on" else terms.rebuy_chips):
        return _not_offered(kind)
    if kind == "add_on" and add_ons:
        return Refusal(f"{name} has had their add-on.", code="add_on_taken")
    if kind == "rebuy" and 0 < terms.max_rebuys <= rebuys:
        return Refusal(f"{name} has had all their rebuys.", code="rebuys_taken")
    return None


def still_closed(
    old: TournamentSettings, new: TournamentSettings, was: int, level: int
) -> TournamentSettings:
    """When an edit gives level `was` a lower number, what had closed does not open by itself."""
    fields = [f"{kind}_until" for kind in _NAMES]
    reopened = [f for f in fields if level <= getattr(new, f) == getattr(old, f) < was]
    return replace(new, **dict.fromkeys(reopened, level - 1))
