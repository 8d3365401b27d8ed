"""The ledger to take home: as payments, and as text for a group chat."""

from msgspec.structs import replace

from feltside.game import PlayerId, Value
from feltside.poker import standings
from feltside.poker.handlers.ending import why_not_agree_deal
from feltside.poker.night.currency import Currency
from feltside.poker.night.ledger import LedgerLine
from feltside.poker.night.payments import fewest_payments
from feltside.poker.state import PokerState
from feltside.poker.tournament.state import DealMethod
from feltside.poker.words import ordinal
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


def best_first(state: PokerState) -> list[LedgerLine]:
    names, places = state.labels(standings.entrants(state)), standings.places(state)
    lines = [replace(line, name=names[line.player]) for line in standings.ledger(state)]
    return sorted(lines, key=lambda line: (places.get(line.player, 0), -line.result))


def settle(state: PokerState) -> Settlement:
    """With many players this takes a noticeable time, so it is in no view."""
    currency, lines, places = state.currency, best_first(state), standings.places(state)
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

    title = "Poker night: results" if state.night.ended else "Poker night: results so far"
    owed = [payment.text for payment in payments] or ["Nobody owes anything."]
    text = "\n".join([title, *map(result, lines), "", "To settle up", *owed])
    return Settlement(currency, lines, payments, fewest, state.night.ended, text)


def deal_options(state: PokerState) -> DealOptions:
    refuse(why_not_agree_deal(state))
    field, names = standings.tournament_standings(state), state.labels(standings.entrants(state))
    icm, by_chips = field.deal("icm"), field.deal("chips")
    shares = [
        DealShare(player, names[player], chips, {"icm": icm[player], "chips": by_chips[player]})
        for player, chips, _ in field.survivors
    ]
    return DealOptions(state.currency, sum(icm.values()), shares)
