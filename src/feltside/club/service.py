"""Reading a club's books from the store, and changing them."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Final, NamedTuple, Protocol, TypeVar

import msgspec
from msgspec.structs import replace

from feltside.club.books import Books, Game
from feltside.club.changes.people import with_names_kept
from feltside.club.model import Club, Edit, PastNight
from feltside.game import Millis
from feltside.poker.records.results import NightResults, results_so_far
from feltside.refusal import Busy, NotFound
from feltside.rooms import codec
from feltside.rooms.running.heartbeat import now
from feltside.rooms.running.service import Rooms
from feltside.storage.clubs import RoomHead, Stamp, drop_night, put_night
from feltside.storage.drivers.driver import Blob, Conflict, Damaged, Row, Statement
from feltside.storage.packing import unpack
from feltside.storage.results import set_counted

Answer = TypeVar("Answer")

_BYTES_IN_MEMORY: Final = 4 * 2**20
"""Of clubs as they are stored. Read, they take some twenty-five times as much."""
_MOST_TRIES: Final = 10
LEFT_UNFINISHED_AFTER: Final[Millis] = 12 * 3_600_000


class OffLoop(Protocol):
    """Runs slow work where it holds up no table."""

    def __call__(self, work: Callable[[], Answer], /) -> Awaitable[Answer]: ...


class _Unfinished(NamedTuple):
    results: NightResults
    played_at: Millis
    is_followed: bool

    def as_game(self, room: str) -> Game:
        """A game that nobody ended counts as it stands, once people have moved on."""
        if self.is_followed or now() - self.played_at > LEFT_UNFINISHED_AFTER:
            return Game(room, self.results)
        # Without its chips, so that each hand does not make the books anew.
        names = {each.player: each.name for each in self.results.players} | self.results.others
        return Game(room, replace(self.results, players=(), others=names, hands=0), in_play=True)


class _Stored(NamedTuple):
    club: Club
    nights: dict[bytes, PastNight]
    """By their packed data, so that a change decodes only what it changed."""
    games: dict[Row, Game]
    size: int


class _Loaded(NamedTuple):
    stamp: Stamp
    stored: _Stored
    unfinished: dict[RoomHead, _Unfinished]
    loose: list[Game]
    books: Books


def no_such_club() -> NotFound:
    return NotFound("There is no club with that code.", code="no_such_club")


def _decode(data: bytes, wanted: type[Answer]) -> Answer:
    try:
        return msgspec.json.decode(data, type=wanted)
    except msgspec.DecodeError:
        raise Damaged from None


def decode_club(data: bytes) -> Club:
    return _decode(data, Club)


def _game(row: Row, unpacked: bytes) -> Game:
    room, kind, format_, _, counted = row
    results = codec.decode_record(kind, Blob(format_, unpacked))
    if not isinstance(results, NightResults):
        raise Damaged
    return Game(room, results, bool(counted))


def _decoded(data: bytes, nights: list[Row], results: list[Row], old: _Stored | None) -> _Stored:
    old_nights, old_games = (old.nights, old.games) if old else ({}, {})
    # All before any is decoded. zlib lets go of the interpreter too briefly for another thread to
    # take it, and each time starts that thread's wait anew, so by turns the two would starve it.
    new_nights = {e: unpack(e) for (e,) in nights if e not in old_nights}
    new_games = {row: unpack(row[3]) for row in results if row not in old_games}
    return _Stored(
        decode_club(data),
        {e: old_nights.get(e) or _decode(new_nights[e], PastNight) for (e,) in nights},
        {row: old_games.get(row) or _game(row, new_games[row]) for row in results},
        sum(map(len, (data, *(e for (e,) in nights), *(row[3] for row in results)))),
    )


def _statements(edit: Edit) -> list[Statement]:
    code = edit.club.code
    return [
        *(drop_night(code, id_) for id_ in edit.drop),
        *(put_night(code, night.id, codec.encode(night)) for night in edit.put),
        *(set_counted(code, *game) for game in edit.counted),
    ]


class Clubs:
    def __init__(self, rooms: Rooms) -> None:
        self.rooms = rooms
        self.store = rooms.store.clubs
        self._loaded: dict[str, _Loaded] = {}

    async def club(self, code: str) -> Club | None:
        """Its own settings alone, which is quick."""
        blob = await self.store.load(code)
        return blob and decode_club(blob.data)

    async def _read(self, code: str, old: _Stored | None, off_loop: OffLoop) -> _Stored:
        nights, results = await self.store.nights(code), await self.store.results(code)
        # Last, so that it knows everyone whom those nights name.
        if (blob := await self.store.load(code)) is None:
            raise no_such_club()
        return await off_loop(partial(_decoded, blob.data, nights, results, old))

    async def _unfinished(self, room: str, off_loop: OffLoop) -> _Unfinished | None:
        if (stored := await self.rooms.store.load(room)) is None:
            return None
        played_at = await self.store.last_played(room)

        def read() -> _Unfinished | None:
            try:
                found = codec.decode_room(stored)
            except Damaged:
                return None
            return _Unfinished(results_so_far(found.state), played_at, bool(found.successor))

        return await off_loop(read)

    async def _load(self, code: str, off_loop: OffLoop) -> _Loaded:
        old = self._loaded.get(code)
        # Before the stamp, so that a game which ends in between is found twice, and not never.
        heads = await self.store.unfinished(code)
        if (stamp := await self.store.stamp(code)) is None:
            self._loaded.pop(code, None)
            raise no_such_club()
        unfinished: dict[RoomHead, _Unfinished] = {}
        for head in heads:
            known = old.unfinished.get(head) if old else None
            if found := known or await self._unfinished(head.code, off_loop):
                unfinished[head] = found
        loose = [each.as_game(head.code) for head, each in unfinished.items()]
        if old and old.stamp == stamp:
            stored = old.stored
        else:
            stored = await self._read(code, old.stored if old else None, off_loop)
        if old and stored is old.stored and loose == old.loose:
            books = old.books
        else:
            ended = {each.room for each in stored.games.values()}
            games = [*stored.games.values(), *(each for each in loose if each.room not in ended)]
            books = Books(
                stored.club, list(stored.nights.values()), games, old.books if old else None
            )
        # Reinserting keeps the dict in order of use, so the first key is the one to forget.
        self._loaded.pop(code, None)
        self._loaded[code] = loaded = _Loaded(stamp, stored, unfinished, loose, books)
        while (
            len(self._loaded) > 1
            and sum(e.stored.size for e in self._loaded.values()) > _BYTES_IN_MEMORY
        ):
            del self._loaded[next(iter(self._loaded))]
        return loaded

    async def books(self, code: str, off_loop: OffLoop) -> Books:
        return (await self._load(code, off_loop)).books

    async def change(
        self,
        code: str,
        edit: Callable[[Books], Edit],
        off_loop: OffLoop,
        *,
        change_id: str | None = None,
        also: Sequence[Statement] = (),
    ) -> None:
        """`edit` is asked again after a lost race. A `change_id` takes effect only once."""

        def prepare(books: Books) -> tuple[bytes, list[Statement]]:
            made = with_names_kept(books, edit(books))
            return codec.encode(made.club), _statements(made)

        for _ in range(_MOST_TRIES):
            loaded = await self._load(code, off_loop)
            if change_id and await self.store.has_change(code, change_id):
                return None
            data, nights = await off_loop(partial(prepare, loaded.books))
            with suppress(Conflict):
                version = loaded.stamp.version + 1
                return await self.store.commit(code, version, change_id, data, [*nights, *also])
        raise Busy("The club is very busy. Try that again.", code="table_busy")

    async def delete(self, code: str) -> None:
        """Its games' rooms stay, as a season."""
        await self.store.delete(code)
        self._loaded.pop(code, None)
