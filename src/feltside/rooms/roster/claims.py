""" "That's me", and merging two players who are one person."""

from feltside.game import Identity, MemberId, Merge, PlayerId, Reassign, Unmerge
from feltside.refusal import Forbidden, Refusal
from feltside.rooms import commands
from feltside.rooms.notices import RoomNotice
from feltside.rooms.room import SeatClaim
from feltside.rooms.roster.builder import RosterBuilder


def _has_device(identity: Identity) -> Forbidden:
    return Forbidden(
        f"{identity.name} plays from another device, which keeps its seat.",
        code="player_has_device",
    )


def _profile_of(builder: RosterBuilder, identity: Identity) -> str | None:
    if member := builder.roster.find(identity.member):
        return member.profile
    holders = builder.roster.last_holders
    return next((each.profile for each in holders if each.player == identity.player), None)


def _grant(builder: RosterBuilder, claim: SeatClaim) -> None:
    """The claimant stays the member that they were, and so gains none of the holder's rights."""
    identity, own = builder.identity(claim.player), builder.played_by(claim.member)
    builder.withdraw_claim(claim.member)
    if identity == own:
        return
    claimant = builder.change_member(claim.member, name=identity.name, named=True)
    builder.copy_records(_profile_of(builder, identity), claimant.profile)
    builder.announce(RoomNotice("changed_device", claimant.id, identity.name))
    if own and claim.merge:
        builder.tell_game(Merge(own.player, identity.player, claimant.id))
        builder.announce(RoomNotice("merged", claimant.id, identity.name, own.name))
    else:
        builder.tell_game(Reassign(identity.player, claimant.id))
    # The phone that held this player before is lost or dead, and has no more business here.
    holder = builder.roster.find(identity.member)
    if holder and holder.id not in builder.roster.hosts:
        builder.drop_member(holder, device_only=True)


def claim(builder: RosterBuilder, command: commands.Claim) -> None:
    actor = builder.actor
    builder.withdraw_claim(actor.id)
    if command.player is None:
        return
    identity = builder.identity(command.player)
    if identity.member == actor.id:
        raise Refusal(f"You are {identity.name} already.", code="already_that_player")
    asked = SeatClaim(actor.id, identity.player, command.merge)
    if not actor.is_host:
        builder.change(claims=(*builder.roster.claims, asked))
    elif identity.member is None:
        _grant(builder, asked)
    else:
        raise _has_device(identity)


def answer_claim(builder: RosterBuilder, answer: commands.AnswerClaim) -> None:
    builder.actor.require_host("answer a claim")
    asked = next((each for each in builder.roster.claims if each.member == answer.member), None)
    if asked is None:
        raise Refusal("That request is no longer waiting.", code="no_such_claim")
    if not answer.approve:
        builder.withdraw_claim(asked.member)
    elif asked.member == builder.actor.id:
        # They asked as a guest, and have since become a host.
        claim(builder, commands.Claim(asked.player, asked.merge))
    else:
        _grant(builder, asked)


def merge_players(builder: RosterBuilder, command: commands.MergePlayers) -> None:
    """It moves chips and results. No token, right or record goes with them."""
    builder.actor.require_host("merge two people")
    source, into = builder.identity(command.player), builder.identity(command.into)
    if source == into:
        raise Refusal("Choose two different people to merge.", code="same_player")
    if source.member and into.member == builder.actor.id:
        raise _has_device(source)
    member = into.member or source.member
    builder.tell_game(Merge(source.player, into.player, member))
    if member:
        builder.change_member(member, name=into.name)
    builder.announce(RoomNotice("merged", member, into.name, source.name))


def unmerge_player(builder: RosterBuilder, player: PlayerId) -> None:
    builder.actor.require_host("take a merge back")
    merged = next((e for e in builder.game.merges(builder.step.state) if e.player == player), None)
    if merged is None:
        raise Refusal("That player has not been merged into anyone.", code="not_merged")
    whole = builder.identity(merged.into)

    def if_free(member: MemberId | None) -> MemberId | None:
        found = builder.roster.find(member)
        return member if found and builder.played_by(found.id) in (None, whole) else None

    member = if_free(merged.member)
    into_member = whole.member if whole.member != member else None
    into_member = into_member or if_free(merged.into_member)
    builder.tell_game(Unmerge(player, member, None if into_member == member else into_member))
    identities = builder.identities()
    parted = [identities[each] for each in (player, whole.player) if each in identities]
    for each in parted:
        if each.member:
            builder.change_member(each.member, name=each.name)
    builder.announce(RoomNotice("unmerged", None, whole.name, merged.name))
