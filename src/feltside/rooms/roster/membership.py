"""Coming, going, and what people are called."""

from collections.abc import Container, Iterable
from typing import Final

from feltside.game import Identity, MemberId, RenamePlayer
from feltside.refusal import Forbidden, Refusal
from feltside.rooms import commands
from feltside.rooms.notices import RoomNotice
from feltside.rooms.room import Member, Roster
from feltside.rooms.roster.builder import RosterBuilder
from feltside.rooms.roster.hosts import cancel_recovery_code, check_another_host
from feltside.text import clean_name

MAX_MEMBERS: Final = 130


def without_a_part(roster: Roster, identities: Iterable[Identity]) -> list[Member]:
    """Guests with no seat and no result in this game. Those whom it does not know come first."""
    presence = {each.member: each.presence for each in identities}
    guests = [each for each in roster.members if each.id not in roster.hosts]
    return [
        each for wanted in (None, "absent") for each in guests if presence.get(each.id) == wanted
    ]


def _make_room(builder: RosterBuilder, spare: Container[MemberId]) -> None:
    for member in without_a_part(builder.roster, builder.identities().values()):
        if member.id in spare:
            builder.drop_member(member, device_only=True)
            return
    raise Refusal(
        f"This room is full: it holds {MAX_MEMBERS} people and screens.", code="room_full"
    )


def admit(builder: RosterBuilder, joining: commands.Admit) -> None:
    if builder.roster.locked:
        raise Forbidden("This room is locked. Ask the host to unlock it.", code="room_locked")
    name = clean_name(joining.name)
    if len(builder.roster.members) >= MAX_MEMBERS:
        _make_room(builder, joining.spare)
    member = builder.add_member(
        name, joining.token_digest, joining.profile, watching=joining.watching
    )
    builder.announce_about(member, "watching" if member.watching else "joined")


def remove(builder: RosterBuilder, member_id: MemberId, *, device_only: bool) -> None:
    put_out = member_id != builder.actor.id
    if put_out:
        builder.actor.require_host("remove someone")
    member = builder.roster.member(member_id)
    check_another_host(builder.roster, member.id)
    if put_out:
        cancel_recovery_code(builder, member.id)
    builder.announce_about(
        member, "device_removed" if device_only else "removed" if put_out else "left"
    )
    builder.drop_member(member, device_only=device_only, put_out=put_out)


def rename_member(builder: RosterBuilder, member_id: MemberId, name: str) -> None:
    old_name, name = builder.roster.member(member_id).name, clean_name(name)
    builder.change_member(member_id, name=name, named=True)
    if played := builder.played_by(member_id):
        builder.tell_game(RenamePlayer(played.player, name))
    builder.announce(RoomNotice("renamed", member_id, name, old_name))


def rename_someone(builder: RosterBuilder, command: commands.RenameSomeone) -> None:
    builder.actor.require_host("rename someone else")
    if (command.player is None) == (command.member is None):
        raise Refusal("Give either a `player` or a `member` to rename.", code="invalid_value")
    identity = None if command.player is None else builder.identity(command.player)
    if identity and identity.member is None:
        name = clean_name(command.name)
        builder.tell_game(RenamePlayer(identity.player, name))
        builder.announce(RoomNotice("renamed", None, name, identity.name))
    else:
        rename_member(builder, (identity.member if identity else command.member) or 0, command.name)


def lock(builder: RosterBuilder, locked: bool) -> None:
    builder.actor.require_host("lock the room")
    builder.change(locked=locked)
    builder.announce(RoomNotice("locked" if locked else "unlocked"))
