"""What can be entered about money, on any kind of night and after it has ended."""

from typing import Annotated

from msgspec import Meta

from feltside.game import Command, PlayerId, Value
from feltside.poker.night.balances import MAX_MONEY_ENTRIES


class AddExpense(Command, frozen=True):
    payer: PlayerId
    amount: int
    label: Annotated[str, Meta(max_length=128)]
    shared_by: Annotated[tuple[PlayerId, ...], Meta(max_length=100)] = ()
    """Everyone who has bought in so far, if left out."""
    replaces: int | None = None
    """The id of an expense that this corrects."""


class AddPayment(Command, frozen=True):
    """Money that has already changed hands."""

    payer: PlayerId
    payee: PlayerId
    amount: int
    replaces: int | None = None


class TakeBackMoney(Command, frozen=True):
    """An expense, a payment or a tick, by its id."""

    entry: int


class SetSettling(Command, frozen=True):
    banker: PlayerId | None = None
    """Everyone settles with them. Without one, the payments are the fewest."""
    round_to: int = 1


class TickPayment(Command, frozen=True):
    """One of the settlement's payments has been made. For its payer, its payee or a host."""

    payer: PlayerId
    payee: PlayerId
    amount: int
    already_ticked: int = 0
    """How many payments just like it the sender saw ticked, so that two ticks at once make one."""


class OldDebt(Value, frozen=True):
    payer: PlayerId
    payee: PlayerId
    amount: int


class NetDebts(Command, frozen=True):
    """A club's debts are paid along with tonight's. These replace any netted before."""

    debts: Annotated[tuple[OldDebt, ...], Meta(max_length=MAX_MONEY_ENTRIES)]
