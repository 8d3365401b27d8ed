"""The bank's book on a night with real chips. Accounts follow from it, so any line can change."""

from collections.abc import Iterable
from typing import Final, Literal

from feltside.game import PlayerId, Row
from feltside.poker.amounts import Chips
from feltside.poker.night.bank import Account, Order

BuyKind = Literal["buy_in", "rebuy", "re_entry", "add_on"]
EntryKind = Literal["buy_in", "rebuy", "re_entry", "add_on", "cash_out"]
SharingMethod = Literal["stacks", "winners", "player"]

MAX_ENTRIES: Final = 1000


class BankEntry(Row, frozen=True):
    id: int
    player: PlayerId
    kind: EntryKind
    chips: Chips


class EntryRequest(Row, frozen=True):
    """An entry that a player has asked a host to make."""

    player: PlayerId
    kind: EntryKind
    chips: Chips


class Sharing(Row, frozen=True):
    """What the host chose to do about a count that was off. It lapses when the book changes."""

    method: SharingMethod
    player: PlayerId | None = None


def account_of(entries: Iterable[BankEntry], *, tournament: bool) -> Account:
    account = Account()
    for entry in entries:
        if entry.kind == "buy_in":
            account = account.buy_in(entry.chips, entry=tournament)
        elif entry.kind == "cash_out":
            account = account.cash_out(entry.chips)
        else:
            account = account.buy(Order(entry.kind, entry.chips))
    return account
