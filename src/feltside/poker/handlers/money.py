"""Expenses, payments already made, the way of settling, and ticking off who has paid."""

from msgspec.structs import replace

from feltside.game import Context, PlayerId, Step
from feltside.poker import standings
from feltside.poker.amounts import check_amount
from feltside.poker.commands import money as commands
from feltside.poker.log import bank_facts as facts
from feltside.poker.log.events import PokerEvent, note
from feltside.poker.night import balances
from feltside.poker.night.balances import FUND, MAX_MONEY_ENTRIES, Expense, Money, PaymentMade
from feltside.poker.night.payments import Transfer
from feltside.poker.state import PokerState
from feltside.refusal import Forbidden, Refusal
from feltside.text import clean_name


def fund_name(holder: str | None) -> str:
    return f"The league’s fund ({holder})" if holder else "The league’s fund"


def _party(state: PokerState, player: PlayerId) -> facts.Named:
    if player == FUND and (standings.league_cut(state) or state.night.money.mentions(FUND)):
        return _name(state, FUND)
    if player not in state.seat_numbers():
        raise Refusal("That player is not in this game.", code="no_such_player")
    return facts.Named(player, state.label(player))


def _name(state: PokerState, player: PlayerId) -> facts.Named:
    """Of someone in an entry that was made earlier."""
    player = state.night.person(player)
    name = fund_name(state.night.fund_holder) if player == FUND else state.label(player)
    return facts.Named(player, name)


def _note(state: PokerState, entry: Expense | PaymentMade, change: facts.MoneyChange) -> PokerEvent:
    payer = _name(state, entry.payer)
    paid = (payer.player, payer.name, change, entry.amount, state.currency.unit)
    if isinstance(entry, Expense):
        return note(facts.ExpenseEntered(*paid, entry.label, entry.shared_by))
    return note(facts.PaymentEntered(*paid, _name(state, entry.payee)))


def _step(state: PokerState, money: Money, logged: PokerEvent) -> Step[PokerState]:
    """A finished night's results say what is still unpaid, so they change with it."""
    if len(money.expenses) + len(money.paid) + len(money.ticked) > MAX_MONEY_ENTRIES:
        message = f"A night can have at most {MAX_MONEY_ENTRIES} expenses and payments."
        raise Refusal(message, code="too_many_entries")
    if money != state.night.money:
        night = replace(state.night, money=replace(money, version=money.version + 1))
        state = replace(state, night=night)
    return Step(state, [logged], results_changed=state.night.ended)


def _id_for(
    state: PokerState, replaces: int | None, entries: tuple[Expense | PaymentMade, ...]
) -> tuple[PokerState, int]:
    if replaces is None:
        night, id_ = state.night.next_id()
        return replace(state, night=night), id_
    if not any(each.id == replaces for each in entries):
        raise Refusal("That entry is no longer there.", code="no_such_entry")
    return state, replaces


def _check_money(state: PokerState, amount: int) -> None:
    check_amount("The amount", amount, 1, 10**10, state.currency.unit)


def add_expense(
    state: PokerState, command: commands.AddExpense, context: Context
) -> Step[PokerState]:
    context.actor.require_host("enter an expense")
    _check_money(state, command.amount)
    if not command.label.strip():
        raise Refusal("Say what the expense was for.", code="label_blank")
    sharing = command.shared_by or [each.id for each in standings.entrants(state)]
    if not sharing:
        raise Refusal("Nobody has bought in to share it.", code="nobody_to_share")
    shared_by = tuple(_party(state, each).player for each in dict.fromkeys(sharing))
    money = state.night.money
    state, id_ = _id_for(state, command.replaces, money.expenses)
    payer = _party(state, command.payer).player
    expense = Expense(id_, payer, command.amount, shared_by, clean_name(command.label))
    expenses = tuple(
        sorted([*(e for e in money.expenses if e.id != id_), expense], key=lambda e: e.id)
    )
    logged = _note(state, expense, "entered" if command.replaces is None else "corrected")
    return _step(state, replace(money, expenses=expenses), logged)


