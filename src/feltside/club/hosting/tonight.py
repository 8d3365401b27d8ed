"""Opening a club's next game, and bringing its members into it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final, NamedTuple

from msgspec.structs import replace

from feltside.club.books import Books
from feltside.club.model import Edit
from feltside.club.service import Clubs, OffLoop
from feltside.club.views.home import person_of
from feltside.club.views.money import holder_name
from feltside.game import HOUSE, Context, PlayerId
from feltside.people.tables import find_room
from feltside.poker.game import POKER
from feltside.poker.handlers.club_night import Regulars, club_night
from feltside.poker.night.state import FIRST_CLUB_PLAYER
from feltside.poker.settings import HoldemSettings
from feltside.poker.state import PokerState
from feltside.refusal import NotFound
from feltside.rooms import codec, commands, keys
from feltside.rooms.advance import if_it_changes
from feltside.rooms.room import Room, Roster
from feltside.rooms.roster.change import change_roster
from feltside.rooms.running.heartbeat import now
from feltside.rooms.running.live import LiveRoom
from feltside.storage.changes import new_room
from feltside.storage.clubs import Membership
from feltside.storage.people import Device, HeldToken

_NOBODY: Final = Roster((), (), 0, ())


class _Overtaken(Exception):
    """The club changed while a game was being made, perhaps by someone else's opening one."""


class GameWish(NamedTuple):
    settings: HoldemSettings
    playing: Sequence[PlayerId] | None
    """None is "Same again"."""
    after: str | None
    """The latest game that the asker knows of."""
    opener: commands.Vouch | None = None


async def latest_game(clubs: Clubs, code: str) -> LiveRoom | None:
    latest = await clubs.store.latest_rooms(code, 1)
    return await find_room(clubs.rooms, latest[0]) if latest else None


def vouch_for(
    membership: Membership, device: Device, held: Sequence[HeldToken], books: Books
) -> commands.Vouch:
    """Its token is nobody's. The device is noted as its holder, and trades its cookie for one."""
    person = person_of(books, membership)
    return commands.Vouch(
        held=tuple(sorted({each.token for each in held})),
        token_digest=keys.digest(keys.new_token()),
        name=books.names[person] if person else membership.name,
        profile=device.profile,
        player=person,
        host=membership.role == "organiser",
    )


def _regulars(books: Books) -> Regulars:
    lately = [e.person for night in reversed(books.nights.values()) for e in night.results]
    people = dict.fromkeys([*lately, *books.people])
    ids = [id_ for game in books.games.values() for id_ in game.results.others]
    return Regulars(
        names={id_: books.names[id_] for id_ in people},
        merged=books.merged,
        retired={each.id for each in books.club.people if each.retired},
        highest_id=max((e for e in (*ids, *books.names) if e < FIRST_CLUB_PLAYER), default=0),
    )


def _next_room(books: Books, last: Room[PokerState] | None, wish: GameWish, code: str) -> Room[Any]:
    club, roster = books.club, last.roster if last else _NOBODY
    # After the last game even if a clock was set back, since later games have the last word.
    context = Context(HOUSE, max(now(), last.changed_at + 1 if last else 0), version=1)
    settings = replace(wish.settings, currency=club.currency.code)
    # A case that was entered in the last game is newer than the club's, until that is changed.
    is_newer = last and last.state.night.opened_at < club.case_changed_at
    if settings.real_chips and (is_newer or not settings.chip_case):
        case = club.money_case if settings.in_money else club.chip_case
        settings = replace(settings, chip_case=case or settings.chip_case)
    playing = wish.playing and list(dict.fromkeys(map(books.known, wish.playing)))
    state = club_night(last.state if last else None, settings, _regulars(books), playing, context)
    state = replace(state, night=replace(state.night, fund_holder=holder_name(books)))
    names = {each.member: each.name for each in state.night.players.values()}
    members = [replace(e, name=names.get(e.id, e.name), arrived_at=0) for e in roster.members]
    roster = replace(roster, members=tuple(members), locked=False, claims=(), departed=())
    room = Room(code, POKER.name, club.code, 1, 1, context.now, roster, state)
    if wish.opener:
        roster, step = change_roster(room, POKER, wish.opener, context)
        room = replace(room, roster=roster, state=step.state)
    return room


async def _link(clubs: Clubs, last: LiveRoom | None, code: str) -> None:
    """Screens that still show the last game then follow."""
    if last and last.room.code != code:
        await clubs.rooms.forget_missing_successor(last)
        await clubs.rooms.loop.run_for_house(
            last, lambda room: None if room.successor else commands.LinkSuccessor(code)
        )


async def _open(
    clubs: Clubs, books: Books, last: LiveRoom | None, wish: GameWish, off_loop: OffLoop
) -> str:
    code = await clubs.rooms.unused_code()
    room = await off_loop(lambda: _next_room(books, last.room if last else None, wish, code))

    def claim(latest: Books) -> Edit:
        if latest.club.last_id != books.club.last_id:
            raise _Overtaken
        return Edit(replace(latest.club, last_id=latest.club.last_id + 1))

    opening = new_room(codec.opening(room), room.game, room.season)
    await clubs.change(books.club.code, claim, off_loop, also=opening)
    await _link(clubs, last, code)
    return code


async def open_game(clubs: Clubs, code: str, wish: GameWish, off_loop: OffLoop) -> str:
    """Two taps, or two organisers, open one game."""
    while True:
        books, last = await clubs.books(code, off_loop), await latest_game(clubs, code)
        if last and last.room.code != wish.after:
            await _link(clubs, await find_room(clubs.rooms, wish.after or ""), last.room.code)
            return last.room.code
        with suppress(_Overtaken):
            return await _open(clubs, books, last, wish, off_loop)


async def enter_game(
    clubs: Clubs, code: str, room_code: str, device: Device, vouch: commands.Vouch
) -> None:
    """A member needs nobody's approval to be themselves in a game, and an organiser hosts it."""
    live = await find_room(clubs.rooms, room_code)
    if live is None or live.room.season != code:
        raise NotFound("That game’s table is no longer there.", code="no_such_game")

    # Opening the game may already have admitted them.
    vouch = replace(vouch, held=(*vouch.held, vouch.token_digest))

    await clubs.rooms.loop.run_for_house(live, lambda room: if_it_changes(room, vouch, now()))
    if vouch.token_digest in live.room.roster.tokens:
        await clubs.rooms.store.people.hold(device.id, [(room_code, vouch.token_digest)])
