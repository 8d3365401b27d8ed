"""What a tournament stores besides its terms."""

from typing import Literal

from feltside.game import Millis, PlayerId, Row
from feltside.poker.amounts import Chips
from feltside.poker.tournament.bounties import KnockOutRecord
from feltside.poker.tournament.clock import Clock
from feltside.poker.tournament.floor import Place, Seating

DealMethod = Literal["icm", "chips", "typed"]


class PrizeDeal(Row, frozen=True):
    method: DealMethod
    prizes: dict[PlayerId, int]
    stacks: dict[PlayerId, Chips] | None = None
    """With real chips, what places those who made it."""


class Move(Row, frozen=True):
    player: PlayerId
    at: Millis
    origin: Place | None
    """None for someone who has just come in."""


class BeforeKnockOut(Row, frozen=True):
    """The seats that the latest knock-out changed, kept until anything else changes one."""

    player: PlayerId
    places: Seating


class Floor(Row, frozen=True):
    seating: Seating
    automatic: bool = True
    moves: tuple[Move, ...] = ()
    """The latest, oldest first."""
    before: BeforeKnockOut | None = None


class Tournament(Row, frozen=True):
    clock: Clock = Clock()
    deal: PrizeDeal | None = None
    paid_percentages: tuple[float, ...] = ()
    """Fixed as it ends, so that a later idea of the usual prizes does not change its results."""
    floor: Floor | None = None
    """With real chips, once the seats are drawn."""
    knock_outs: tuple[KnockOutRecord, ...] = ()
    """With real chips. On screen they are among the table's results, which undo reverses."""
