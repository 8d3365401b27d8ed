"""Making a club: of a game and its season, of nothing, or of each season that format 1 stored."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import Final

from msgspec.structs import replace

from feltside.club.model import Club, SetUp, with_case_of
from feltside.club.service import Clubs
from feltside.poker.night.currency import currency_of
from feltside.poker.night.state import FIRST_CLUB_PLAYER
from feltside.poker.records.people import nights_in
from feltside.poker.state import PokerState
from feltside.refusal import Refusal
from feltside.rooms import backfill as rooms_backfill
from feltside.rooms import codec, keys
from feltside.rooms.room import Member, Room
from feltside.rooms.running.heartbeat import now
from feltside.storage.clubs import Membership, add_club
from feltside.storage.drivers.driver import Blob, Conflict, Connection, Damaged, Statement
from feltside.storage.people import Device
from feltside.storage.store import StoredRoom
from feltside.text import MAX_NAME, clean_name

log = logging.getLogger(__name__)

_UNNAMED: Final = "Poker night"


def _club_of(room: Room[PokerState], name: str) -> Club:
    """With the game's set-up saved, and its chip case."""
    settings, state = room.state.settings, room.state
    usual = SetUp(
        2, "Tournament" if settings.tournament else "Cash game", replace(settings, chip_case=())
    )
    club = Club(
        room.season,
        name,
        state.currency,
        debts_from=state.night.opened_at,
        set_ups=(usual,),
        last_id=usual.id,
    )
    return with_case_of(club, settings)


async def _create(clubs: Clubs, club: Club, device: Device, player: int | None, name: str) -> None:
    founder = Membership(club.code, device.person, keys.new_token(), "organiser", player, name)
    await clubs.store.create(club.code, now(), codec.encode(club), founder)


async def found_from_game(
    clubs: Clubs,
    device: Device,
    name: str,
    offset: int | None,
    room: Room[PokerState],
    host: Member,
) -> Club:
    """Every game of its season becomes one of the club's nights."""
    room.roster.actor(host).require_host("start a club from this game")
    club = replace(_club_of(room, clean_name(name)), utc_offset=offset)
    # A club that was deleted may have left its people's numbers in the season.
    earlier = [
        e.player for night in nights_in(await clubs.rooms.results(room)) for e in night.players
    ]
    club = replace(club, last_person=max(FIRST_CLUB_PLAYER, *earlier, *room.state.night.players, 0))
    own = room.state.night.played_by(host.id)
    try:
        await _create(clubs, club, device, own.id if own else None, host.name)
    except Conflict:
        raise Refusal("This game already belongs to a club.", code="already_a_club") from None
    return club


async def found_empty(
    clubs: Clubs, device: Device, name: str, offset: int | None, currency: str
) -> Club:
    while True:
        club = Club(keys.new_code(), clean_name(name), currency_of(currency), now(), offset)
        if not await clubs.store.latest_rooms(club.code, 1):
            with suppress(Conflict):
                await _create(clubs, club, device, None, device.name or "Organiser")
                return club


def _name_after_host(room: Room[PokerState]) -> str:
    host = room.roster.member(room.roster.host)
    name = f"{host.name}’s poker night"
    return name if host.named and len(name) <= MAX_NAME else _UNNAMED


def _clubs_of_format_1(connection: Connection) -> Iterator[Statement]:
    """Each line of "Same again". Its host becomes the organiser when they first open it."""
    query = (
        "SELECT season, code, snapshot FROM rooms WHERE game = 'holdem' AND season IN"
        " (SELECT season FROM rooms WHERE code <> season) ORDER BY season, created_at DESC"
    )
    for _, rows in groupby((row for _, row in connection.scan([query])), key=lambda row: row[0]):
        for _, code, snapshot in rows:
            try:
                latest = codec.decode_room(StoredRoom("holdem", Blob(1, snapshot)))
            except Damaged:
                log.error("A room's snapshot is damaged", extra={"room": code})
                continue
            # Format 1 could not tick a payment off, and showed the season to the whole room.
            club = replace(
                _club_of(latest, _name_after_host(latest)), debts_from=now(), seen_by="tables"
            )
            yield add_club(club.code, now(), codec.encode(club))
            break


def backfill(connection: Connection, old_format: int) -> Iterator[Statement]:
    """All that a migration works out from inside the stored games."""
    yield from rooms_backfill.backfill(connection, old_format)
    if old_format == 1:
        yield from _clubs_of_format_1(connection)
