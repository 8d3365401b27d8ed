"""Facts about real chips, the floor and money, each with its sentence."""

from typing import ClassVar, Final, Literal

from feltside.game import PlayerId, Value
from feltside.poker.amounts import Chips, Unit
from feltside.poker.log.fact import Fact, PlayerFact, Topic
from feltside.poker.night.entries import EntryKind, SharingMethod
from feltside.poker.words import counted, listed
from feltside.text import ordinal

ENTRY_NAMES: Final[dict[EntryKind, str]] = {
    "buy_in": "buy-in",
    "rebuy": "rebuy",
    "re_entry": "re-entry",
    "add_on": "add-on",
    "cash_out": "cash-out",
}


class Named(Value, frozen=True):
    player: PlayerId
    name: str


class EntryFact(PlayerFact, frozen=True):
    what: EntryKind
    chips: Chips

    def entry(self, unit: Unit) -> str:
        return f"{ENTRY_NAMES[self.what]} of {unit.counted(self.chips)}"


class BuyInEntered(EntryFact, frozen=True):
    topic: ClassVar[Topic] = "buy_in"

    def sentence(self, unit: Unit) -> str:
        return f"{self.name}: {self.entry(unit)}."


class CashOutEntered(EntryFact, frozen=True):
    topic: ClassVar[Topic] = "cash_out"

    def sentence(self, unit: Unit) -> str:
        return f"{self.name} cashes out {unit.counted(self.chips)}."


class EntryRequested(EntryFact, frozen=True):
    topic: ClassVar[Topic] = "request"

    def sentence(self, unit: Unit) -> str:
        return f"{self.name} asks for {'an' if self.what == 'add_on' else 'a'} {self.entry(unit)}."


class EntryDeclined(EntryFact, frozen=True):
    topic: ClassVar[Topic] = "request"
    withdrawn: bool

    def sentence(self, unit: Unit) -> str:
        return (
            f"{self.name}’s {self.entry(unit)} is {'withdrawn' if self.withdrawn else 'declined'}."
        )


class EntryCorrected(EntryFact, frozen=True):
    topic: ClassVar[Topic] = "correction"
    was: Chips

    def sentence(self, unit: Unit) -> str:
        what = f"{self.name}’s {ENTRY_NAMES[self.what]}"
        return f"Correction: {what} is {unit.counted(self.chips)}, not {unit.show(self.was)}."


class EntryTakenBack(EntryFact, frozen=True):
    topic: ClassVar[Topic] = "correction"

    def sentence(self, unit: Unit) -> str:
        return f"Correction: {self.name}’s {self.entry(unit)} is taken back."


class DifferenceShared(Fact, frozen=True):
    topic: ClassVar[Topic] = "correction"
    off_by: Chips
    method: SharingMethod | None
    onto: Named | None = None

    def sentence(self, unit: Unit) -> str:
        way = "over" if self.off_by > 0 else "short"
        count = f"The count is {unit.counted(abs(self.off_by))} {way}"
        if self.onto:
            return f"{count}, and that goes onto {self.onto.name}."
        if self.method is None:
            return f"{count}, and is no longer shared."
        return f"{count}, shared {'by stacks' if self.method == 'stacks' else 'among the winners'}."


class KnockOutEntered(PlayerFact, frozen=True):
    """Who ended an entry, or a correction to a knock-out."""

    by: tuple[Named, ...]
    place: int | None = None
    """Given in a correction."""

    def sentence(self, unit: Unit) -> str:
        by = listed([each.name for each in self.by])
        if self.place is None:
            return f"{self.name} was knocked out by {by}."
        aside = f", knocked out by {by}" if by else ""
        return f"Correction: {self.name} is {ordinal(self.place)}{aside}."


class KnockOutTakenBack(PlayerFact, frozen=True):
    topic: ClassVar[Topic] = "correction"

    def sentence(self, unit: Unit) -> str:
        return f"Correction: {self.name} is still in."


class NewSeat(Named, frozen=True):
    table: int
    seat: int


FloorChange = Literal["drawn", "final_table", "table_broken", "moved", "automatic", "by_hand"]
_FLOOR_CHANGES: Final[dict[FloorChange, str]] = {
    "drawn": "The seats are drawn.",
    "final_table": "The final table is drawn.",
    "table_broken": "Table {table} breaks.",
    "moved": "",
    "automatic": "Tables break and balance by themselves.",
    "by_hand": "The host breaks and balances the tables.",
}


class FloorChanged(Fact, frozen=True):
    change: FloorChange
    seats: tuple[NewSeat, ...] = ()
    table: int | None = None

    def sentence(self, unit: Unit) -> str:
        moves = [f"{e.name} goes to table {e.table}, seat {e.seat}." for e in self.seats]
        everyone = self.change in ("drawn", "final_table")
        return " ".join(
            [_FLOOR_CHANGES[self.change].format(table=self.table), *([] if everyone else moves)]
        ).strip()


MoneyChange = Literal["entered", "corrected", "taken_back"]
_MONEY_CHANGES: Final[dict[MoneyChange, str]] = {
    "entered": "",
    "corrected": "Correction: ",
    "taken_back": "Taken back: ",
}


class MoneyFact(PlayerFact, frozen=True):
    """The player is the payer."""

    topic: ClassVar[Topic] = "money"
    change: MoneyChange
    amount: int
    currency: Unit

    def paid(self) -> str:
        return f"{_MONEY_CHANGES[self.change]}{self.name} paid {self.currency.show(self.amount)}"


class ExpenseEntered(MoneyFact, frozen=True):
    label: str
    shared_by: tuple[PlayerId, ...]

    def sentence(self, unit: Unit) -> str:
        return f"{self.paid()} for {self.label}, shared by {len(self.shared_by)}."


class PaymentEntered(MoneyFact, frozen=True):
    payee: Named

    def sentence(self, unit: Unit) -> str:
        return f"{self.paid()} to {self.payee.name}."


class SettlingSet(Fact, frozen=True):
    topic: ClassVar[Topic] = "money"
    banker: Named | None
    round_to: int
    currency: Unit

    def sentence(self, unit: Unit) -> str:
        way = f"with {self.banker.name} as the banker" if self.banker else "in the fewest payments"
        rounded = f", rounded to {self.currency.show(self.round_to)}" if self.round_to > 1 else ""
        return f"The night is settled {way}{rounded}."


class DebtsNetted(Fact, frozen=True):
    topic: ClassVar[Topic] = "money"
    count: int
    total: int
    currency: Unit

    def sentence(self, unit: Unit) -> str:
        if not self.count:
            return "The club’s old debts are no longer in tonight’s payments."
        debts = counted(self.count, "old debt")
        return f"Tonight’s payments take in {debts}, of {self.currency.show(self.total)}."


BankFact = (
    BuyInEntered
    | CashOutEntered
    | EntryRequested
    | EntryDeclined
    | EntryCorrected
    | EntryTakenBack
    | DifferenceShared
    | KnockOutEntered
    | KnockOutTakenBack
    | FloorChanged
    | ExpenseEntered
    | PaymentEntered
    | SettlingSet
    | DebtsNetted
)
