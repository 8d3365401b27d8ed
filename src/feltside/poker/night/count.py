"""Real chips are counted by hand, and the count may not match what was bought."""

from collections.abc import Sequence

from feltside.game import PlayerId
from feltside.poker.amounts import Chips, divide, round_together
from feltside.poker.night.entries import SharingMethod
from feltside.poker.night.ledger import LedgerLine, ledger_of
from feltside.poker.night.state import Player


def off_by(players: Sequence[Player]) -> Chips:
    """Above zero when more has been counted than was bought."""
    return sum(player.account.cashed - player.account.bought for player in players)


def sharing_weights(
    players: Sequence[Player], method: SharingMethod, onto: PlayerId | None
) -> list[int]:
    if method == "player":
        return [int(player.id == onto) for player in players]
    if method == "winners":
        return [max(player.account.cashed - player.account.bought, 0) for player in players]
    return [player.account.cashed for player in players]


def counted_ledger(
    players: Sequence[Player], weights: Sequence[int], price: int, per_chips: Chips
) -> tuple[LedgerLine, ...]:
    """Whatever the count is over or short by is shared in proportion to the weights."""
    paid_in = round_together([player.account.bought * price for player in players], per_chips)
    counted = round_together([player.account.cashed * price for player in players], per_chips)
    over = sum(counted) - sum(paid_in)
    shares = divide(abs(over), weights if any(weights) else [1] * len(players))
    paid_out = [
        out - share if over > 0 else out + share for out, share in zip(counted, shares, strict=True)
    ]
    return ledger_of(tuple((player, 0) for player in players), paid_in, paid_out)
