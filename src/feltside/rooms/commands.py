"""Commands of the room itself, whatever its game."""

from typing import Final

from feltside.game import Command, MemberId, Outage, PlayerId, Recall, TimeUp


class Rename(Command, frozen=True):
    name: str


class RenameSomeone(Command, frozen=True):
    """A host renames a player, or a member who plays nobody. Exactly one of them is given."""

    name: str
    player: PlayerId | None = None
    member: MemberId | None = None


class LockRoom(Command, frozen=True):
    locked: bool


class RemoveMember(Command, frozen=True):
    """They go home, and their player leaves. A host may remove anyone, and a guest themselves."""

    member: MemberId


class RemoveDevice(Command, frozen=True):
    """The same for their devices alone: their player keeps their chips, and can be claimed."""

    member: MemberId


class HandOver(Command, frozen=True):
    member: MemberId


class AddHost(Command, frozen=True):
    member: MemberId


class RemoveHost(Command, frozen=True):
    """They stay as a guest."""

    member: MemberId


class Claim(Command, frozen=True):
    """Ask to play as someone already in the game. None withdraws the request."""

    player: PlayerId | None
    merge: bool = False
    """Also merge the player whom the sender plays now into that one."""


class AnswerClaim(Command, frozen=True):
    member: MemberId
    approve: bool


class MergePlayers(Command, frozen=True):
    """The two are one person, who keeps the name of `into`, and its device if it has one."""

    player: PlayerId
    into: PlayerId


class UnmergePlayer(Command, frozen=True):
    player: PlayerId


ROOM_COMMANDS: Final = (
    *(Rename, RenameSomeone, LockRoom, RemoveMember, RemoveDevice, HandOver, AddHost, RemoveHost),
    *(Claim, AnswerClaim, MergePlayers, UnmergePlayer),
)


# These carry digests and facts that the server vouches for, so they have routes of their own.


class Admit(Command, frozen=True):
    name: str
    token_digest: str
    profile: str | None
    watching: bool
    spare: tuple[MemberId, ...] = ()
    """Passers-by and absentees, one of whose places a full room gives away."""


class Recognise(Command, frozen=True):
    """One person holds all these tokens, and `token_digest` is the one they will use."""

    held: tuple[str, ...]
    token_digest: str
    profile: str
    arriving: bool
    """They are opening the room, and not just listing it."""


class Vouch(Command, frozen=True):
    """The club knows whoever holds these tokens. A newcomer to the room gets `token_digest`."""

    held: tuple[str, ...]
    token_digest: str
    name: str
    profile: str
    player: PlayerId | None
    host: bool


class ForgetTokens(Command, frozen=True):
    """A person has removed one of their devices."""

    tokens: tuple[str, ...]
    kept: tuple[str, ...]
    """Those of their other devices. Any more that the member has, the lost one may have made."""
    heir: str
    """Held by another device, which may never have opened this room, and must still find it."""


class Recover(Command, frozen=True):
    recovery_digest: str
    token_digest: str
    profile: str | None = None
    as_yourself: bool = False
    """The sender, who is a member, becomes a host beside the others and takes nobody's place."""
    by_owner: bool = False
    """The code is from `feltside recover`, and the room does not know it yet."""


class SetRecoveryCode(Command, frozen=True):
    recovery_digest: str
    keep_others: bool = False


class LinkSuccessor(Command, frozen=True):
    code: str | None
    """None when the next game has been deleted."""


SERVER_ROSTER_COMMANDS: Final = (Admit, Recognise, Vouch, ForgetTokens, Recover, SetRecoveryCode)
SERVER_COMMANDS: Final = (*SERVER_ROSTER_COMMANDS, LinkSuccessor, Recall, TimeUp, Outage)
