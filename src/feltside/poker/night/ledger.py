"""Who has put in what, and what they would take home. The results always sum to zero."""

from collections.abc import Sequence
from functools import lru_cache

from feltside.game import PlayerId, Value
from feltside.poker.amounts import Chips, round_together
from feltside.poker.night.state import Player

Holdings = tuple[tuple[Player, Chips], ...]
"""The chips in front of each player, however they were counted. Earlier ones win ties."""


class LedgerLine(Value, frozen=True):
    """`bought` and `chips` are chips; the rest is money, in the currency's smallest unit."""

    player: PlayerId
    name: str
    bought: Chips
    chips: Chips
    """Held now or cashed out."""
    paid_in: int
    paid_out: int
    result: int


def ledger_of(
    holdings: Holdings, paid_in: Sequence[int], paid_out: Sequence[int]
) -> tuple[LedgerLine, ...]:
    return tuple(
        LedgerLine(p.id, p.name, p.account.bought, held + p.account.cashed, cost, out, out - cost)
        for (p, held), cost, out in zip(holdings, paid_in, paid_out, strict=True)
    )


# Every view has it, and it stays the same all through a hand.
@lru_cache(maxsize=2048)
def cash_ledger(holdings: Holdings, price: int, per_chips: Chips) -> tuple[LedgerLine, ...]:
    """Money follows from one rate, and is rounded once for everyone."""
    paid_in = round_together([player.account.bought * price for player, _ in holdings], per_chips)
    values = [(held + player.account.cashed) * price for player, held in holdings]
    return ledger_of(holdings, paid_in, round_together(values, per_chips))