def _payment(
    state: PokerState, id_: int, command: commands.AddPayment | commands.TickPayment
) -> PaymentMade:
    _check_money(state, command.amount)
    if _party(state, command.payer) == _party(state, command.payee):
        raise Refusal("A payment needs two different people.", code="same_player")
    return PaymentMade(id_, command.payer, command.payee, command.amount)


def add_payment(
    state: PokerState, command: commands.AddPayment, context: Context
) -> Step[PokerState]:
    context.actor.require_host("enter a payment")
    money = state.night.money
    state, id_ = _id_for(state, command.replaces, money.paid)
    payment = _payment(state, id_, command)
    paid = tuple(sorted([*(e for e in money.paid if e.id != id_), payment], key=lambda e: e.id))
    logged = _note(state, payment, "entered" if command.replaces is None else "corrected")
    return _step(state, replace(money, paid=paid), logged)


def _check_party(state: PokerState, payment: PaymentMade, context: Context) -> None:
    own = state.night.played_by(context.actor.id)
    parties = {state.night.person(payment.payer), state.night.person(payment.payee)}
    if not context.actor.is_host and (own is None or own.id not in parties):
        raise Forbidden("Only its payer, its payee or a host can tick a payment.", code="not_yours")


def _is_owed(state: PokerState, payment: PaymentMade) -> bool:
    """Working out the whole list takes too long for a command, and this is all that it needs."""
    money, person = state.night.money, state.night.person
    owed = balances.still_owed(standings.balances(state), money, person)
    banker = money.banker_as(person)
    may_pay = payment.payer == banker or -owed.get(payment.payer, 0) >= payment.amount
    return may_pay and (payment.payee == banker or owed.get(payment.payee, 0) >= payment.amount)


def tick_payment(
    before: PokerState, command: commands.TickPayment, context: Context
) -> Step[PokerState]:
    money = before.night.money
    state, id_ = _id_for(before, None, ())
    payment = _payment(state, id_, command)
    _check_party(state, payment, context)
    if sum(replace(each, id=id_) == payment for each in money.ticked) > command.already_ticked:
        return Step(before)
    if not _is_owed(state, payment):
        raise Refusal("That is no longer owed. Look at the payments again.", code="not_owed")
    money = replace(money, ticked=(*money.ticked, payment))
    return _step(state, money, _note(state, payment, "entered"))


def take_back(
    state: PokerState, command: commands.TakeBackMoney, context: Context
) -> Step[PokerState]:
    money, id_ = state.night.money, command.entry
    entries: tuple[Expense | PaymentMade, ...] = (*money.expenses, *money.paid, *money.ticked)
    if (entry := next((each for each in entries if each.id == id_), None)) is None:
        raise Refusal("That entry is no longer there.", code="no_such_entry")
    if isinstance(entry, PaymentMade) and entry in money.ticked:
        _check_party(state, entry, context)
    else:
        context.actor.require_host("take that back")
    money = replace(
        money,
        expenses=tuple(each for each in money.expenses if each.id != id_),
        paid=tuple(each for each in money.paid if each.id != id_),
        ticked=tuple(each for each in money.ticked if each.id != id_),
    )
    return _step(state, money, _note(state, entry, "taken_back"))


def set_settling(
    state: PokerState, command: commands.SetSettling, context: Context
) -> Step[PokerState]:
    context.actor.require_host("choose how to settle")
    _check_money(state, command.round_to)
    banker = None if command.banker is None else _party(state, command.banker)
    money = replace(state.night.money, banker=command.banker, round_to=command.round_to)
    fact = facts.SettlingSet(banker, command.round_to, state.currency.unit)
    return _step(state, money, note(fact))


def net_debts(state: PokerState, command: commands.NetDebts, context: Context) -> Step[PokerState]:
    context.actor.require_host("net old debts")
    for debt in command.debts:
        _check_money(state, debt.amount)
        if debt.payer == debt.payee:
            raise Refusal("A debt needs two different people.", code="same_player")
    for player in {party for e in command.debts for party in (e.payer, e.payee)} - {FUND}:
        _party(state, player)
    debts = tuple(Transfer(each.payer, each.payee, each.amount) for each in command.debts)
    fact = facts.DebtsNetted(len(debts), sum(e.amount for e in debts), state.currency.unit)
    return _step(state, replace(state.night.money, old_debts=debts), note(fact))
