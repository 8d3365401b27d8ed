"""The table's chips, handed to the bank and the tournament to be turned into money and places."""

from feltside.poker.night.ledger import LedgerLine, cash_ledger, ledger_of
from feltside.poker.night.state import Player
from feltside.poker.state import PokerState
from feltside.poker.tournament.prizes import prize_ladder, usual_prize_percentages
from feltside.poker.tournament.standings import Entrant, Standings


def entrants(state: PokerState) -> list[Player]:
    """Everyone whose buy-in stands, in seat order."""
    players, table = state.night.players, state.table
    if table.last_seats or table.waiting:
        seats = state.seat_numbers()
        in_order = [players[id_] for id_ in sorted(seats, key=seats.__getitem__)]
    else:
        in_order = [players[each.player] for each in table.seats]
    return [each for each in in_order if each.account.bought and not each.account.withdrawn]


def entry_fees(state: PokerState, player: Player) -> int:
    terms, account = state.settings.tournament, player.account
    add_on_price = terms.add_on_price if terms else 0
    return account.entries * state.settings.buy_in_price + account.add_ons * add_on_price


def prize_pool(state: PokerState) -> int:
    return sum([entry_fees(state, player) for player in entrants(state)])


def prize_percentages(state: PokerState, players: int) -> tuple[float, ...]:
    terms = state.settings.tournament
    chosen = terms.prize_percentages if terms else ()
    return state.tournament.paid_percentages or chosen or usual_prize_percentages(players)


def tournament_standings(state: PokerState) -> Standings:
    field = [
        Entrant(each.id, state.chips(each.id), state.table.results(each.id).busted)
        for each in entrants(state)
    ]
    prizes = prize_ladder(prize_pool(state), prize_percentages(state, len(field)), len(field))
    return Standings(field, prizes, state.tournament.deal, started=state.started)


def places(state: PokerState) -> dict[int, int]:
    return tournament_standings(state).places() if state.settings.tournament else {}


def ledger(state: PokerState) -> tuple[LedgerLine, ...]:
    """In seat order, which also breaks ties in rounding."""
    holdings = tuple([(player, state.chips(player.id)) for player in entrants(state)])
    settings = state.settings
    if settings.tournament is None:
        return cash_ledger(holdings, settings.buy_in_price, settings.buy_in_chips)
    fees = [entry_fees(state, player) for player, _ in holdings]
    if not state.started:
        return ledger_of(holdings, fees, fees)
    winnings = tournament_standings(state).winnings()
    return ledger_of(holdings, fees, [winnings[player.id] for player, _ in holdings])
