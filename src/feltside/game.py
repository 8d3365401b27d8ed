"""What a game gives a room, and what a room gives a game.

A game is pure. Who acts, the time and all randomness arrive in a `Context`, so a log replays
exactly.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Final, Generic, Literal, TypeVar

from msgspec import Struct

from feltside.refusal import Forbidden

State = TypeVar("State")

MemberId = int
PlayerId = int
Millis = int
"""A moment (since the Unix epoch) or a span, in milliseconds."""
BlobKind = str
"""``state``, ``checkpoint``, ``events``, ``command``, or a `Record.kind`."""


def snake_case(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class Value(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """The base of states, settings and views. Subclasses repeat ``frozen=True`` for mypy.

    A frozen value cannot come to hold itself, so the garbage collector need not track it.
    """


class Row(Value, frozen=True, array_like=True):
    """Stored as an array, to keep snapshots small. New fields go last, with a default."""


class Command(Value, frozen=True, tag_field="type", tag=snake_case):
    """Something asked of a table. `StartHand` travels as ``{"type": "start_hand"}``."""

    answers_decision: ClassVar[bool] = False
    """Whether it is refused when a new decision has begun since the version its sender saw."""


class Event(Value, frozen=True, tag_field="type", tag=snake_case):
    """Something that happened, in terms that everyone may see."""


class WordedEvent(Event, frozen=True, kw_only=True, omit_defaults=True):
    """An event that is stored as facts, and gains its sentence on the way out."""

    text: str = ""
    """For people to read. Format 1 stored it, and those entries keep their words."""


class Record(Value, frozen=True):
    """Something that outlives its room."""

    kind: ClassVar[str]
    """Stored beside it, so it never changes."""


class Actor(Value, frozen=True):
    """A member of the room, acting or looking."""

    id: MemberId
    name: str
    is_host: bool

    def require_host(self, doing: str) -> None:
        if not self.is_host:
            raise Forbidden(f"Only the host can {doing}.", code="host_only")


HOUSE: Final = Actor(id=0, name="The house", is_host=False)
"""The actor when the room acts by itself."""


class Context(Value, frozen=True):
    actor: Actor
    now: Millis
    version: int
    """The version that the room will have if the command is accepted."""
    entropy: bytes = b""
    """256 fresh secret bits, for a game that says it `shuffles`."""
    checkpoint: Value | None = None
    """The stored checkpoint that `Game.checkpoint_needed` named for this command."""


class Step(Struct, Generic[State], frozen=True):
    """An accepted command's outcome."""

    state: State
    events: Sequence[Event] = ()
    new_decision: bool = False
    """True makes stale every `answers_decision` command sent from an earlier version."""
    milestone: bool = False
    """True lets this log entry be found without reading the rest, as a hand's end must be."""
    checkpoint: Value | None = None
    """Kept outside the snapshot, under `Context.version`, for a later undo."""
    forget_checkpoints_before: int | None = None
    records: Sequence[tuple[MemberId, Record]] = ()
    """Added to those members' profiles, where they outlive the room."""
    results_changed: bool = False
    """True stores `Game.results` in this step's commit, in place of any stored before."""
    record_copies: Sequence[tuple[str, str]] = ()
    """Set by the room: the first profile's records from this room go to the second too."""


# The room sends these to every game. No member can.


class TimeUp(Command, frozen=True):
    """The moment that `Game.due` named has come. Afterwards it must name a later one, or none."""


class Outage(Command, frozen=True):
    """No server ran for `length` from `began`, while a timer was due. Nobody loses that time."""

    began: Millis
    length: Millis


class Reassign(Command, frozen=True):
    """The host agreed that this player is now played by this member."""

    player: PlayerId
    member: MemberId


class Dismiss(Command, frozen=True):
    """This member is no longer in the room."""

    member: MemberId
    device_only: bool = False
    """Their player has not gone home, and must not be cashed out."""


class RenamePlayer(Command, frozen=True):
    player: PlayerId
    name: str


class Merge(Command, frozen=True):
    """These two players are one person, who keeps the name of `into` and is played by `member`."""

    player: PlayerId
    into: PlayerId
    member: MemberId | None


class Unmerge(Command, frozen=True):
    """`Merged.player` is a person of their own again. Both get the member named here."""

    player: PlayerId
    member: MemberId | None
    into_member: MemberId | None


class Recall(Command, frozen=True):
    """One of `Game.absentees` becomes an identity, who can be claimed, seated or merged."""

    player: PlayerId
    name: str


Presence = Literal["seated", "left", "absent"]
"""Someone who has left still has a result in this game. Someone absent has none."""


class Identity(Value, frozen=True):
    """Someone whom the game knows, who can be claimed from another phone."""

    player: PlayerId
    name: str
    label: str
    """The name, told apart from anyone else's."""
    member: MemberId | None
    presence: Presence


class Merged(Value, frozen=True):
    """A merge that can be taken back, and who played the two before it."""

    player: PlayerId
    name: str
    into: PlayerId
    member: MemberId | None
    into_member: MemberId | None


@dataclass(frozen=True, kw_only=True)
class Game(Generic[State]):
    """A game's types and functions.

    A member's view is the fields of `table_view` and `own_view` together. The first is the same
    for everyone, so the room builds and encodes it once for all its screens.
    """

    name: str
    settings_type: type[Value]
    state_type: type[State]
    table_view_type: type[Value]
    own_view_type: type[Value]
    command_types: Sequence[type[Command]]
    event_types: Sequence[type[Event]]
    house_command_types: Sequence[type[Command]] = ()
    """Those of its own that the server sends, and no member can."""
    record_types: Sequence[type[Record]] = ()
    checkpoint_type: type[Value] | None = None

    open: Callable[[Any, Context], State]
    """A new table from its settings. Like `apply`, it may raise a `Refusal`."""
    apply: Callable[[State, Command, Context], Step[State]]
    table_view: Callable[[State], Value]
    own_view: Callable[[State, Actor], Value]
    identities: Callable[[State], Sequence[Identity]]
    merges: Callable[[State], Sequence[Merged]]
    played: Callable[[State], bool]
    """Whether anything has happened that is worth keeping. Other rooms expire."""
    due: Callable[[State], Millis | None]
    upgrade: Callable[[BlobKind, int, Any], Any]
    """A blob that an earlier format stored, as plain JSON data, in today's shape."""
    with_words: Callable[[Any], Event] = lambda event: event
    """One of its `WordedEvent`s, with its sentence."""
    results: Callable[[State], Record | None] = lambda _state: None
    """What a finished game leaves to its season. None while it goes on."""
    keeper: Callable[[State], MemberId | None] = lambda _state: None
    """The member whose profile keeps the room: it is found from there, and cannot be deleted."""
    shuffles: bool = False
    checkpoint_needed: Callable[[State, Command], int | None] = lambda _state, _command: None
    again: Callable[[State, Context, Sequence[Record]], State] | None = None
    """The next game of a season, given its results. Members carry over with their ids."""
    absentees: Callable[[State, Sequence[Record]], Sequence[Identity]] = lambda _state, _results: ()
    """Those in the season's results whom this game does not hold. `Recall` brings one in."""
