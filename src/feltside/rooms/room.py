"""A room as it is stored: who is in it, and its game's state."""

from collections.abc import Set
from typing import Generic, TypeVar

from feltside.game import Actor, MemberId, Millis, PlayerId, Row, Value
from feltside.refusal import Refusal

State = TypeVar("State")


class Member(Row, frozen=True):
    """A person in the room, or a screen that watches."""

    id: MemberId
    name: str
    tokens: tuple[str, ...]
    """Digests, oldest first. Each of their devices holds one."""
    profile: str | None
    watching: bool = False
    arrived_at: Millis = 0
    """0 for someone carried over from the last game who has not opened this one."""
    named: bool = True


class FormerMember(Row, frozen=True):
    """Kept only so that a command which they repeat can be found in the log."""

    id: MemberId
    tokens: tuple[str, ...]


class LastHolder(Row, frozen=True):
    """Who played a player that now has no member: they may come back, and they hold its record."""

    player: PlayerId
    tokens: tuple[str, ...]
    """Empty if a host put them out: then only a host's approval gives the player back."""
    profile: str | None


class RecoveryKey(Row, frozen=True):
    digest: str
    member: MemberId | None
    """Whom the code brings back as a host. Once they have left, it admits a new host."""


class SeatClaim(Value, frozen=True):
    """ "That's me": a member asks to be a player, and waits for a host."""

    member: MemberId
    player: PlayerId
    merge: bool = False
    """The player whom they play now is the same person."""


class Roster(Value, frozen=True, omit_defaults=True):
    members: tuple[Member, ...]
    hosts: tuple[MemberId, ...]
    """Never empty."""
    last_id: MemberId
    recovery: tuple[RecoveryKey, ...]
    locked: bool = False
    claims: tuple[SeatClaim, ...] = ()
    departed: tuple[FormerMember, ...] = ()
    """The latest few to leave or be removed, oldest first."""
    last_holders: tuple[LastHolder, ...] = ()

    @property
    def host(self) -> MemberId:
        """The one whom the room is named after."""
        return self.hosts[0]

    def find(self, member_id: MemberId | None) -> Member | None:
        return next((member for member in self.members if member.id == member_id), None)

    def member(self, member_id: MemberId) -> Member:
        if member := self.find(member_id):
            return member
        raise Refusal("That person is not in the room.", code="no_such_member")

    @property
    def tokens(self) -> set[str]:
        """Those of its members, and of those who may come back to their player."""
        held = [each.tokens for each in self.members] + [each.tokens for each in self.last_holders]
        return set().union(*held)

    def holding(self, tokens: Set[str]) -> list[Member]:
        """The members whom any of these tokens opens."""
        return [member for member in self.members if not tokens.isdisjoint(member.tokens)]

    def actor(self, member: Member) -> Actor:
        return Actor(member.id, member.name, member.id in self.hosts)


class Room(Value, Generic[State], frozen=True):
    code: str
    game: str
    season: str
    """The code of the first room in a line of "Same again"."""
    version: int
    decision_version: int
    """The version at which the present decision began."""
    changed_at: Millis
    roster: Roster
    state: State
    successor: str | None = None
