"""What a screen is sent. Chips are chips; money is in the currency's smallest unit.

A field whose name starts with ``why_not`` is null when the thing can be done, and otherwise the
sentence that says why not. Who may do it is in `HoldemOwnView`.
"""

from typing import Literal

from feltside.game import Millis, PlayerId, Value
from feltside.poker.amounts import Chips
from feltside.poker.hand.state import Seat, ShowdownQuestion
from feltside.poker.hand.streets import Street
from feltside.poker.handlers.leaving import LeavingOutcome
from feltside.poker.log.events import HoldemPositions
from feltside.poker.night.bank import Purchase
from feltside.poker.night.currency import Currency
from feltside.poker.night.ledger import LedgerLine
from feltside.poker.settings import MissedBlinds
from feltside.poker.stakes import Stakes
from feltside.poker.table.state import AheadAction
from feltside.poker.tournament.state import DealMethod
from feltside.poker.views.games import GameView, HandView, NextHandView, RotationView
from feltside.poker.views.real_chips import RealChipsView

HoldemPhase = Literal["not_started", Street, "showdown", "between_hands"]
SeatStatus = Literal[
    "playing", "folded", "all_in", "waiting", "owes_blinds", "sitting_out", "busted"
]  # fmt: skip
SeatPlan = Literal["stay", "sit_out", "leave", "post"]


class HoldemSeat(Value, frozen=True):
    seat: Seat
    player: PlayerId
    name: str
    stack: Chips
    money: int | None
    """What the stack is worth. Null in a tournament."""
    bet: Chips
    status: SeatStatus
    plan: SeatPlan
    """What they have asked for. `sit_in` takes any of it back."""
    note: str | None
    """A few words to show with the seat: "Folded", "Leaving", "+500 next hand"."""
    linked: bool
    """Whether a member plays this seat as their own."""
    on_offer: Purchase | None
    """The first of `offers`."""
    offers: tuple[Purchase, ...]
    on_leaving: LeavingOutcome
    """What `leave` would do now."""


class Pot(Value, frozen=True):
    label: str
    amount: Chips
    seats: tuple[Seat, ...]
    """Those that can win it, rising."""


class TurnChoice(Value, frozen=True):
    type: Literal["fold", "check", "call", "raise"]
    label: str
    why_not: str | None
    confirm: str | None
    """A question to ask first. For a raise, only when it is to `max_raise_to` and all-in."""


class RaisePreset(Value, frozen=True):
    label: str
    to: Chips
    rank: int
    """From 0. A screen with no room for them all keeps the lowest."""


class HoldemTurn(Value, frozen=True):
    seat: Seat
    to_call: Chips
    min_raise_to: Chips | None
    max_raise_to: Chips | None
    opens_betting: bool
    """Whether a `raise` now is the first bet of the street."""
    choices: tuple[TurnChoice, ...]
    """Always fold, check, call and raise, in that order."""
    presets: list[RaisePreset]
    raises_left: int | None
    """In fixed limit, unless two were dealt in: after the street's bet."""
    can_check_around: bool
    can_fold_ahead: list[Seat]
    """The other seats that still have a decision to make."""
    can_fold_to: list[Seat]
    can_check_to: list[Seat]
    to_answer: list[Seat]
    """Those whom `call_around` and `fold_around` would act for."""
    confirm_call_around: str | None
    """A question to ask first, if it would put anyone all-in."""


class ChipRequest(Value, frozen=True):
    seat: Seat
    kind: Purchase
    chips: Chips
    text: str
    price: int


class AwayPlayer(Value, frozen=True):
    """Someone who left, or played earlier in the season. `sit` takes their `player`."""

    player: PlayerId
    name: str
    label: str
    """The name, told apart from anyone else's."""
    entry_cancelled: bool
    """Seating them puts their tournament entry back, as it was."""


