"""The debts, the fund, and what was last entered about them."""

from itertools import groupby, islice
from typing import Final

from feltside.club.books import Books, day_of
from feltside.club.debts import Fund, debts, fund
from feltside.club.model import Day, MoneyEntry
from feltside.game import PlayerId, Value
from feltside.poker.handlers.money import fund_name
from feltside.poker.night.balances import FUND
from feltside.poker.state import PokerState
from feltside.poker.words import in_line

_ENTRIES_SHOWN: Final = 50


class ClubDebt(Value, frozen=True):
    """Person 0 is the fund."""

    payer: PlayerId
    payee: PlayerId
    payer_name: str
    payee_name: str
    amount: int
    since: Day
    netted: bool
    """It is among the payments of a game that is still being played."""


class ClubMoneyEntry(Value, frozen=True):
    entry: int
    date: Day
    text: str


class ClubMoney(Value, frozen=True):
    debts: list[ClubDebt]
    """Oldest first."""
    total: int
    fund: Fund
    entries: list[ClubMoneyEntry]
    """The latest, newest first."""


def holder_name(books: Books) -> str | None:
    return books.people.get(books.person(books.club.fund_holder or FUND))


def party_name(books: Books, party: PlayerId) -> str:
    return fund_name(holder_name(books)) if party == FUND else books.people[books.person(party)]


def _sentence(books: Books, together: list[MoneyEntry]) -> str:
    entry, show = together[0], books.club.currency.show
    total = show(sum(abs(each.amount) for each in together))
    payer, payee = party_name(books, entry.payer), party_name(books, entry.payee)
    if entry.kind == "fund":
        return in_line(
            f"The fund {'gained' if entry.amount > 0 else 'spent'} {total}: {{}}", entry.note
        )
    if entry.kind == "prize":
        prizes = ", ".join(
            in_line(f"{{}} {show(e.amount)}", party_name(books, e.payee)) for e in together
        )
        return in_line("Prizes for {}: ", entry.note) + prizes
    if entry.kind == "owes":
        reason = in_line(": {}", entry.note) if entry.note else ""
        return in_line(f"{{}} owes {{}} {total}", payer, payee) + reason
    if len(together) > 1:
        return f"All {len(together)} debts were paid, {total} in all"
    return in_line(f"{{}} paid {{}} {total}", payer, payee)


def money_view(books: Books, latest: PokerState | None) -> ClubMoney:
    tonight = latest.night.money.old_debts if latest and not latest.night.ended else ()
    netted = {(books.person(each.payer), books.person(each.payee)) for each in tonight}
    owed = [
        ClubDebt(
            e.payer,
            e.payee,
            party_name(books, e.payer),
            party_name(books, e.payee),
            e.amount,
            e.since,
            (e.payer, e.payee) in netted,
        )
        for e in debts(books)
    ]
    groups = (list(each)[::-1] for _, each in groupby(reversed(books.club.money), lambda e: e.id))
    entries = [
        ClubMoneyEntry(each[0].id, day_of(books.club, each[0].at), _sentence(books, each))
        for each in islice(groups, _ENTRIES_SHOWN)
    ]
    return ClubMoney(owed, sum(each.amount for each in owed), fund(books), entries)
