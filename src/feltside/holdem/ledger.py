"""Who has put in what, and what they would take home. The results always sum to zero."""

from feltside.game import PlayerId, Value
from feltside.holdem import standings
from feltside.holdem.settings import Chips
from feltside.holdem.shares import round_together
from feltside.holdem.state import Table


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


def ledger(table: Table) -> list[LedgerLine]:
    """In seat order, which also breaks ties in rounding."""
    players, settings = standings.entrants(table), table.settings
    chips = [table.chips(player) + player.cashed for player in players]
    if settings.tournament:
        paid = [standings.entry_fees(table, player) for player in players]
        winnings = standings.winnings(table) if table.started else {}
        values = [winnings.get(each.id, fee) for each, fee in zip(players, paid, strict=True)]
    else:
        price, per = settings.buy_in_price, settings.buy_in_chips
        paid = round_together([player.bought * price for player in players], per)
        values = round_together([held * price for held in chips], per)
    return [
        LedgerLine(player.id, player.name, player.bought, held, cost, value, value - cost)
        for player, held, cost, value in zip(players, chips, paid, values, strict=True)
    ]
