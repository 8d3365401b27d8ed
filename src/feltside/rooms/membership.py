"""Who may be in a room, who hosts it, and who plays as whom. Pure, like the games."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from msgspec.structs import replace

from feltside.game import Actor, Command, Dismiss, Identity, MemberId, PlayerId, Reassign
from feltside.refusal import Forbidden, Refusal, Unauthorized
from feltside.rooms import commands
from feltside.rooms.notices import RoomChange, RoomNotice
from feltside.rooms.room import FormerMember, Member, Roster, SeatClaim
from feltside.text import clean_name

MAX_MEMBERS: Final = 40
MAX_DEPARTED: Final = 10
"""Few, since every snapshot holds them, and a repeat follows within moments."""


class Outcome(NamedTuple):
    roster: Roster
    notice: RoomNotice | None = None
    for_game: Sequence[Command] = ()


def _notice(change: RoomChange, member: Member) -> RoomNotice:
    return RoomNotice(change, member.id, member.name)


def _with_member(roster: Roster, member: Member) -> Roster:
    return replace(
        roster, members=tuple(member if m.id == member.id else m for m in roster.members)
    )


def _without_claim(roster: Roster, member_id: MemberId) -> Roster:
    return replace(roster, claims=tuple(c for c in roster.claims if c.member != member_id))


def _without_member(roster: Roster, member_id: MemberId) -> Roster:
    members = tuple(member for member in roster.members if member.id != member_id)
    gone = [FormerMember(m.id, m.token_digest) for m in roster.members if m.id == member_id]
    departed = (*roster.departed, *gone)[-MAX_DEPARTED:]
    roster = replace(_without_claim(roster, member_id), members=members, departed=departed)
    if roster.recovers == member_id:
        # Someone who was put out must not come back as host.
        return replace(roster, recovery_digest="", recovers=roster.host)
    return roster


def _admit(roster: Roster, joining: commands.Admit) -> Outcome:
    if roster.locked:
        raise Forbidden("This room is locked. Ask the host to unlock it.", code="room_locked")
    if len(roster.members) >= MAX_MEMBERS:
        raise Refusal(
            f"This room is full: it holds {MAX_MEMBERS} people and screens.", code="room_full"
        )
    name = clean_name(joining.name)
    member = Member(
        roster.last_id + 1, name, joining.token_digest, joining.profile, joining.watching
    )
    roster = replace(roster, members=(*roster.members, member), last_id=member.id)
    return Outcome(roster, _notice("watching" if member.watching else "joined", member))


def _recover(roster: Roster, recovery: commands.Recover) -> Outcome:
    if recovery.recovery_digest != roster.recovery_digest:
        raise Unauthorized("That is not this room's recovery code.", code="wrong_recovery_code")
    member = replace(roster.member(roster.recovers), token_digest=recovery.token_digest)
    roster = replace(_with_member(roster, member), host=member.id)
    return Outcome(roster, _notice("recovered", member))


def _remove(roster: Roster, actor: Actor, member_id: MemberId) -> Outcome:
    if member_id != actor.id:
        actor.require_host("remove someone")
    member = roster.member(member_id)
    if member.id == roster.host:
        raise Refusal(
            "The host cannot leave. Hand the role to someone else first.", code="host_cannot_leave"
        )
    notice = _notice("left" if member.id == actor.id else "removed", member)
    return Outcome(_without_member(roster, member.id), notice, [Dismiss(member.id)])


def _hand_over(roster: Roster, actor: Actor, member_id: MemberId) -> Outcome:
    actor.require_host("hand over")
    member = roster.member(member_id)
    if member.watching:
        raise Refusal("A screen that only watches cannot host.", code="watcher_cannot_host")
    if member.id == roster.host:
        raise Refusal("You are the host already.", code="already_host")
    return Outcome(replace(roster, host=member.id), _notice("handed_over", member))


def _identity(identities: Sequence[Identity], player: PlayerId) -> Identity:
    for identity in identities:
        if identity.player == player:
            return identity
    raise Refusal("There is no such player in this game.", code="no_such_player")


def _grant(roster: Roster, claimant: Member, identity: Identity) -> Outcome:
    roster = _with_member(
        _without_claim(roster, claimant.id), replace(claimant, name=identity.name)
    )
    for_game: list[Command] = [Reassign(identity.player, claimant.id)]
    # The phone that held this player before is lost or dead, and has no more business here.
    if identity.member and identity.member not in (roster.host, claimant.id):
        roster = _without_member(roster, identity.member)
        for_game.append(Dismiss(identity.member))
    return Outcome(roster, RoomNotice("changed_device", claimant.id, identity.name), for_game)


def _claim(
    roster: Roster, actor: Actor, player: PlayerId | None, identities: Sequence[Identity]
) -> Outcome:
    roster = _without_claim(roster, actor.id)
    if player is None:
        return Outcome(roster)
    identity = _identity(identities, player)
    if identity.member == actor.id:
        raise Refusal(f"You are {identity.name} already.", code="already_that_player")
    if actor.is_host:
        if identity.member is not None:
            raise Forbidden(
                f"{identity.name} plays from another device, which keeps its seat.",
                code="player_has_device",
            )
        return _grant(roster, roster.member(actor.id), identity)
    return Outcome(replace(roster, claims=(*roster.claims, SeatClaim(actor.id, player))))


def _answer(
    roster: Roster, actor: Actor, answer: commands.AnswerClaim, identities: Sequence[Identity]
) -> Outcome:
    actor.require_host("answer a claim")
    claim = next((claim for claim in roster.claims if claim.member == answer.member), None)
    if claim is None:
        raise Refusal("That request is no longer waiting.", code="no_such_claim")
    if not answer.approve:
        return Outcome(_without_claim(roster, claim.member))
    return _grant(roster, roster.member(claim.member), _identity(identities, claim.player))


def change_roster(
    roster: Roster, command: Command, actor: Actor, identities: Sequence[Identity]
) -> Outcome:
    match command:
        case commands.Admit():
            return _admit(roster, command)
        case commands.Recover():
            return _recover(roster, command)
        case commands.SetRecoveryCode(digest):
            actor.require_host("make a recovery code")
            return Outcome(replace(roster, recovery_digest=digest, recovers=actor.id))
        case commands.Rename(name):
            renamed = replace(roster.member(actor.id), name=clean_name(name))
            return Outcome(
                _with_member(roster, renamed),
                RoomNotice("renamed", actor.id, renamed.name, actor.name),
            )
        case commands.LockRoom(locked):
            actor.require_host("lock the room")
            notice = RoomNotice("locked" if locked else "unlocked")
            return Outcome(replace(roster, locked=locked), notice)
        case commands.RemoveMember(member):
            return _remove(roster, actor, member)
        case commands.HandOver(member):
            return _hand_over(roster, actor, member)
        case commands.Claim(player):
            return _claim(roster, actor, player, identities)
        case commands.AnswerClaim():
            return _answer(roster, actor, command, identities)
    raise TypeError(f"{type(command).__name__} is not a room command.")
