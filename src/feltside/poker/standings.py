"""The table's chips, handed to the bank and the tournament to be turned into money and places."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from feltside.game import PlayerId
from feltside.poker.amounts import Chips
from feltside.poker.night.balances import Balances, rounded_balances
from feltside.poker.night.count import counted_ledger, sharing_weights
from feltside.poker.night.entries import Sharing
from feltside.poker.night.ledger import LedgerLine, cash_ledger, ledger_of
from feltside.poker.night.state import Player
from feltside.poker.state import PokerState
from feltside.poker.tournament.bounties import KnockOutRecord, bounty_winnings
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
    """All that they have paid into a tournament, with bounties."""
    terms, account = state.settings.tournament, player.account
    if terms is None:
        return 0
    extras = account.add_ons * terms.add_on_price + account.rebuys * terms.rebuy_price
    return account.entries * (state.settings.buy_in_price + terms.bounty) + extras


def _entries(players: Sequence[Player]) -> int:
    return sum([player.account.entries for player in players])


def league_cut(state: PokerState) -> int:
    terms = state.settings.tournament
    return terms.league_cut * _entries(entrants(state)) if terms and terms.league_cut else 0


def prize_pool(state: PokerState) -> int:
    terms, players = state.settings.tournament, entrants(state)
    outside = (terms.bounty + terms.league_cut) * _entries(players) if terms else 0
    return sum([entry_fees(state, player) for player in players]) - outside


def prize_percentages(state: PokerState) -> tuple[float, ...]:
    terms, players = state.settings.tournament, entrants(state)
    if terms is None:
        return ()
    field = _entries(players) if terms.prizes_follow_entries else len(players)
    return (
        state.tournament.paid_percentages
        or terms.prize_percentages
        or usual_prize_percentages(field)
    )


def _field(state: PokerState, stacks: Mapping[PlayerId, Chips] | None) -> list[Entrant]:
    players = entrants(state)
    if not state.settings.real_chips:
        return [Entrant(e.id, state.chips(e.id), state.table.results(e.id).busted) for e in players]
    # Nobody knows the real stacks until they are counted for a deal, so all count as equal.
    out, stacks = state.knocked_out(), stacks or {}
    return [
        Entrant(e.id, 0, (out[e.id].hand, out[e.id].stack))
        if e.id in out
        else Entrant(e.id, stacks.get(e.id, 1))
        for e in players
    ]


def tournament_standings(
    state: PokerState, stacks: Mapping[PlayerId, Chips] | None = None
) -> Standings:
    terms, deal = state.settings.tournament, state.tournament.deal
    field = _field(state, deal.stacks if deal else stacks)
    note = terms.round_prizes_to if terms else 1
    prizes = prize_ladder(prize_pool(state), prize_percentages(state), len(field), note)
    return Standings(field, prizes, deal, started=state.started)


def places(state: PokerState) -> dict[int, int]:
    return tournament_standings(state).places() if state.settings.tournament else {}


def knock_outs(state: PokerState) -> list[KnockOutRecord]:
    """Every entry that has ended. One that a rebuy has kept alive has not."""
    person, players = state.night.person, state.night.players
    records = list(state.tournament.knock_outs)
    for id_, results in state.table.play.results.items():
        for entry, by in results.knocked_out_by:
            if entry != players[id_].account.entries or not state.chips(id_):
                records.append(KnockOutRecord(id_, entry, by))
    return [
        replace(each, player=person(each.player), by=tuple(dict.fromkeys(map(person, each.by))))
        for each in records
    ]


def _counted_ledger(state: PokerState, players: Sequence[Player]) -> tuple[LedgerLine, ...]:
    """Until all have cashed out, the chips in play count as shared by what each has in play."""
    last = {state.night.person(each.player): each.kind for each in state.night.entries}
    weights = [
        0 if last[each.id] == "cash_out" else max(each.account.balance, 1) for each in players
    ]
    if not any(weights):
        sharing = state.night.sharing or Sharing("stacks")
        weights = sharing_weights(
            players, sharing.method, sharing.player and state.night.person(sharing.player)
        )
    return counted_ledger(
        players, weights, state.settings.buy_in_price, state.settings.buy_in_chips
    )


def ledger(state: PokerState) -> tuple[LedgerLine, ...]:
    """In seat order, which also breaks ties in rounding. Results and the league's cut sum to 0."""
    players, settings, terms = entrants(state), state.settings, state.settings.tournament
    if terms is None and settings.real_chips:
        return _counted_ledger(state, players)
    holdings = tuple(
        [(each, 0 if settings.real_chips else state.chips(each.id)) for each in players]
    )
    if terms is None:
        return cash_ledger(holdings, settings.buy_in_price, settings.buy_in_chips)
    fees = [entry_fees(state, player) for player in players]
    if not state.started:
        return ledger_of(holdings, fees, fees)
    winnings = Counter(tournament_standings(state).winnings())
    if terms.bounty:
        entries = {player.id: player.account.entries for player in players}
        winnings.update(bounty_winnings(entries, knock_outs(state), terms.bounty))
    return ledger_of(holdings, fees, [winnings[player.id] for player in players])


def balances(state: PokerState) -> Balances:
    results = {line.player: line.result for line in ledger(state)}
    return rounded_balances(results, state.night.money, state.night.person)
