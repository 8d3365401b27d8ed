"""Commands of the room itself, whatever its game."""

from typing import Final

from feltside.game import Command, MemberId, Outage, PlayerId, TimeUp


class Rename(Command, frozen=True):
    name: str


class LockRoom(Command, frozen=True):
    locked: bool


class RemoveMember(Command, frozen=True):
    """The host may remove anyone else, and a guest themselves."""

    member: MemberId


class HandOver(Command, frozen=True):
    member: MemberId


class Claim(Command, frozen=True):
    """Ask to play as someone already in the game. None withdraws the request."""

    player: PlayerId | None


class AnswerClaim(Command, frozen=True):
    member: MemberId
    approve: bool


ROOM_COMMANDS: Final = (Rename, LockRoom, RemoveMember, HandOver, Claim, AnswerClaim)


# These carry digests that the server made, so they have routes of their own.


class Admit(Command, frozen=True):
    name: str
    token_digest: str
    profile: str | None
    watching: bool


class Recover(Command, frozen=True):
    recovery_digest: str
    token_digest: str


class SetRecoveryCode(Command, frozen=True):
    recovery_digest: str


class LinkSuccessor(Command, frozen=True):
    code: str


SERVER_COMMANDS: Final = (Admit, Recover, SetRecoveryCode, LinkSuccessor, TimeUp, Outage)
