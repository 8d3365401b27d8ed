"""From results to who pays whom.

Results are what was won at poker. Balances are results, plus expenses and old debts, less what has
been paid.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Final, NamedTuple

from feltside.game import PlayerId, Row
from feltside.poker.amounts import divide, round_together
from feltside.poker.night.payments import Transfer, fewest_payments

FUND: Final[PlayerId] = 0
"""The league's fund, as a party to the payments."""
MAX_MONEY_ENTRIES: Final = 300

Balances = dict[PlayerId, int]


class Expense(Row, frozen=True):
    id: int
    payer: PlayerId
    amount: int
    shared_by: tuple[PlayerId, ...]
    label: str


class PaymentMade(Row, frozen=True):
    id: int
    payer: PlayerId
    payee: PlayerId
    amount: int


Payments = Iterable[PaymentMade | Transfer]


class Money(Row, frozen=True):
    expenses: tuple[Expense, ...] = ()
    paid: tuple[PaymentMade, ...] = ()
    """Made before settling up."""
    banker: PlayerId | None = None
    round_to: int = 1
    ticked: tuple[PaymentMade, ...] = ()
    """Off the list of payments, as people make them."""
    version: int = 0
    old_debts: tuple[Transfer, ...] = ()
    """From a club's earlier nights, to be paid along with tonight's."""

    def banker_as(self, person: Callable[[PlayerId], PlayerId]) -> PlayerId | None:
        """Who the banker now is, after any merges."""
        return None if self.banker is None else person(self.banker)

    def mentions(self, player: PlayerId) -> bool:
        payments: Payments = (*self.paid, *self.ticked, *self.old_debts)
        paying = any(player in (each.payer, each.payee) for each in payments)
        spending = any(player in (each.payer, *each.shared_by) for each in self.expenses)
        return paying or spending or player == self.banker


NO_MONEY: Final = Money()


class Plan(NamedTuple):
    to_pay: list[Transfer]
    ticked: list[PaymentMade]
    fewest: bool


def _less(
    balances: Mapping[PlayerId, int],
    payments: Payments,
    person: Callable[[PlayerId], PlayerId],
) -> Balances:
    left = Counter(balances)
    for payment in payments:
        left[person(payment.payer)] += payment.amount
        left[person(payment.payee)] -= payment.amount
    return dict(left)


def expense_shares(money: Money, person: Callable[[PlayerId], PlayerId]) -> Balances:
    """What each paid for others, less their share. `person` is who a merged player now is."""
    net: Counter[PlayerId] = Counter()
    for expense in money.expenses:
        sharing = list(dict.fromkeys(map(person, expense.shared_by)))
        net[person(expense.payer)] += expense.amount
        for player, share in zip(sharing, divide(expense.amount, [1] * len(sharing)), strict=True):
            net[player] -= share
    return dict(net)


def rounded_balances(
    results: Mapping[PlayerId, int], money: Money, person: Callable[[PlayerId], PlayerId]
) -> Balances:
    """Rounded, and before anything is ticked off. They sum to zero, with the fund's."""
    owed = Counter(results)
    if cut := -sum(results.values()):
        owed[FUND] = cut
    owed.update(expense_shares(money, person))
    # An old debt is like money that its payee has already handed over.
    lent = [Transfer(each.payee, each.payer, each.amount) for each in money.old_debts]
    exact = _less(owed, (*money.paid, *lent), person)
    notes = round_together(list(exact.values()), money.round_to)
    return {player: count * money.round_to for player, count in zip(exact, notes, strict=True)}


def _transfers(owed: Balances, banker: PlayerId | None) -> tuple[list[Transfer], bool]:
    if banker is None:
        return fewest_payments(owed)
    others = [(player, amount) for player, amount in owed.items() if player != banker]
    paying = [Transfer(player, banker, -amount) for player, amount in others if amount < 0]
    return paying + [
        Transfer(banker, player, amount) for player, amount in others if amount > 0
    ], True


def plan(owed: Balances, money: Money, person: Callable[[PlayerId], PlayerId]) -> Plan:
    """Ticking a payment off leaves the others alone, unless the balances have changed since."""
    banker = money.banker_as(person)
    transfers, fewest = _transfers(owed, banker)
    ticks = [Transfer(person(each.payer), person(each.payee), each.amount) for each in money.ticked]
    if Counter(ticks) <= Counter(transfers):
        return Plan([each for each in transfers if each not in ticks], list(money.ticked), fewest)
    transfers, fewest = _transfers(_less(owed, money.ticked, person), banker)
    return Plan(transfers, list(money.ticked), fewest)


def still_owed(owed: Balances, money: Money, person: Callable[[PlayerId], PlayerId]) -> Balances:
    return _less(owed, money.ticked, person)


class Unpaid(Row, frozen=True):
    """What a finished night leaves to be paid. Its list of payments follows from these."""

    owed: Balances
    banker: PlayerId | None
    ticked: tuple[Transfer, ...]
    old_debts: tuple[Transfer, ...]
    """Those that `owed` has taken over."""

    def parties(self) -> set[PlayerId]:
        payments = (*self.ticked, *self.old_debts)
        return {*self.owed, *(party for each in payments for party in each[:2])} - {FUND}

    def payments(self) -> list[Transfer]:
        """As the night's own settlement lists them."""
        ticked = tuple(PaymentMade(0, *each) for each in self.ticked)
        money = Money(banker=self.banker, ticked=ticked)
        if not any(still_owed(self.owed, money, int).values()):
            return []
        return plan(self.owed, money, int).to_pay


def unpaid(owed: Balances, money: Money, person: Callable[[PlayerId], PlayerId]) -> Unpaid:
    def between_people(payments: Payments) -> tuple[Transfer, ...]:
        return tuple(Transfer(person(e.payer), person(e.payee), e.amount) for e in payments)

    banker = money.banker_as(person)
    return Unpaid(owed, banker, between_people(money.ticked), between_people(money.old_debts))
