"""A room as it is stored: who is in it, and its game's state."""

from typing import Generic, TypeVar

from feltside.game import Actor, MemberId, Millis, PlayerId, Row, Value
from feltside.refusal import Refusal

State = TypeVar("State")


class Member(Row, frozen=True):
    id: MemberId
    name: str
    token_digest: str
    profile: str | None
    watching: bool


class FormerMember(Row, frozen=True):
    """Kept only so that a command which they repeat can be found in the log."""

    id: MemberId
    token_digest: str


class SeatClaim(Value, frozen=True):
    """ "That's me": a member asks to be a player, and waits for the host."""

    member: MemberId
    player: PlayerId


class Roster(Value, frozen=True):
    members: tuple[Member, ...]
    host: MemberId
    last_id: MemberId
    recovery_digest: str
    recovers: MemberId
    """The member whom the recovery code brings back as host."""
    locked: bool = False
    claims: tuple[SeatClaim, ...] = ()
    departed: tuple[FormerMember, ...] = ()
    """The latest few to leave or be removed, oldest first."""

    def find(self, member_id: MemberId) -> Member | None:
        return next((member for member in self.members if member.id == member_id), None)

    def member(self, member_id: MemberId) -> Member:
        if member := self.find(member_id):
            return member
        raise Refusal("That person is not in the room.", code="no_such_member")

    def actor(self, member: Member) -> Actor:
        return Actor(member.id, member.name, member.id == self.host)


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
