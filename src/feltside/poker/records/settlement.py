"""The ledger to take home: as payments, and as text for a group chat."""

from msgspec.structs import replace

from feltside.game import Millis, PlayerId, Value
from feltside.poker import standings
from feltside.poker.handlers.money import fund_name
from feltside.poker.handlers.real_chips import book
from feltside.poker.handlers.real_chips.counting import why_not_balanced
from feltside.poker.night import balances
from feltside.poker.night.balances import FUND, Balances, PaymentMade
from feltside.poker.night.currency import Currency
from feltside.poker.night.ledger import LedgerLine
from feltside.poker.state import PokerState
from feltside.poker.words import in_line
from feltside.refusal import sentence
from feltside.text import ordinal


class Payment(Value, frozen=True):
    payer: PlayerId
    payee: PlayerId
    amount: int
    text: str
    entry: int | None = None
    """Once it has been made: the id by which that is taken back."""


class SharedExpense(Value, frozen=True):
    entry: int
    payer: PlayerId
    amount: int
    label: str
    shared_by: list[PlayerId]


class Balance(Value, frozen=True):
    """Player 0 is the league's fund."""

    player: PlayerId
    name: str
    balance: int
    """Their result, expenses and old debts, less what was paid before settling up, rounded."""


class Settlement(Value, frozen=True):
    currency: Currency
    lines: list[LedgerLine]
    """Best first. Two people with one name are told apart by their seats."""
    payments: list[Payment]
    """Those that have been ticked off too."""
    fewest: bool
    """Whether it is certain that no fewer payments would do, or there is a banker."""
    final: bool
    text: str
    why_not_settle: str | None
    """While real chips are uncounted or do not add up. Only a banker's payments are then known."""
    balances: list[Balance]
    expenses: list[SharedExpense]
    already_paid: list[Payment]
    banker: PlayerId | None
    round_to: int
    old_debts: list[Payment]
    """A club's, which the balances have taken in."""
    opened_at: Millis


def best_first(state: PokerState) -> list[LedgerLine]:
    names, places = state.labels(standings.entrants(state)), standings.places(state)
    lines = [replace(line, name=names[line.player]) for line in standings.ledger(state)]
    return sorted(lines, key=lambda line: (places.get(line.player, 0), -line.result))


def balances_in_order(state: PokerState, lines: list[LedgerLine]) -> Balances:
    """Their order decides between lists of payments that are equally short."""
    rounded = standings.balances(state)
    return {line.player: rounded[line.player] for line in lines} | rounded


def _payments(
    state: PokerState, owed: Balances, names: dict[PlayerId, str]
) -> tuple[list[Payment], bool]:
    money, person = state.night.money, state.night.person
    to_pay, ticked, fewest = balances.plan(owed, money, person)
    if why_not_balanced(state):
        out = {id_ for id_, status in book.statuses(state).items() if status == "cashed_out"}
        known = money.banker is not None and book.playing(state)
        banker = person(money.banker or 0)
        to_pay = [e for e in to_pay if known and {e.payer, e.payee} - {banker} <= out]
    payments = [_payment(state, names, PaymentMade(0, *each), "pays") for each in to_pay]
    payments += [_payment(state, names, each, "has paid") for each in ticked]
    # A payment keeps its row when it is ticked off.
    payers = {player: index for index, player in enumerate(owed)}
    unticked = balances.plan(owed, replace(money, ticked=()), person).to_pay
    rows = {(each.payer, each.payee): index for index, each in enumerate(unticked)}
    payments.sort(key=lambda e: (payers.get(e.payer, 0), rows.get((e.payer, e.payee), len(rows))))
    return payments, fewest


def _payment(
    state: PokerState, names: dict[PlayerId, str], made: PaymentMade, verb: str
) -> Payment:
    payer, payee = state.night.person(made.payer), state.night.person(made.payee)
    text = in_line(
        f"{{}} {verb} {{}} {state.currency.show(made.amount)}", names[payer], names[payee]
    )
    return Payment(payer, payee, made.amount, text, made.id or None)


def _text(state: PokerState, found: Settlement, names: dict[PlayerId, str]) -> str:
    show, places = state.currency.show, standings.places(state)
    playing = book.playing(state)

    def result(line: LedgerLine) -> str:
        if line.player in playing and not state.settings.tournament:
            return in_line(f"{{}} is still playing (in {show(line.paid_in)})", line.name)
        if found.why_not_settle and not playing:
            counted = f"counted {state.unit.counted(line.chips)} (in {show(line.paid_in)})"
            return in_line(f"{{}} {counted}", line.name)
        place = f"{ordinal(places[line.player])}: " if line.player in places else ""
        detail = f"in {show(line.paid_in)}, out {show(line.paid_out)}"
        return in_line(f"{place}{{}} {show(line.result, signed=True)} ({detail})", line.name)

    also = [
        in_line(
            f"{{}} paid {show(e.amount)} for {{}}, shared by {len(e.shared_by)}",
            names[e.payer],
            e.label,
        )
        for e in found.expenses
    ] + [each.text for each in (*found.already_paid, *found.old_debts)]
    rounded = f", rounded to {show(found.round_to)}" if found.round_to > 1 else ""
    owed = [each.text for each in found.payments] + (
        [found.why_not_settle] if found.why_not_settle else []
    )
    parts = [
        [
            "Poker night: results" if found.final else "Poker night: results so far",
            *map(result, found.lines),
        ],
        ["Also counted", *also] if also else [],
        [f"To settle up{rounded}", *(owed or ["Nobody owes anything."])],
    ]
    return "\n\n".join("\n".join(part) for part in parts if part)


def settle(state: PokerState) -> Settlement:
    """With many players this takes a noticeable time, so it is in no view."""
    money, person, lines = state.night.money, state.night.person, best_first(state)
    names = (
        {FUND: fund_name(state.night.fund_holder)}
        | state.labels()
        | {line.player: line.name for line in lines}
    )
    owed = balances_in_order(state, lines)
    payments, fewest = _payments(state, owed, names)
    found = Settlement(
        currency=state.currency,
        lines=lines,
        payments=payments,
        fewest=fewest,
        final=state.night.ended,
        text="",
        why_not_settle=sentence(why_not_balanced(state)),
        balances=[Balance(player, names[player], amount) for player, amount in owed.items()],
        expenses=[
            SharedExpense(
                e.id,
                person(e.payer),
                e.amount,
                e.label,
                list(dict.fromkeys(map(person, e.shared_by))),
            )
            for e in money.expenses
        ],
        already_paid=[_payment(state, names, each, "had already paid") for each in money.paid],
        banker=money.banker_as(person),
        round_to=money.round_to,
        old_debts=[
            _payment(state, names, PaymentMade(0, *e), "still owed") for e in money.old_debts
        ],
        opened_at=state.night.opened_at,
    )
    return replace(found, text=_text(state, found, names))
