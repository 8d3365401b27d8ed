"""Whose devices may open a club. Playing in its games is enough; anyone else asks an organiser."""

import hmac
from contextlib import suppress
from typing import Final, Literal

from feltside.club.service import Clubs, OffLoop
from feltside.game import PlayerId, Value
from feltside.people.tables import find_room
from feltside.poker.night.state import Player
from feltside.poker.state import PokerState
from feltside.refusal import Forbidden, NotFound, Refusal, Unauthorized
from feltside.rooms import keys
from feltside.rooms.running.heartbeat import now
from feltside.storage.clubs import Membership, Role, drop_member, put_member, recognise_member
from feltside.storage.drivers.driver import Damaged, Statement
from feltside.storage.people import Device
from feltside.text import clean_name

_GAMES_LOOKED_AT: Final = 3
"""Members carry over from game to game, so the latest nearly always knows."""
_MOST_ASKING: Final = 50
_MOST_LISTED: Final = 20

Verdict = Literal["organiser", "member", "removed", "forgotten"]


class OwnClub(Value, frozen=True):
    code: str
    name: str
    role: Literal["organiser", "member"]


async def _as(
    clubs: Clubs, code: str, device: Device, role: Role, player: PlayerId | None, name: str
) -> Membership:
    known = await clubs.store.membership(code, device.person)
    made = Membership(
        code, device.person, known.id if known else keys.new_token(), role, player, name
    )
    await clubs.store.write(code, [put_member(made)])
    return made


async def recognise(
    clubs: Clubs, code: str, device: Device, off_loop: OffLoop
) -> Membership | None:
    """Whoever plays one of the club's people in its games is that person.

    A club that was a season has no organiser, until a host of its latest game arrives.
    """
    known = await clubs.store.membership(code, device.person)
    role, unorganised = known and known.role, not await clubs.store.has_organiser(code)
    if role == "removed" or (known and known.player and not unorganised):
        return known
    held = {each.token for each in await clubs.rooms.store.people.tokens_of(device.person, code)}
    latest = await clubs.store.latest_rooms(code, _GAMES_LOOKED_AT) if held else []
    for room_code in latest:
        live = await find_room(clubs.rooms, room_code)
        if live is None or not isinstance(state := live.room.state, PokerState):
            continue
        for member in live.room.roster.holding(held):
            own = state.night.played_by(member.id)
            if unorganised and room_code == latest[0] and member.id in live.room.roster.hosts:
                player = own.id if own else None
                return await _as(clubs, code, device, "organiser", player, member.name)
            if own and await is_in_club(clubs, code, own.id, off_loop):
                if known and known.player:
                    return known
                await clubs.store.write(code, [_recognised(code, device, own)])
                return await clubs.store.membership(code, device.person)
    return known


def _recognised(code: str, device: Device, own: Player) -> Statement:
    return recognise_member(
        Membership(code, device.person, keys.new_token(), "member", own.id, own.name)
    )


async def is_in_club(clubs: Clubs, code: str, player: PlayerId, off_loop: OffLoop) -> bool:
    books = await clubs.books(code, off_loop)
    return await off_loop(
        lambda: books.person(player) in books.people and not books.entry(books.person(player)).guest
    )


async def own_clubs(clubs: Clubs, device: Device, off_loop: OffLoop) -> list[OwnClub]:
    found = []
    for code in await clubs.store.clubs_of(device.person, _MOST_LISTED):
        with suppress(Damaged, NotFound):
            membership, club = (
                await recognise(clubs, code, device, off_loop),
                await clubs.club(code),
            )
            if club and membership and membership.role in ("organiser", "member"):
                found.append(OwnClub(code, club.name, membership.role))
    return found


async def ask_to_join(
    clubs: Clubs, code: str, device: Device, known: Membership | None, name: str | None
) -> None:
    """None withdraws the request."""
    if known and known.role != "asking":
        if known.role == "removed":
            raise Forbidden(
                "An organiser has removed you from this club.", code="removed_from_club"
            )
        raise Refusal("You are a member already.", code="already_member")
    if name is None:
        return await clubs.store.write(code, [drop_member(code, known.id)] if known else [])
    if sum(each.role == "asking" for each in await clubs.store.members(code)) >= _MOST_ASKING:
        raise Refusal("Too many people are waiting for an organiser.", code="too_many_requests")
    await _as(clubs, code, device, "asking", None, clean_name(name))
    return None


async def decide(
    clubs: Clubs, code: str, member_id: str, verdict: Verdict, player: PlayerId | None
) -> None:
    """Someone forgotten may ask again, or be known by their games. Someone removed may not."""
    members = await clubs.store.members(code)
    if (member := next((each for each in members if each.id == member_id), None)) is None:
        raise NotFound("The club has no such member.", code="no_such_member")
    if verdict != "organiser" and [e for e in members if e.role == "organiser"] == [member]:
        raise Refusal(
            "A club needs an organiser. Make someone else one first.", code="only_organiser"
        )
    if verdict == "forgotten":
        await clubs.store.write(code, [drop_member(code, member.id)])
    else:
        await clubs.store.write(code, [put_member(member._replace(role=verdict, player=player))])


async def recover(clubs: Clubs, code: str, device: Device, recovery_code: str) -> None:
    """By the club's own code, or one from `feltside recover`. The other organisers stay."""
    club, digest = await clubs.club(code), keys.typed_digest(recovery_code)
    owners = await clubs.rooms.store.codes.find(digest, "recover", now())
    by_owner = owners is not None and owners.room == code
    if not by_owner and not hmac.compare_digest(digest, (club and club.recovery_digest) or ""):
        message = "That is not this club’s recovery code, or it has been replaced or has expired."
        raise Unauthorized(message, code="wrong_recovery_code")
    known = await clubs.store.membership(code, device.person)
    player, name = (known.player, known.name) if known else (None, device.name or "Organiser")
    await _as(clubs, code, device, "organiser", player, name)
    if owners and by_owner:
        await clubs.rooms.store.codes.forget(owners)


async def forget_guest(clubs: Clubs, code: str, guest: PlayerId, off_loop: OffLoop) -> None:
    """A guest is no member, until an organiser says so."""
    books, members = await clubs.books(code, off_loop), await clubs.store.members(code)
    theirs = await off_loop(
        lambda: [e for e in members if books.person(e.player or 0) == books.person(guest)]
    )
    await clubs.store.write(code, [drop_member(code, e.id) for e in theirs if e.role == "member"])
