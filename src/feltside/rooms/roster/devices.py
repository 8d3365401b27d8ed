"""One member on several devices."""

from contextlib import suppress
from typing import Final

from msgspec.structs import replace

from feltside.game import MemberId, Merge, Reassign
from feltside.refusal import Refusal
from feltside.rooms import commands
from feltside.rooms.notices import RoomNotice
from feltside.rooms.room import Member
from feltside.rooms.roster.builder import RosterBuilder

MAX_TOKENS: Final = 16
"""A member's. A device whose token was pushed out simply asks for it again."""


def add_tokens(builder: RosterBuilder, member_id: MemberId, *tokens: str) -> None:
    held = tuple(dict.fromkeys((*builder.roster.member(member_id).tokens, *tokens)))
    builder.change_member(member_id, tokens=held[-MAX_TOKENS:])


def absorb(builder: RosterBuilder, kept: MemberId, other: Member) -> None:
    """Two members turn out to be one person, who keeps the devices, rights and chips of both."""
    own, second = builder.played_by(kept), builder.played_by(other.id)
    if second and own:
        # If the game cannot merge them just now, the second stays, for a host to merge later.
        with suppress(Refusal):
            builder.tell_game(Merge(second.player, own.player, kept))
            builder.announce(RoomNotice("merged", kept, own.name, second.name))
    elif second:
        builder.tell_game(Reassign(second.player, kept))
    roster = builder.roster
    builder.change(
        hosts=tuple(dict.fromkeys(kept if each == other.id else each for each in roster.hosts)),
        recovery=tuple(
            replace(key, member=kept) if key.member == other.id else key for key in roster.recovery
        ),
    )
    builder.drop_member(other, device_only=True)
    add_tokens(builder, kept, *other.tokens)


def _return_to_player(builder: RosterBuilder, member: Member, held: set[str]) -> None:
    """Someone who left and has joined again is who they were, unless another has that player."""
    identities = builder.identities()
    for holder in builder.roster.last_holders:
        identity = identities.get(holder.player)
        if identity and identity.member is None and not held.isdisjoint(holder.tokens):
            builder.tell_game(Reassign(identity.player, member.id))
            builder.change_member(member.id, name=identity.name)
            builder.withdraw_claim(member.id)
            return


def recognise(builder: RosterBuilder, command: commands.Recognise) -> None:
    held = set(command.held)
    members = [each for each in builder.roster.holding(held) if not each.watching]
    if not members:
        return
    # Two players are merged only when a host agrees.
    players = [each for each in members if builder.played_by(each.id)]
    for other in members[1:] if len(players) < 2 else ():
        absorb(builder, members[0].id, other)
    using = builder.roster.holding({command.token_digest})
    member = using[0] if using else members[0]
    add_tokens(builder, member.id, command.token_digest)
    arrived_at = member.arrived_at or (builder.now if command.arriving else 0)
    builder.change_member(member.id, profile=command.profile, arrived_at=arrived_at)
    if not players:
        _return_to_player(builder, member, held)


def forget_tokens(builder: RosterBuilder, command: commands.ForgetTokens) -> None:
    heirs: tuple[str, ...] = (command.heir,)
    for member in builder.roster.holding(set(command.tokens)):
        kept = tuple(token for token in member.tokens if token in command.kept)
        builder.change_member(member.id, tokens=kept + heirs)
        heirs = ()  # A token opens one member.
    holders = [
        each
        if set(command.tokens).isdisjoint(each.tokens)
        else replace(each, tokens=(command.heir,))
        for each in builder.roster.last_holders
    ]
    builder.change(last_holders=tuple(holders))
