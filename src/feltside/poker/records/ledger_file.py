"""The ledger as a spreadsheet."""

import csv
import io

from feltside.poker import standings
from feltside.poker.records.settlement import best_first
from feltside.poker.state import PokerState
from feltside.sheets.cells import as_text


def ledger_csv(state: PokerState) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel garbles names."""
    currency, places = state.currency, standings.places(state)
    tournament = state.settings.tournament is not None
    file = io.StringIO()
    writer = csv.writer(file)
    head = ["Name", "Chips bought", "Chips at the end", "Paid in", "Paid out", "Result", "Currency"]
    writer.writerow([*head, "Place"] if tournament else head)
    for line in best_first(state):
        money = [currency.number(amount) for amount in (line.paid_in, line.paid_out, line.result)]
        row = [as_text(line.name), line.bought, line.chips, *money, currency.code]
        writer.writerow([*row, places.get(line.player, "")] if tournament else row)
    return file.getvalue().encode("utf-8-sig")
