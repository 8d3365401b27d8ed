"""Paying and entering debts, and the fund. Every entry can be taken back."""

from collections.abc import Iterable
from itertools import groupby
from typing import Final

from msgspec.structs import replace

from feltside.club.books import Books
from feltside.club.changes import commands
from feltside.club.changes.nights import MOST_MONEY, clean_note
from feltside.club.debts import debts, fund
from feltside.club.model import Edit, MoneyEntry
from feltside.club.standings import standings
from feltside.game import Millis, PlayerId
from feltside.poker.amounts import check_amount, divide
from feltside.poker.night.balances import FUND
from feltside.refusal import Refusal

MAX_MONEY_ENTRIES: Final = 10_000
_USUAL_SHARES: Final = (50, 30, 20)


def _party(books: Books, person: PlayerId) -> PlayerId:
    return FUND if person == FUND else books.known(person)


def _check(books: Books, amount: int) -> None:
    check_amount("The amount", amount, 1, MOST_MONEY, books.club.currency.unit)


def _entered(books: Books, entries: Iterable[MoneyEntry]) -> Edit:
    """Under one id, so that they are taken back together."""
    club, id_ = books.club, books.club.last_id + 1
    money = (*club.money, *(replace(each, id=id_) for each in entries))
    if len(money) > MAX_MONEY_ENTRIES:
        message = f"A club can enter at most {MAX_MONEY_ENTRIES:,} payments and debts."
        raise Refusal(message, code="too_many_entries")
    return Edit(replace(club, money=money, last_id=id_))


def _no_longer_owed() -> Refusal:
    return Refusal("That is no longer what is owed. Look at the debts again.", code="not_owed")


def pay_debt(books: Books, command: commands.PayDebt, now: Millis) -> Edit:
    _check(books, command.amount)
    pair = _party(books, command.payer), _party(books, command.payee)
    if not (owed := sum(e.amount for e in debts(books) if (e.payer, e.payee) == pair)):
        raise _no_longer_owed()
    if command.amount > owed:
        raise Refusal(f"Only {books.club.currency.show(owed)} is owed.", code="not_owed")
    return _entered(books, [MoneyEntry(0, now, "paid", *pair, command.amount)])


def pay_all_debts(books: Books, command: commands.PayAllDebts, now: Millis) -> Edit:
    owed = debts(books)
    if not owed or sum(each.amount for each in owed) != command.total:
        raise _no_longer_owed()
    return _entered(books, [MoneyEntry(0, now, "paid", e.payer, e.payee, e.amount) for e in owed])


def add_debt(books: Books, command: commands.AddDebt, now: Millis) -> Edit:
    _check(books, command.amount)
    payer, payee = books.known(command.payer), books.known(command.payee)
    if payer == payee:
        raise Refusal("A debt needs two different people.", code="same_player")
    note = clean_note(command.note)
    return _entered(books, [MoneyEntry(0, now, "owes", payer, payee, command.amount, note)])


def set_fund_holder(books: Books, command: commands.SetFundHolder, _: Millis) -> Edit:
    holder = None if command.person is None else books.known(command.person)
    return Edit(replace(books.club, fund_holder=holder))


def _check_fund_covers(books: Books, amount: int) -> None:
    if amount > (balance := fund(books).balance):
        message = f"The fund has only {books.club.currency.show(balance)}."
        raise Refusal(message, code="fund_too_small")


def change_fund(books: Books, command: commands.ChangeFund, now: Millis) -> Edit:
    _check(books, abs(command.amount))
    if not (note := clean_note(command.note)):
        raise Refusal("Say what it was for.", code="label_blank")
    if command.amount < 0:
        _check_fund_covers(books, -command.amount)
    return _entered(books, [MoneyEntry(0, now, "fund", FUND, FUND, command.amount, note)])


def usual_prizes(books: Books, season: int) -> list[commands.FundPrize]:
    """The whole fund, to the first three as 50, 30 and 20 per cent. Those who tie share."""
    ranked = [each for each in standings(books, books.season(season).id).rows if each.rank]
    ladder = divide(max(fund(books).balance, 0), _USUAL_SHARES[: len(ranked)])
    prizes = []
    for rank, group in groupby(ranked, key=lambda row: row.rank or 0):
        tied = [each.person for each in group]
        shares = divide(sum(ladder[rank - 1 : rank - 1 + len(tied)]), [1] * len(tied))
        prizes += [commands.FundPrize(*each) for each in zip(tied, shares, strict=True) if each[1]]
    return prizes


def pay_out_fund(books: Books, command: commands.PayOutFund, now: Millis) -> Edit:
    season = books.season(command.season)
    for each in command.prizes:
        _check(books, each.amount)
    _check_fund_covers(books, sum(each.amount for each in command.prizes))
    prizes = [
        MoneyEntry(0, now, "prize", FUND, books.known(e.person), e.amount, season.name, season.id)
        for e in command.prizes
    ]
    return _entered(books, prizes)


def take_back(books: Books, command: commands.TakeBackClubMoney, _: Millis) -> Edit:
    money = tuple(each for each in books.club.money if each.id != command.entry)
    if len(money) == len(books.club.money):
        raise Refusal("That entry is no longer there.", code="no_such_entry")
    return Edit(replace(books.club, money=money))
