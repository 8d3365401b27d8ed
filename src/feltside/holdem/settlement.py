"""The ledger to take home: as payments, as text for a group chat, and as a spreadsheet."""

import csv
import io
import re
import unicodedata

from msgspec.structs import replace

from feltside.game import PlayerId, Value
from feltside.holdem import standings
from feltside.holdem.currency import CURRENCIES, Currency
from feltside.holdem.ledger import LedgerLine, ledger
from feltside.holdem.night import why_not_agree_deal
from feltside.holdem.payments import fewest_payments
from feltside.holdem.state import DealMethod, Table, distinct_names
from feltside.holdem.words import ordinal
from feltside.refusal import refuse


class Payment(Value, frozen=True):
    payer: PlayerId
    payee: PlayerId
    amount: int
    text: str


class Settlement(Value, frozen=True):
    currency: Currency
    lines: list[LedgerLine]
    """Best first. Two people with one name are told apart by their seats."""
    payments: list[Payment]
    fewest: bool
    """Whether it is certain that no fewer payments would do."""
    final: bool
    text: str


class DealShare(Value, frozen=True):
    player: PlayerId
    name: str
    chips: int
    prizes: dict[DealMethod, int]


class DealOptions(Value, frozen=True):
    currency: Currency
    to_share: int
    shares: list[DealShare]


def _places(table: Table) -> dict[PlayerId, int]:
    return standings.places(table) if table.settings.tournament else {}


def _lines(table: Table) -> list[LedgerLine]:
    names, places = distinct_names(standings.entrants(table)), _places(table)
    lines = [replace(line, name=names[line.player]) for line in ledger(table)]
    return sorted(lines, key=lambda line: (places.get(line.player, 0), -line.result))


def settle(table: Table) -> Settlement:
    """With many players this takes a noticeable time, so it is in no view."""
    currency, lines, places = CURRENCIES[table.settings.currency], _lines(table), _places(table)
    names = {line.player: line.name for line in lines}
    transfers, fewest = fewest_payments({line.player: line.result for line in lines})
    payments = [
        Payment(payer, payee, amount, f"{names[payer]} pays {names[payee]} {currency.show(amount)}")
        for payer, payee, amount in transfers
    ]

    def result(line: LedgerLine) -> str:
        place = f"{ordinal(places[line.player])}: " if line.player in places else ""
        detail = f"in {currency.show(line.paid_in)}, out {currency.show(line.paid_out)}"
        return f"{place}{line.name} {currency.show(line.result, signed=True)} ({detail})"

    title = "Poker night: results" if table.ended else "Poker night: results so far"
    owed = [payment.text for payment in payments] or ["Nobody owes anything."]
    text = "\n".join([title, *map(result, lines), "", "To settle up", *owed])
    return Settlement(currency, lines, payments, fewest, table.ended, text)


def deal_options(table: Table) -> DealOptions:
    refuse(why_not_agree_deal(table))
    icm, chips = standings.deal(table, "icm"), standings.deal(table, "chips")
    names = distinct_names(standings.entrants(table))
    shares = [
        DealShare(p.id, names[p.id], table.chips(p), {"icm": icm[p.id], "chips": chips[p.id]})
        for p in standings.survivors(table)
    ]
    return DealOptions(CURRENCIES[table.settings.currency], sum(icm.values()), shares)


def _as_text(name: str) -> str:
    """A leading apostrophe keeps a spreadsheet from reading a formula, a number or a date."""
    # Where semicolons separate cells, one inside a name would begin a new cell.
    name = re.sub(r";(?=[\s\"]*[=+\-@＝＋－＠])", ";'", name)
    return name if unicodedata.category(name[0]).startswith(("L", "So")) else f"'{name}"


def ledger_csv(table: Table) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel garbles names."""
    currency, places = CURRENCIES[table.settings.currency], _places(table)
    tournament = table.settings.tournament is not None
    file = io.StringIO()
    writer = csv.writer(file)
    head = ["Name", "Chips bought", "Chips at the end", "Paid in", "Paid out", "Result", "Currency"]
    writer.writerow([*head, "Place"] if tournament else head)
    for line in _lines(table):
        money = [currency.number(amount) for amount in (line.paid_in, line.paid_out, line.result)]
        row = [_as_text(line.name), line.bought, line.chips, *money, currency.code]
        writer.writerow([*row, places.get(line.player, "")] if tournament else row)
    return file.getvalue().encode("utf-8-sig")
