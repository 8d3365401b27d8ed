"""Who still owes whom, and the league's fund. Both follow from the books, and are never stored."""

from collections import defaultdict, deque
from collections.abc import Iterator
from typing import NamedTuple

from feltside.club.books import Books, day_of
from feltside.club.model import Club, Day
from feltside.game import Millis, PlayerId, Value
from feltside.poker.night.balances import FUND, Unpaid
from feltside.poker.night.payments import Transfer

Pair = tuple[PlayerId, PlayerId]


class Owing(NamedTuple):
    """What is left of one payment that was not made."""

    at: Millis
    night: str | None
    amount: int


class Debt(Value, frozen=True):
    """Person 0 is the fund."""

    payer: PlayerId
    payee: PlayerId
    amount: int
    since: Day


def _leaves_debts(books: Books, room: str) -> Unpaid | None:
    """A game that has taken old debts over always hands on what is left of them."""
    game = books.games.get(room)
    if game is None or (unpaid := game.results.unpaid) is None or not books.in_own_currency(room):
        return None
    return unpaid if unpaid.old_debts or keeps_debts(books.club, game.results.at) else None


def keeps_debts(club: Club, at: Millis) -> bool:
    paused = any(began <= at and (ended is None or at < ended) for began, ended in club.debt_pauses)
    return at >= club.debts_from and not paused


def _movements(books: Books, without: str | None) -> Iterator[tuple[bool, Pair, Owing]]:
    """Each debt as it arose (True), and each payment (False)."""
    for room, game in books.games.items():
        if room != without and (unpaid := _leaves_debts(books, room)):
            at = game.results.at
            for payer, payee, amount in books.reuse(room, Unpaid.payments, unpaid):
                yield True, (payer, payee), Owing(at, room, amount)
            for payer, payee, amount in unpaid.old_debts:
                yield False, (payer, payee), Owing(at, room, amount)
    for each in books.club.money:
        if each.kind != "fund":
            yield each.kind != "paid", (each.payer, each.payee), Owing(each.at, None, each.amount)


def _outstanding(books: Books, without: str | None) -> dict[Pair, deque[Owing]]:
    """A payment clears the oldest debts first. Whatever was paid too much is owed back."""
    owing: defaultdict[Pair, deque[Owing]] = defaultdict(deque)
    movements = sorted(_movements(books, without), key=lambda each: (not each[0], each[2].at))
    for arose, (payer, payee), part in movements:
        pair, left = (books.person(payer), books.person(payee)), part.amount
        if arose:
            owing[pair].append(part)
            continue
        while left and owing[pair]:
            oldest = owing[pair].popleft()
            if oldest.amount > left:
                owing[pair].appendleft(oldest._replace(amount=oldest.amount - left))
            left = max(left - oldest.amount, 0)
        if left:
            owing[pair[::-1]].append(Owing(part.at, None, left))
    return dict(owing)


def outstanding(books: Books, without: str | None = None) -> dict[Pair, deque[Owing]]:
    return books.keep(("outstanding", without), lambda: _outstanding(books, without))


def _debts(books: Books, without: str | None) -> list[Debt]:
    owing = outstanding(books, without)
    totals = {pair: sum(part.amount for part in parts) for pair, parts in owing.items()}
    found = [
        Debt(*pair, net, day_of(books.club, min(part.at for part in owing[pair])))
        for pair, total in totals.items()
        if (net := total - totals.get(pair[::-1], 0)) > 0
    ]
    return sorted(found, key=lambda debt: (debt.since, debt.payer, debt.payee))


def debts(books: Books, without: str | None = None) -> list[Debt]:
    """One for any two people, oldest first. `without` is a game whose own payments are left out."""
    return books.keep(("debts", without), lambda: _debts(books, without))


def settled_elsewhere(books: Books, room: str) -> list[Transfer]:
    """A game's unticked payments that have since been paid in the club, or netted into another."""
    if (unpaid := _leaves_debts(books, room)) is None:
        return []
    at, owing = books.games[room].results.at, outstanding(books)
    return [
        each
        for each in books.reuse(room, Unpaid.payments, unpaid)
        if books.person(each.payer) != books.person(each.payee)
        and Owing(at, room, each.amount)
        not in owing.get((books.person(each.payer), books.person(each.payee)), ())
    ]


class Fund(Value, frozen=True):
    holder: PlayerId | None
    cuts: int
    """From every night, whether or not it counts in the standings."""
    other: int
    """Put in by hand, less what was spent."""
    prizes: int
    balance: int
    """What there is to pay out."""
    in_hand: int
    """The balance, less what is still owed to the fund, plus the prizes that it still owes."""


def fund(books: Books) -> Fund:
    cuts = sum(night.cut for id_, night in books.nights.items() if books.in_own_currency(id_))
    other = sum(each.amount for each in books.club.money if each.kind == "fund")
    prizes = sum(each.amount for each in books.club.money if each.kind == "prize")
    owed = sum(e.amount * ((e.payee == FUND) - (e.payer == FUND)) for e in debts(books))
    holder, balance = books.club.fund_holder, cuts + other - prizes
    return Fund(holder and books.person(holder), cuts, other, prizes, balance, balance - owed)
