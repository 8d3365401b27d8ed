"""A table's state.

`Play` is all that undo reverses, and the rest of `Table` is all that survives it. A player's
chips are never stored: they are what was bought, less what was cashed, plus what was won.
"""

from collections.abc import Sequence
from typing import Final, Literal

from msgspec.structs import replace

from feltside.game import Actor, MemberId, Millis, PlayerId, Row, Value
from feltside.holdem.settings import Chips, HoldemSettings, Seat, Stakes
from feltside.refusal import Forbidden, Refusal
from feltside.text import tell_apart

Street = Literal["preflop", "flop", "turn", "river"]
Purchase = Literal["rebuy", "re_entry", "add_on"]
DealMethod = Literal["icm", "chips"]

MAX_PLAYERS: Final = 40
"""Everyone who sat down during one game."""


class Request(Row, frozen=True):
    kind: Purchase
    chips: Chips


class Player(Row, frozen=True):
    id: PlayerId
    name: str
    member: MemberId | None
    seat: Seat
    """For someone who has left, the last one they had."""
    bought: Chips = 0
    cashed: Chips = 0
    corrected: Chips = 0
    """Chips moved here from other seats by the host, less those moved away."""
    entries: int = 0
    add_ons: int = 0
    sitting_out: bool = False
    posting: bool = False
    """Would pay missed blinds sooner than wait for the big blind."""
    leaving: bool = False
    moving_to: Seat | None = None
    request: Request | None = None
    regular: bool = False
    """Known from an earlier game of the season."""

    @property
    def next_seat(self) -> Seat:
        return self.moving_to or self.seat


class Record(Row, frozen=True):
    """What the finished hands have done to a player."""

    won: Chips = 0
    last_hand: int = 0
    last_seat: Seat = 0
    missed_small: bool = False
    missed_big: bool = False
    busted: tuple[int, Chips] = (0, 0)
    """The hand that last took all their chips, and the stack they began it with."""


NO_RECORD: Final = Record()


class Positions(Row, frozen=True):
    button: Seat
    small_blind: Seat
    """Where it falls, even when it is dead."""
    big_blind: Seat
    small_blind_dead: bool
    heads_up: bool


class Contender(Row, frozen=True):
    """A player who was dealt in."""

    player: PlayerId
    seat: Seat
    began_with: Chips
    stack: Chips
    bet: Chips = 0
    paid: Chips = 0
    """The ante and the bets of earlier streets."""
    folded: bool = False
    acted_at: Chips | None = None
    """The price as they left it when they last acted on this street."""
    fold_ahead_by: MemberId | None = None
    """Who asked for a fold when the turn comes."""


class Hand(Row, frozen=True):
    number: int
    positions: Positions
    stakes: Stakes
    contenders: tuple[Contender, ...]
    """In rising seat order."""
    dead: Chips
    street: Street
    """At the showdown, the street on which the betting ended."""
    price: Chips
    full_raise: Chips
    turn: int | None
    """An index into `contenders`, or None at the showdown."""

    @property
    def pot(self) -> Chips:
        return self.dead + sum([each.paid + each.bet for each in self.contenders])

    def contender(self, player: PlayerId) -> Contender | None:
        for each in self.contenders:
            if each.player == player:
                return each
        return None


class UndoPoint(Row, frozen=True):
    version: int
    what: str


class Play(Row, frozen=True):
    records: dict[PlayerId, Record]
    hand: Hand | None = None
    hands: int = 0
    """How many have been played to their end."""
    positions: Positions | None = None
    """Those of the last finished hand."""
    placed_button: Seat | None = None
    first_version: int = 0
    """The version that started the latest hand."""
    outcome: str = ""
    last_step: UndoPoint | None = None
    """Its checkpoint holds the `Play` before it, and so the step before that."""


class Clock(Row, frozen=True):
    index: int = 0
    """Into the levels, breaks included."""
    started: bool = False
    paused: bool = False
    ends_at: Millis | None = None
    """Set only while a level is counting down."""
    left: Millis | None = None
    """Set only while a timed level is not counting down."""
    from_hand: int = 0


class PrizeDeal(Row, frozen=True):
    method: DealMethod
    prizes: dict[PlayerId, int]


class Table(Value, frozen=True):
    settings: HoldemSettings
    opened_at: Millis
    play: Play
    players: tuple[Player, ...] = ()
    """Those with a seat, in rising seat order."""
    former: tuple[Player, ...] = ()
    next_player: PlayerId = 1
    undo_floor: int = 0
    """Steps before this version cannot be taken back."""
    undo_floor_reason: str = ""
    clock: Clock = Clock()
    deal: PrizeDeal | None = None
    ended: bool = False

    @property
    def started(self) -> bool:
        return self.play.first_version > 0

    def record(self, player: Player) -> Record:
        return self.play.records.get(player.id, NO_RECORD)

    def chips(self, player: Player) -> Chips:
        """All they have at the table. Chips in the pot are still theirs until it is won."""
        won = self.play.records.get(player.id, NO_RECORD).won
        return player.bought - player.cashed + player.corrected + won

    def at(self, seat: Seat) -> Player:
        for player in self.players:
            if player.seat == seat:
                return player
        self.check_seat(seat)
        raise Refusal(f"Nobody is sitting in seat {seat}.")

    def check_seat(self, seat: Seat) -> None:
        if not 1 <= seat <= self.settings.seats:
            raise Refusal(f"The seats are numbered from 1 to {self.settings.seats}.")

    def played_by(self, member: MemberId) -> Player | None:
        for player in self.players:
            if player.member == member:
                return player
        return None

    def controlled(self, seat: Seat, actor: Actor) -> Player:
        """The player in a seat, if this actor may act for them."""
        player = self.at(seat)
        if not actor.is_host and player.member != actor.id:
            raise Forbidden(f"Only {player.name} or the host can act for seat {seat}.")
        return player

    def with_players(self, *changed: Player) -> "Table":
        """With these players seated, in place of their earlier selves."""
        ids = {player.id for player in changed}
        players = [player for player in self.players if player.id not in ids] + list(changed)
        return replace(
            self,
            players=tuple(sorted(players, key=lambda player: player.seat)),
            former=tuple(player for player in self.former if player.id not in ids),
        )


def distinct_names(players: Sequence[Player]) -> dict[PlayerId, str]:
    return tell_apart(
        {each.id: each.name for each in players},
        lambda player: next(each.seat for each in players if each.id == player),
    )


def check_between_hands(table: Table, deed: str) -> None:
    if table.play.hand:
        raise Refusal(f"Finish or void this hand before you {deed}.")
