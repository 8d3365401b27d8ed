"""A club's member comes into one of its games."""

from feltside.game import Reassign, Recall
from feltside.rooms import commands
from feltside.rooms.room import Member
from feltside.rooms.roster import membership
from feltside.rooms.roster.builder import RosterBuilder


def _member(builder: RosterBuilder, command: commands.Vouch) -> Member:
    if known := [e for e in builder.roster.holding(set(command.held)) if not e.watching]:
        return known[0]
    locked = builder.roster.locked
    builder.change(locked=locked and not command.host)
    membership.admit(
        builder, commands.Admit(command.name, command.token_digest, command.profile, False)
    )
    builder.change(locked=locked)
    return builder.roster.members[-1]


def vouch(builder: RosterBuilder, command: commands.Vouch) -> None:
    member = _member(builder, command)
    if command.host and member.id not in builder.roster.hosts:
        builder.change(hosts=(*builder.roster.hosts, member.id))
        builder.announce_about(member, "host_added")
    if command.player is None or builder.played_by(member.id):
        return
    builder.tell_game(Recall(command.player, command.name))
    if identity := builder.identities().get(command.player):
        # A phone that has opened this game keeps its player, until a host approves a claim.
        holder = builder.roster.find(identity.member)
        if holder is None or not holder.arrived_at:
            builder.tell_game(Reassign(identity.player, member.id))
