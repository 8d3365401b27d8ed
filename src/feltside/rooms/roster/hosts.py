"""A room's hosts, and the recovery codes that bring them back."""

from typing import Final

from feltside.game import MemberId
from feltside.refusal import Refusal, Unauthorized
from feltside.rooms import commands
from feltside.rooms.room import Member, RecoveryKey, Roster
from feltside.rooms.roster.builder import RosterBuilder
from feltside.rooms.roster.devices import absorb, add_tokens

UNNAMED_HOST: Final = "Host"
_MOST_RECOVERY_CODES: Final = 50


def check_another_host(roster: Roster, leaver: MemberId) -> None:
    if roster.hosts == (leaver,):
        raise Refusal(
            "The only host cannot leave. Make someone else a host first.", code="host_cannot_leave"
        )


def cancel_recovery_code(builder: RosterBuilder, member_id: MemberId) -> None:
    """Someone who was put out must not come back as a host."""
    builder.change(recovery=tuple(k for k in builder.roster.recovery if k.member != member_id))


def _fit_to_host(builder: RosterBuilder, member_id: MemberId) -> Member:
    member = builder.roster.member(member_id)
    if member.watching:
        raise Refusal("A screen that only watches cannot host.", code="watcher_cannot_host")
    return member


def _already_host(member: Member) -> Refusal:
    return Refusal(f"{member.name} is a host already.", code="already_host")


def _set_hosts(builder: RosterBuilder, *hosts: MemberId) -> None:
    builder.change(hosts=tuple(dict.fromkeys(hosts)))


def hand_over(builder: RosterBuilder, member_id: MemberId) -> None:
    actor = builder.actor
    actor.require_host("hand over")
    member = _fit_to_host(builder, member_id)
    if member.id == actor.id:
        raise _already_host(member)
    _set_hosts(builder, *(member.id if each == actor.id else each for each in builder.roster.hosts))
    builder.announce_about(member, "handed_over")


def add_host(builder: RosterBuilder, member_id: MemberId) -> None:
    builder.actor.require_host("make someone a host")
    member = _fit_to_host(builder, member_id)
    if member.id in builder.roster.hosts:
        raise _already_host(member)
    _set_hosts(builder, *builder.roster.hosts, member.id)
    builder.announce_about(member, "host_added")


def remove_host(builder: RosterBuilder, member_id: MemberId) -> None:
    builder.actor.require_host("remove a host")
    member = builder.roster.member(member_id)
    if member.id not in builder.roster.hosts:
        raise Refusal(f"{member.name} is not a host.", code="not_a_host")
    check_another_host(builder.roster, member.id)
    if member.id != builder.actor.id:
        cancel_recovery_code(builder, member.id)
    _set_hosts(builder, *(each for each in builder.roster.hosts if each != member.id))
    builder.announce_about(member, "host_removed")


def _give_code(builder: RosterBuilder, digest: str, member_id: MemberId) -> None:
    others = [key for key in builder.roster.recovery if key.digest != digest]
    builder.change(recovery=(*others, RecoveryKey(digest, member_id))[-_MOST_RECOVERY_CODES:])


def set_recovery_code(builder: RosterBuilder, command: commands.SetRecoveryCode) -> None:
    """The other hosts always keep theirs."""
    actor, roster = builder.actor, builder.roster
    actor.require_host("make a recovery code")
    if not command.keep_others:
        others = set(roster.hosts) - {actor.id}
        builder.change(recovery=tuple(key for key in roster.recovery if key.member in others))
    _give_code(builder, command.recovery_digest, actor.id)


def _move_to_new_device(builder: RosterBuilder, member: Member, recovery: commands.Recover) -> None:
    """The old devices are lost. One that had joined as someone else was this person all along."""
    profile = recovery.profile or member.profile
    builder.copy_records(member.profile, profile)
    builder.change_member(
        member.id, tokens=(recovery.token_digest,), profile=profile, arrived_at=builder.now
    )
    builder.withdraw_claim(member.id)
    hosts = builder.roster.hosts
    # Someone who had handed over takes the role back.
    _set_hosts(builder, *(hosts if member.id in hosts else (member.id, *hosts[1:])))
    sender = builder.roster.find(builder.actor.id)
    if sender and sender.id != member.id:
        absorb(builder, member.id, sender)


def recover(builder: RosterBuilder, recovery: commands.Recover) -> None:
    roster, digest = builder.roster, recovery.recovery_digest
    key = next((key for key in roster.recovery if key.digest == digest), None)
    if key is None and not recovery.by_owner:
        message = "That is not this room's recovery code, or it has been replaced or has expired."
        raise Unauthorized(message, code="wrong_recovery_code")
    member, sender = roster.find(key.member if key else roster.host), roster.find(builder.actor.id)
    if sender and (recovery.as_yourself or member is None):
        add_tokens(builder, sender.id, recovery.token_digest)
        builder.withdraw_claim(sender.id)
        _set_hosts(builder, *roster.hosts, sender.id)
        builder.announce_about(sender, "host_added")
        # A code that is still somebody's stays theirs.
        _give_code(builder, digest, member.id if key and member else sender.id)
        return
    if member:
        _move_to_new_device(builder, member, recovery)
    else:
        member = builder.add_member(
            UNNAMED_HOST, recovery.token_digest, recovery.profile, named=False
        )
        _set_hosts(builder, *roster.hosts, member.id)
    _give_code(builder, digest, member.id)
    builder.announce_about(member, "recovered")