class TournamentClock(Value, frozen=True):
    """At most one of `ends_at`, `time_left` and `hands_left` is set; none on the last level."""

    index: int
    """The row of the structure, for `set_level`."""
    rows: int
    label: str
    is_break: bool
    started: bool
    paused: bool
    ends_at: Millis | None
    """By the server's clock."""
    time_left: Millis | None
    hands_left: int | None
    length: Millis | None
    next: str | None
    next_blinds: str | None
    """Those of the next level that is not a break."""
    break_after: int | None
    """How long the levels between this one and the next break take: in milliseconds, or in hands
    if they go by hands. Null if no break is to come."""


class FinishingPlace(Value, frozen=True):
    player: PlayerId
    place: int


class TournamentView(Value, frozen=True):
    clock: TournamentClock
    entries: int
    players_left: int
    average_stack: Chips
    pool: int
    prizes: list[int]
    places: list[FinishingPlace]
    """Best first. Each one's prize is the `paid_out` of their line in the ledger."""
    add_on_chips: Chips
    add_on_price: int
    rebuy_chips: Chips
    rebuy_price: int
    bounty: int
    league_cut: int
    """In all."""
    colour_up: list[str]
    """The colours that leave play in this break, or else in the next."""
    deal: DealMethod | None
    why_not_agree_deal: str | None


class HoldemTableView(Value, frozen=True):
    phase: HoldemPhase
    stage: str
    headline: str
    """The one line that says what happens now."""
    ended: bool
    hand: int
    """The one being played, or else the last one finished."""
    seat_count: int
    seats: list[HoldemSeat]
    positions: HoldemPositions | None
    next_positions: HoldemPositions | None
    """Between hands and before the start: where the button and the blinds will be."""
    turn: HoldemTurn | None
    pots: list[Pot]
    pot: Chips
    """Everything in the middle, with this street's bets."""
    shown: ShowdownQuestion | None
    """At a showdown, the cards of `show_cards`."""
    stakes: Stakes
    """Those of the hand being played, or else of the next."""
    next_stakes: Stakes
    buy_in_price: int
    buy_in_chips: Chips
    currency: Currency
    missed_blinds: MissedBlinds
    requests: list[ChipRequest]
    ledger: tuple[LedgerLine, ...]
    away: list[AwayPlayer]
    undo: str | None
    """What an undo would take back."""
    why_not_undo: str | None
    why_not_start: str | None
    why_not_end: str | None
    tournament: TournamentView | None
    in_money: bool
    """Whether every amount of chips is money, in the currency's smallest unit."""
    real_chips: RealChipsView | None
    """With real chips there are no `seats`, and no hand."""
    playing: GameView
    """The game of the hand being played, or else of the next."""
    mix_kind: Literal["rotation", "dealers_choice"] | None
    rotation: RotationView | None
    this_hand: HandView | None
    next_hand: NextHandView | None
    """Between hands, where the host has switched on a mix or any extra."""
    money_version: int
    """Changes when the settlement's expenses, payments or way of settling do."""


class HoldemOwnView(Value, frozen=True):
    my_player: PlayerId | None
    """Their seated player. With real chips, their player whether in or out."""
    my_seat: Seat | None
    my_to_call: Chips
    """What staying in costs as the betting stands, whoever's turn it is."""
    may_manage: bool
    """The host: acts for any seat, and may undo, void, correct, approve and end."""
    may_act: bool
    """For the seat whose turn it is."""
    may_start: bool
    may_award: bool
    may_fold_ahead: bool
    folding_ahead: bool
    seats_folding_ahead: list[Seat]
    """For the host: the folds that they asked for, and those of seats with no phone."""
    acting_ahead: AheadAction | None
    why_not_call_ahead: str | None
    """For someone who `may_fold_ahead`."""
    may_name_first: bool
    may_choose_game: bool
    """For the next hand: the host, or the player whose choice it is."""
    may_run_it: bool
    may_move: bool
    why_not_sit: str | None
    """For the host, why nobody new can be seated."""
