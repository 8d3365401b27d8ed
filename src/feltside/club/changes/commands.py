"""What an organiser can ask of a club. A field that is left out, or null, stays as it is."""

from typing import Annotated

from msgspec import Meta

from feltside.club.model import MAX_RESULTS_A_NIGHT, Audience, Points, Scoring
from feltside.game import Command, PlayerId, Value
from feltside.poker.night.chip_case import ChipCase
from feltside.poker.settings import HoldemSettings

Text = Annotated[str, Meta(max_length=128)]
UtcOffset = Annotated[int, Meta(ge=-14 * 60, le=14 * 60)]


class ClubCommand(Command, frozen=True, kw_only=True):
    id: Annotated[str, Meta(min_length=1, max_length=64)] | None = None
    """Sending an accepted one again has no second effect."""


class ChangeClub(ClubCommand, frozen=True):
    name: Text | None = None
    currency: Text | None = None
    seen_by: Audience | None = None
    keeps_debts: bool | None = None
    """Of the games opened from now on."""
    chip_case: ChipCase | None = None
    money_case: ChipCase | None = None
    """The same chips, as they are valued in a game that counts in money."""
    utc_offset: UtcOffset | None = None


class SaveSetUp(ClubCommand, frozen=True):
    name: Text
    settings: HoldemSettings
    set_up: int | None = None
    """The one to replace."""


class RemoveSetUp(ClubCommand, frozen=True):
    set_up: int


class AddPerson(ClubCommand, frozen=True):
    name: Text
    guest: bool = False


class ChangePerson(ClubCommand, frozen=True):
    person: PlayerId
    name: Text | None = None
    guest: bool | None = None
    retired: bool | None = None


class RemovePerson(ClubCommand, frozen=True):
    """Only someone who is in no night and no debt."""

    person: PlayerId


class MergePeople(ClubCommand, frozen=True):
    person: PlayerId
    into: PlayerId


class UnmergePerson(ClubCommand, frozen=True):
    person: PlayerId


class TypedResult(Value, frozen=True):
    person: PlayerId | None = None
    name: Text | None = None
    """In place of `person`. A name that the club does not have adds someone."""
    net: int | None = None
    place: int | None = None
    paid_in: int | None = None
    knock_outs: float = 0
    points: Points | None = None


class SaveNight(ClubCommand, frozen=True):
    date: Text
    results: Annotated[tuple[TypedResult, ...], Meta(max_length=MAX_RESULTS_A_NIGHT)]
    night: Text | None = None
    """The one to correct."""
    tournament: bool = False
    buy_in: int = 0
    entries: int = 0
    cut: int = 0
    note: Text = ""
    anyway: bool = False
    """Even though its money does not add up."""


class CountNight(ClubCommand, frozen=True):
    night: Text
    counted: bool


class RemoveNight(ClubCommand, frozen=True):
    """One that was added. A game only loses its correction."""

    night: Text


class SaveSeason(ClubCommand, frozen=True):
    name: Text
    season: int | None = None
    """The one to change."""
    starts: Text | None = None
    scoring: Scoring | None = None
    """A new season takes that of the one before it."""


class RemoveSeason(ClubCommand, frozen=True):
    """Its nights join the season before it, or the first season's the one after."""

    season: int


class PayDebt(ClubCommand, frozen=True):
    """All of it, or a part."""

    payer: PlayerId
    payee: PlayerId
    amount: int


class PayAllDebts(ClubCommand, frozen=True):
    total: int
    """Of the debts that the sender saw."""


class AddDebt(ClubCommand, frozen=True):
    payer: PlayerId
    payee: PlayerId
    amount: int
    note: Text = ""


class SetFundHolder(ClubCommand, frozen=True):
    person: PlayerId | None


class ChangeFund(ClubCommand, frozen=True):
    amount: int
    """Below zero for what was spent."""
    note: Text


class FundPrize(Value, frozen=True):
    person: PlayerId
    amount: int


class PayOutFund(ClubCommand, frozen=True):
    """Each prize is then a debt of the fund's, until it is paid."""

    season: int
    prizes: Annotated[tuple[FundPrize, ...], Meta(min_length=1, max_length=MAX_RESULTS_A_NIGHT)]


class TakeBackClubMoney(ClubCommand, frozen=True):
    entry: int
