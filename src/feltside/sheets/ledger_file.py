"""One night's ledger as a spreadsheet."""

from datetime import UTC, datetime, timedelta

from feltside.poker import standings
from feltside.poker.records.settlement import best_first, settle
from feltside.poker.state import PokerState
from feltside.sheets.files.writer import Cell, Table, as_csv


def _ledger(state: PokerState) -> Table:
    currency, places = state.currency, standings.places(state)
    tournament = state.settings.tournament is not None
    head = ["Name", "Chips bought", "Chips at the end", "Paid in", "Paid out", "Result", "Currency"]
    rows: list[list[Cell]] = []
    for line in best_first(state):
        amounts = (line.paid_in, line.paid_out, line.result)
        money = [currency.decimal(amount) for amount in amounts]
        row: list[Cell] = [line.name, line.bought, line.chips, *money, currency.code]
        rows.append([*row, places.get(line.player)] if tournament else row)
    return Table("Results", [*head, "Place"] if tournament else head, rows)


def ledger_csv(state: PokerState) -> bytes:
    return as_csv(_ledger(state))


def night_tables(state: PokerState, utc_offset: int) -> list[Table]:
    """The ledger with the night's date, and the payments."""
    opened = datetime.fromtimestamp(state.night.opened_at / 1000, UTC)
    day, ledger = (opened + timedelta(minutes=utc_offset)).date(), _ledger(state)
    settlement = settle(state)
    names = {each.player: each.name for each in settlement.balances}
    payments: list[list[Cell]] = [
        [
            names.get(each.payer),
            names.get(each.payee),
            state.currency.decimal(each.amount),
            "yes" if each.entry else "no",
        ]
        for each in settlement.payments
    ]
    return [
        Table(ledger.name, ["Date", *ledger.headings], [[day, *row] for row in ledger.rows]),
        Table("Payments", ["From", "To", "Amount", "Settled"], payments),
    ]
