"""What can be asked on a night with real chips. They name players, since there are no seats."""

from typing import Annotated, Final

from msgspec import Meta

from feltside.game import Command, PlayerId
from feltside.poker.amounts import Chips
from feltside.poker.night.chip_case import MAX_COLOURS
from feltside.poker.night.entries import BuyKind, SharingMethod

_MOST_IN_A_HAND: Final = 9
Winners = Annotated[tuple[PlayerId, ...], Meta(max_length=_MOST_IN_A_HAND)]


class AddPlayer(Command, frozen=True):
    """Someone new, with their first buy-in. A guest adds themselves, and in a cash game asks."""

    name: str
    chips: Chips | None = None
    """One buy-in, if left out."""
    mine: bool = False
    anyway: bool = False
    """For a host: although late entry has closed."""


class BuyChips(Command, frozen=True):
    """A host enters it, and a guest asks for it. In a cash game every kind is a `buy_in`."""

    player: PlayerId
    kind: BuyKind = "buy_in"
    chips: Chips | None = None
    """One buy-in, if left out. In a tournament each kind has its own size."""
    anyway: bool = False
    """For a host: although the time for it has passed."""


class CashOut(Command, frozen=True):
    """By a total, or by the count of each colour. For someone who has cashed out, a recount."""

    player: PlayerId
    chips: Chips | None = None
    counts: Annotated[dict[str, int], Meta(max_length=MAX_COLOURS)] | None = None


class AnswerEntry(Command, frozen=True):
    """Whoever asked may decline their own request."""

    player: PlayerId
    approve: bool
    chips: Chips | None = None
    """The amount that the host saw. If the request has changed since, it is not approved."""


class CorrectEntry(Command, frozen=True):
    entry: int
    chips: Chips


class TakeBackEntry(Command, frozen=True):
    entry: int


class ShareDifference(Command, frozen=True):
    """What to do about a count that is over or short. No `method` takes that back."""

    method: SharingMethod | None
    player: PlayerId | None = None


class StartClock(Command, frozen=True):
    """Draws the seats too, if nobody has."""


class DrawSeats(Command, frozen=True):
    """Afresh, for everyone who is in."""


class KnockOut(Command, frozen=True):
    """For someone who is already out, it only fills in a missing `by`."""

    player: PlayerId
    by: Winners = ()
    entry: int | None = None
    """How many entries the host saw them have, so that a late repeat cannot end a re-entry."""


class CorrectKnockOut(Command, frozen=True):
    """Changes what is given."""

    player: PlayerId
    by: Winners | None = None
    place: int | None = None
    same_hand_as: PlayerId | None = None
    stack: Chips | None = None
    """What they began the hand with. With 0 for all in that hand, they share their places."""


class TakeBackKnockOut(Command, frozen=True):
    player: PlayerId


class BalanceTables(Command, frozen=True):
    """Makes the move that the floor asks for. Whoever is not named is drawn by lot."""

    player: PlayerId | None = None
    """Who is due the big blind at the long table."""
    big_blind: PlayerId | None = None
    """Who has the big blind at the short table."""


class MovePlayer(Command, frozen=True):
    """To any seat. If it is taken, the two players swap."""

    player: PlayerId
    table: int
    seat: int


class BreakTable(Command, frozen=True):
    table: int


class SetFloor(Command, frozen=True):
    automatic: bool
    """False leaves breaking and balancing to the host."""
