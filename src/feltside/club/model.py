"""A club as it is stored. Money is in the currency's smallest unit, and a day is ``2026-03-06``."""

from typing import Annotated, Final, Literal

from msgspec import Meta
from msgspec.structs import replace

from feltside.game import Millis, PlayerId, Row, Value
from feltside.poker.night.chip_case import ChipCase
from feltside.poker.night.currency import Currency
from feltside.poker.night.state import FIRST_CLUB_PLAYER
from feltside.poker.settings import HoldemSettings

MAX_PEOPLE: Final = 1000
MAX_NIGHTS: Final = 5000
MAX_RESULTS_A_NIGHT: Final = 200
MAX_RESULTS: Final = 200_000

Day = str
Points = Annotated[float, Meta(ge=-1e6, le=1e6)]
Scheme = Literal["place", "dr_neau", "table"]
Audience = Literal["members", "tables", "anyone"]
"""Who sees the standings: members; also everyone in a game's room; or anyone with the link."""


class Person(Value, frozen=True, omit_defaults=True):
    """What the club says of someone. Those who only ever played in its games need no entry."""

    id: PlayerId
    name: str | None = None
    named_at: Millis = 0
    """A game opened later may rename them."""
    guest: bool = False
    """Counts as an entry, and is left out of the standings."""
    retired: bool = False
    """No longer offered for tonight's game."""


class MergeNote(Row, frozen=True):
    at: Millis
    person: PlayerId
    into: PlayerId | None
    """None when they turn out to be themselves after all."""


class Scoring(Value, frozen=True):
    rank_by: Literal["money", "points"] = "money"
    scheme: Scheme = "place"
    table: Annotated[tuple[Points, ...], Meta(max_length=MAX_RESULTS_A_NIGHT)] = ()
    """For the scheme of that name: the points for first place, second, and so on."""
    per_knock_out: Points = 0
    per_night: Points = 0
    best_nights: Annotated[int, Meta(ge=0, le=MAX_NIGHTS)] = 0
    """Only so many of a person's nights give points. 0 is all."""
    least_nights: Annotated[int, Meta(ge=0, le=MAX_NIGHTS)] = 0
    """Someone with fewer has no rank."""


class Season(Value, frozen=True):
    """It lasts until the next one starts."""

    id: int
    name: str
    starts: Day | None
    """None for the first, which reaches back as far as the nights do."""
    scoring: Scoring = Scoring()


class SetUp(Value, frozen=True):
    id: int
    name: str
    settings: HoldemSettings


class Result(Row, frozen=True):
    person: PlayerId
    net: int | None = None
    place: int | None = None
    """Without one, a cash game's places follow the results."""
    paid_in: int | None = None
    knock_outs: float = 0
    """One that was shared counts in part."""
    points: float | None = None
    """As an old sheet gave them. They stand in place of all that the season would give."""


class PastNight(Value, frozen=True, omit_defaults=True):
    id: str
    """A game's room code. A night added by hand or imported has a number."""
    date: Day
    results: tuple[Result, ...]
    tournament: bool = False
    buy_in: int = 0
    entries: int = 0
    """How many played, where that is more than the results list."""
    cut: int = 0
    """What went to the league's fund."""
    note: str = ""
    at: Millis = 0
    """Orders the nights of one day."""
    import_id: int | None = None
    fingerprint: str | None = None
    """Of the rows that it was imported from. A correction keeps it."""


class Import(Value, frozen=True):
    id: int
    at: Millis
    name: str
    people: tuple[PlayerId, ...] = ()
    """Those whom it added."""
    aliases: tuple[tuple[str, PlayerId], ...] = ()
    """Who its names were, by `name_key`, for the next file that has them."""
    seasons_before: tuple[Season, ...] = ()
    """The club's own, if it replaced them."""


class MoneyEntry(Row, frozen=True):
    """Person 0 is the fund."""

    id: int
    at: Millis
    kind: Literal["paid", "owes", "prize", "fund"]
    """A debt paid; a debt entered by hand; a season's prize; or the fund's own gain or spending."""
    payer: PlayerId
    payee: PlayerId
    amount: int
    note: str = ""
    season: int | None = None
    """Of a prize."""


class Club(Value, frozen=True):
    code: str
    """Also that of the season which its games belong to."""
    name: str
    currency: Currency
    debts_from: Millis
    """Games opened before this leave no debts: nobody knew that they would be kept."""
    utc_offset: int | None = None
    """In minutes. It gives each game its day."""
    seen_by: Audience = "members"
    people: tuple[Person, ...] = ()
    merges: tuple[MergeNote, ...] = ()
    seasons: tuple[Season, ...] = (Season(1, "Season 1", None),)
    """Oldest first."""
    set_ups: tuple[SetUp, ...] = ()
    chip_case: ChipCase = ()
    money_case: ChipCase = ()
    """The same chips, as they are valued in a game that counts in money."""
    case_changed_at: Millis = 0
    left_out: frozenset[str] = frozenset()
    """The ids of nights that do not count in the standings."""
    imports: tuple[Import, ...] = ()
    money: tuple[MoneyEntry, ...] = ()
    debt_pauses: tuple[tuple[Millis, Millis | None], ...] = ()
    """When the club stopped keeping its games' debts, and when it began again."""
    fund_holder: PlayerId | None = None
    recovery_digest: str | None = None
    last_id: int = 1
    """Of seasons, set-ups, nights, imports and money entries."""
    last_person: PlayerId = FIRST_CLUB_PLAYER


def with_case_of(club: Club, settings: HoldemSettings) -> Club:
    if settings.in_money:
        return replace(club, money_case=settings.chip_case or club.money_case)
    return replace(club, chip_case=settings.chip_case or club.chip_case)


class Edit(Value, frozen=True):
    """One change to a club, stored whole or not at all."""

    club: Club
    put: tuple[PastNight, ...] = ()
    """New nights, and corrections under the id of the night that they replace."""
    drop: tuple[str, ...] = ()
    counted: tuple[tuple[str, bool], ...] = ()
    """Games whose stored results say so too, for their rooms' own view of the season."""
