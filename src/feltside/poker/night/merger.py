"""Two players who turned out to be one person, and all that parting them again needs."""

from typing import Final

from msgspec.structs import replace

from feltside.game import MemberId, PlayerId, Row
from feltside.poker.amounts import Chips
from feltside.poker.night.bank import Account

_TOTALS: Final = ("bought", "cashed", "corrected", "entries", "add_ons", "rebuys")


class Holding(Row, frozen=True):
    """What a merged player had in this night."""

    account: Account
    won: Chips
    seat: int
    seated: bool
    moved: bool
    """False if the account was set aside: a buy-in never played, or an entry taken back."""

    @property
    def chips(self) -> Chips:
        return self.account.balance + self.won


NO_HOLDING: Final = Holding(Account(), won=0, seat=0, seated=False, moved=True)


class Merger(Row, frozen=True):
    player: PlayerId
    name: str
    member: MemberId | None
    into: PlayerId
    into_name: str | None
    """Their own, if they took the other's."""
    into_member: MemberId | None
    holding: Holding | None
    """None for a merge from an earlier night."""
    undo_floor: int = 0


def with_holding(account: Account, holding: Holding, sign: int = 1) -> Account:
    """What hands won stays under the old id in undo's checkpoints, so it moves as a correction."""
    other = holding.account.correct(holding.won)
    totals = {name: getattr(account, name) + sign * getattr(other, name) for name in _TOTALS}
    return replace(account, **totals, played=account.played or other.played)
