"""The table: who sits where, and the play that undo reverses."""

from typing import Final, Literal

from msgspec.structs import replace

from feltside.game import MemberId, PlayerId, Row, Value
from feltside.poker.amounts import Chips
from feltside.poker.hand.betting import Action
from feltside.poker.hand.games import PokerGame
from feltside.poker.hand.state import Hand, Positions, Seat

AheadAction = Literal["check_fold", "call"]
StepKind = Literal[
    "deal", "action", "check_around", "check_to", "fold_to", "call_around", "fold_around",
    "first_to_act", "run_it", "payout", "payout_and_deal", "void",
]  # fmt: skip


class Plan(Row, frozen=True):
    """What a player does when their turn comes on this street."""

    action: AheadAction
    current_bet: Chips
    """As it stood when they said so."""


class SeatedPlayer(Row, frozen=True):
    player: PlayerId
    seat: Seat
    sitting_out: bool = False
    posting: bool = False
    """Would pay missed blinds sooner than wait for the big blind."""
    leaving: bool = False
    moving_to: Seat | None = None
    fold_ahead_by: MemberId | None = None
    """Who asked for a fold when their turn comes in this hand."""
    ahead: Plan | None = None
    bought_before_return: Chips | None = None
    """Set by an undo past their leaving and return. Only what they have bought since will stay."""

    @property
    def next_seat(self) -> Seat:
        return self.moving_to or self.seat

    def in_seat(self, seat: Seat, destination: Seat | None = None) -> "SeatedPlayer":
        """Here for now, and at the destination (by default, still their own) after the hand."""
        destination = destination or self.next_seat
        return replace(self, seat=seat, moving_to=None if destination == seat else destination)


class PlayerResults(Row, frozen=True):
    """What the finished hands have done to a player."""

    won: Chips = 0
    last_hand: int = 0
    last_seat: Seat = 0
    missed_small: bool = False
    missed_big: bool = False
    busted: tuple[int, Chips] = (0, 0)
    """The hand that last took all their chips, and the stack they began it with."""
    knocked_out_by: tuple[tuple[int, tuple[PlayerId, ...]], ...] = ()
    """In a tournament: each of their entries that lost its last chips, and to whom."""


NO_RESULTS: Final = PlayerResults()


class Winning(Value, frozen=True):
    name: str
    chips: Chips


class HandOutcome(Value, frozen=True, omit_defaults=True):
    """How the latest hand ended. Format 1 stored only its `text`."""

    winnings: tuple[Winning, ...] = ()
    voided_hand: int | None = None
    text: str | None = None


class PlayStep(Value, frozen=True, omit_defaults=True):
    """Something that one undo takes back. Format 1 stored only its `text`."""

    kind: StepKind | None = None
    hand: int = 0
    name: str | None = None
    action: Action | None = None
    chips: Chips = 0
    bet: Chips = 0
    all_in: bool = False
    absent: bool = False
    text: str | None = None


class UndoPoint(Row, frozen=True):
    version: int
    step: PlayStep
    needs: dict[PlayerId, Chips] | None = None
    """Where undoing it puts chips back in play: the least bank balance that covers them."""


class Departure(Row, frozen=True):
    """A cash-out that an undo may yet have to reverse."""

    player: PlayerId
    chips: Chips
    version: int


class NextHand(Row, frozen=True):
    """What has been asked for the next hand."""

    game: PokerGame | None = None
    straddlers: tuple[PlayerId, ...] = ()
    bomb_pot: Chips = 0
    double_board: bool = False


class MixPlace(Row, frozen=True):
    """How far a mix of games has got."""

    game: PokerGame
    """In a rotation, the one that is due. At dealer's choice, the last that was chosen."""
    hands: int = 0
    """In a rotation: how many hands of it have been played."""
    chosen_by: Seat | None = None


NOTHING_ASKED: Final = NextHand()


class UndoableState(Row, frozen=True, omit_defaults=True):
    """All that undo reverses. A checkpoint is one of these."""

    results: dict[PlayerId, PlayerResults]
    hand: Hand | None = None
    dealt_to: tuple[PlayerId, ...] = ()
    """Who each of the hand's players is."""
    hands: int = 0
    """How many have been played to their end."""
    positions: Positions | None = None
    """Those of the last finished hand."""
    placed_button: Seat | None = None
    first_version: int = 0
    """The version that started the latest hand."""
    outcome: HandOutcome | None = None
    last_step: UndoPoint | None = None
    """Its checkpoint holds the state before it, and so the step before that."""
    last_paid_from: int = 0
    """The version that started the last hand to be paid, which is as far back as undo is kept."""
    mix: MixPlace | None = None
    next_hand: NextHand | None = None


class Table(Value, frozen=True):
    play: UndoableState
    seats: tuple[SeatedPlayer, ...]
    """In rising order."""
    last_seats: dict[PlayerId, Seat]
    """Of those who have left, in the order in which they did."""
    undo_floor: int = 0
    """Steps before this version cannot be taken back."""
    departures: tuple[Departure, ...] = ()
    """Since the floor."""
    waiting: tuple[SeatedPlayer, ...] = ()
    """For a seat, because an undo brought someone back to a full table."""

    def results(self, player: PlayerId) -> PlayerResults:
        return self.play.results.get(player, NO_RESULTS)

    def seat_of(self, player: PlayerId) -> SeatedPlayer | None:
        for each in self.seats:
            if each.player == player:
                return each
        return None

    def seating(self, *changed: SeatedPlayer) -> "Table":
        """With these players seated, in place of their earlier selves."""
        ids = {each.player for each in changed}
        seats = [each for each in self.seats if each.player not in ids] + list(changed)
        return replace(
            self,
            seats=tuple(sorted(seats, key=lambda each: each.seat)),
            waiting=tuple(each for each in self.waiting if each.player not in ids),
            last_seats={id_: seat for id_, seat in self.last_seats.items() if id_ not in ids},
        )

    def without(self, leaver: SeatedPlayer, *, remembered: bool = True) -> "Table":
        seats = tuple(each for each in self.seats if each.player != leaver.player)
        last_seat = {leaver.player: leaver.seat} if remembered else {}
        waiting = tuple(each for each in self.waiting if each.player != leaver.player)
        return replace(self, seats=seats, waiting=waiting, last_seats=self.last_seats | last_seat)

    def forgetting(self, player: PlayerId) -> "Table":
        """Someone who is away is no longer listed at all."""
        return replace(
            self, last_seats={id_: e for id_, e in self.last_seats.items() if id_ != player}
        )

    def without_plans(self) -> "Table":
        asked = [each for each in self.seats if each.fold_ahead_by is not None or each.ahead]
        cleared = [replace(each, fold_ahead_by=None, ahead=None) for each in asked]
        return self.seating(*cleared) if asked else self
