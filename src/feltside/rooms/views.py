"""A member's view: the room's fields, the game's table view and the member's own, as one object."""

from functools import lru_cache
from typing import Any

from feltside.game import Identity, MemberId, Value
from feltside.rooms.codec import encode
from feltside.rooms.games import GAMES
from feltside.rooms.room import Member, Room, Roster, SeatClaim
from feltside.text import tell_apart


class MemberView(Value, frozen=True):
    id: MemberId
    name: str
    watching: bool
    label: str
    """The name, told apart from any other member's."""
    named: bool
    """False for a host who has given no name."""
    away: bool
    """Carried over from the last game, and not seen in this one."""


class RosterView(Value, frozen=True):
    host: MemberId
    """The first of the `hosts`."""
    hosts: tuple[MemberId, ...]
    recovery_holders: list[MemberId]
    """Those who have a recovery code that works."""
    locked: bool
    members: list[MemberView]
    identities: tuple[Identity, ...]
    claims: tuple[SeatClaim, ...]
    successor: str | None
    """The code of the next game, where the same token works."""


class RoomView(RosterView, frozen=True):
    you: MemberId


class ViewHead(Value, frozen=True):
    code: str
    game: str
    version: int
    decision_version: int
    """The version at which the present decision began. An older `seen` is stale."""


@lru_cache(maxsize=2048)
def _encoded_roster(
    roster: Roster, identities: tuple[Identity, ...], successor: str | None
) -> bytes:
    """Left open for `you`. It seldom changes from one version to the next."""
    labels = tell_apart({each.id: each.name for each in roster.members}, lambda _: None)
    labels |= {
        each.member: each.label for each in identities if each.member and each.label != each.name
    }
    view = RosterView(
        host=roster.host,
        hosts=roster.hosts,
        recovery_holders=[key.member for key in roster.recovery if key.member],
        locked=roster.locked,
        members=[
            MemberView(m.id, m.name, m.watching, labels[m.id], m.named, away=not m.arrived_at)
            for m in roster.members
        ],
        identities=identities,
        claims=roster.claims,
        successor=successor,
    )
    return encode(view)[:-1]


class Views:
    """One version's views. What all members share is encoded once, and joined as JSON text."""

    __slots__ = ("_room", "_shared")

    def __init__(self, room: Room[Any]) -> None:
        game = GAMES[room.game]
        self._room = room
        self._shared = b'%b,%b,"room":%b' % (
            encode(ViewHead(room.code, room.game, room.version, room.decision_version))[:-1],
            encode(game.table_view(room.state))[1:-1],
            _encoded_roster(room.roster, tuple(game.identities(room.state)), room.successor),
        )

    def of(self, member: Member) -> bytes:
        room = self._room
        own = GAMES[room.game].own_view(room.state, room.roster.actor(member))
        return b'%b,"you":%d},%b' % (self._shared, member.id, encode(own)[1:])
