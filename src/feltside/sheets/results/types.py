"""What the results reader is told, and what it answers."""

from typing import Annotated, Literal

from msgspec import Meta

from feltside.game import Value


class Answers(Value, frozen=True):
    """Each settles a question that a file may leave open. The refusal's code is `which_` and
    the field's name."""

    dates: Literal["dmy", "mdy"] | None = None
    amounts: Literal["cents", "whole"] | None = None
    cells: Literal["money", "points", "places"] | None = None
    decimal: Literal["point", "comma"] | None = None
    rebuys: Literal["count", "money"] | None = None
    year: Annotated[int, Meta(ge=1970, le=2100)] | None = None
    """That of the first date, where dates have none."""
    date: Annotated[str, Meta(max_length=10)] | None = None
    """As 2026-01-31, for one night's results that have none."""
    currency: Annotated[str, Meta(max_length=3)] | None = None
    """For amounts whose currency the file does not name. It decides what the smallest unit is."""
    utc_offset: Annotated[int, Meta(ge=-840, le=840)] = 0
    """In minutes. It gives a PokerNow ledger, whose times are UTC, its day."""


class ResultRead(Value, frozen=True, omit_defaults=True):
    """Money is in the currency's smallest unit."""

    name: str
    net: int | None
    place: int | None = None
    points: float | None = None
    paid_in: int | None = None
    knockouts: float = 0
    guest: bool = False


class NightRead(Value, frozen=True, omit_defaults=True):
    date: str
    results: list[ResultRead]
    off_by: int
    """The sum of the results."""
    currency: str | None = None
    """Its code, where the file leaves no doubt."""
    tournament: bool = False
    entries: int = 0
    """How many played, where the file says. The fields from here on are an export's."""
    buy_in: int = 0
    cut: int = 0
    note: str = ""
    left_out: bool = False


class SeasonRead(Value, frozen=True):
    name: str
    starts: str | None
    scoring: str


class ResultsRead(Value, frozen=True):
    nights: list[NightRead]
    """Oldest first."""
    notes: list[str]
    """What was assumed or left out, for the organiser to check."""
    seasons: list[SeasonRead]
    """Only a club's export has any."""
