"""What a `table_note` records about seats, chips on screen, the settings and the clock."""

from typing import ClassVar, Literal

from feltside.game import PlayerId, Value
from feltside.poker.amounts import Chips
from feltside.poker.hand.games import Mix, PokerGame
from feltside.poker.hand.state import Seat
from feltside.poker.log.bank_facts import BankFact
from feltside.poker.log.fact import Fact, PlayerFact, Topic
from feltside.poker.night.bank import Purchase
from feltside.poker.night.currency import Currency
from feltside.poker.settings import MissedBlinds
from feltside.poker.stakes import Stakes

SeatChange = Literal[
    "sits_out", "sits_out_after_hand", "absent", "back", "will_post", "will_wait", "will_leave",
    "new_device", "host_plays", "host_stops_playing", "given_button", "waits_for_seat",
]  # fmt: skip


class PurchaseFact(PlayerFact, frozen=True):
    purchase: Purchase
    chips: Chips
    top_up: bool
    """A rebuy by someone who still has chips."""


class TookSeat(PlayerFact, frozen=True):
    topic: ClassVar[Topic] = "buy_in"
    seat: Seat
    chips: Chips


class StartingStackSet(PlayerFact, frozen=True):
    topic: ClassVar[Topic] = "buy_in"
    chips: Chips


class ChipsBought(PurchaseFact, frozen=True):
    topic: ClassVar[Topic] = "buy_in"
    from_next_hand: bool


class ChipsRequested(PurchaseFact, frozen=True):
    topic: ClassVar[Topic] = "request"


class RequestClosed(PurchaseFact, frozen=True):
    topic: ClassVar[Topic] = "request"
    withdrawn: bool
    """By whoever asked. Otherwise the host declined it."""


class CashedOut(PlayerFact, frozen=True):
    topic: ClassVar[Topic] = "cash_out"
    chips: Chips


class CashOutUndone(PlayerFact, frozen=True):
    topic: ClassVar[Topic] = "cash_out"
    chips: Chips


class CashOutCorrected(PlayerFact, frozen=True):
    topic: ClassVar[Topic] = "correction"
    chips: Chips
    was: Chips
    other: PlayerId
    other_name: str


class EntryCancelled(PlayerFact, frozen=True):
    topic: ClassVar[Topic] = "correction"
    chips: Chips
    """Those that left play with it."""


class EntryRestored(PlayerFact, frozen=True):
    topic: ClassVar[Topic] = "correction"
    chips: Chips


class BuyInCancelled(PlayerFact, frozen=True):
    chips: Chips


class ChipsTransferred(PlayerFact, frozen=True):
    topic: ClassVar[Topic] = "correction"
    to_player: PlayerId
    to_name: str
    chips: Chips


class BuyInAmended(PlayerFact, frozen=True):
    topic: ClassVar[Topic] = "correction"
    bought: Chips
    was: Chips


class PurchaseRefunded(PurchaseFact, frozen=True):
    topic: ClassVar[Topic] = "correction"


class SeatChanged(PlayerFact, frozen=True):
    change: SeatChange


class PlayerRenamed(PlayerFact, frozen=True):
    old_name: str


class SeatMove(Value, frozen=True):
    player: PlayerId
    name: str
    seat: Seat


class SeatsMoved(Fact, frozen=True):
    moves: tuple[SeatMove, ...]
    after_hand: bool


class BuyInTerms(Value, frozen=True):
    price: int
    chips: Chips
    currency: Currency


class HouseRules(Value, frozen=True):
    """The settings of the same names."""

    max_raises: int
    bring_in: Chips
    stud_ante: Chips | None
    straddles: int
    bomb_pot_blinds: int
    double_boards: bool
    run_it_twice: bool


class SettingsEdited(Fact, frozen=True):
    """Only what changed is given."""

    topic: ClassVar[Topic] = "settings"
    seats: int | None = None
    stakes: Stakes | None = None
    buy_in: BuyInTerms | None = None
    missed_blinds: MissedBlinds | None = None
    is_tournament: bool | None = None
    new_levels: bool = False
    prize_percentages: tuple[float, ...] | None = None
    new_terms: bool = False
    real_chips: bool | None = None
    in_money: bool | None = None
    new_chip_case: bool = False
    game: PokerGame | None = None
    mix: Mix | None = None
    house_rules: tuple[HouseRules, HouseRules] | None = None
    """Before and after."""


class NightReopened(Fact, frozen=True):
    topic: ClassVar[Topic] = "settings"
    deal_cancelled: bool


class ClockChanged(Fact, frozen=True):
    topic: ClassVar[Topic] = "clock"
    change: Literal["paused", "resumed", "paused_by_outage"]


AnyFact = (
    TookSeat
    | StartingStackSet
    | ChipsBought
    | ChipsRequested
    | RequestClosed
    | CashedOut
    | CashOutUndone
    | CashOutCorrected
    | EntryCancelled
    | EntryRestored
    | BuyInCancelled
    | ChipsTransferred
    | BuyInAmended
    | PurchaseRefunded
    | SeatChanged
    | PlayerRenamed
    | SeatsMoved
    | SettingsEdited
    | NightReopened
    | ClockChanged
    | BankFact
)
