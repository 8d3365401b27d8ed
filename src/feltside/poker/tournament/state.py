"""What a tournament stores besides its terms."""

from typing import Literal

from feltside.game import PlayerId, Row
from feltside.poker.tournament.clock import Clock

DealMethod = Literal["icm", "chips"]


class PrizeDeal(Row, frozen=True):
    method: DealMethod
    prizes: dict[PlayerId, int]


class Tournament(Row, frozen=True):
    clock: Clock = Clock()
    deal: PrizeDeal | None = None
    paid_percentages: tuple[float, ...] = ()
    """Fixed as it ends, so that a later idea of the usual prizes does not change its results."""
