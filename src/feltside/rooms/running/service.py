"""What the server can ask of rooms."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final, NamedTuple

from msgspec.structs import replace

from feltside.game import Actor, Context, Event, MemberId, Millis, PlayerId, Recall, Record, Value
from feltside.refusal import NotFound, Refusal
from feltside.rooms import codec, commands, keys
from feltside.rooms.advance import AlreadyFollowed
from feltside.rooms.games import GAMES
from feltside.rooms.room import Member, RecoveryKey, Room, Roster
from feltside.rooms.roster.hosts import UNNAMED_HOST
from feltside.rooms.roster.membership import MAX_MEMBERS, without_a_part
from feltside.rooms.running.cache import RoomCache
from feltside.rooms.running.heartbeat import now
from feltside.rooms.running.live import LiveRoom
from feltside.rooms.running.loop import CommandLoop, CommandRequest
from feltside.storage.drivers.driver import Conflict, StoreError
from feltside.storage.store import NEWEST, Store
from feltside.text import clean_name

_MOST_UNFINISHED_GAMES: Final = 200
_ENTRIES_A_READ: Final = 100
"""Few enough that decoding them holds up no table."""
_TIME_TO_SIT: Final[Millis] = 10 * 60_000


class Admission(Value, frozen=True):
    code: str
    token: str


class HostAdmission(Admission, frozen=True):
    recovery_code: str
    """Shown only here. It makes whoever has it the host."""


class Entry(NamedTuple):
    version: int
    at: Millis
    events: Sequence[Event]


class Finished(NamedTuple):
    room: str
    results: Record
    counted: bool


def _opening_context(host: Actor) -> Context:
    return Context(host, now(), version=1, entropy=keys.new_seed())


class Rooms:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.cache = RoomCache(store)
        self.loop = CommandLoop(store, self.cache)

    async def open(
        self, game: str, settings: Any, name: str | None, profile: str | None
    ) -> HostAdmission:
        token, recovery_code = keys.new_token(), keys.new_recovery_code()
        shown = UNNAMED_HOST if name is None else clean_name(name)
        host = Member(1, shown, (keys.digest(token),), profile, False, now(), name is not None)
        key = RecoveryKey(keys.typed_digest(recovery_code), host.id)
        roster = Roster((host,), (host.id,), host.id, (key,))
        context = _opening_context(roster.actor(host))
        state = GAMES[game].open(settings, context)
        while True:
            code = keys.new_code()
            room = Room(code, game, code, 1, 1, context.now, roster, state)
            try:
                await self.store.create(codec.opening(room), game, room.season)
            except Conflict:
                continue
            return HostAdmission(code, token, recovery_code)

    async def join(
        self, live: LiveRoom, name: str, profile: str | None, watching: bool
    ) -> Admission:
        token = keys.new_token()
        admit = commands.Admit(name, keys.digest(token), profile, watching)
        if len(live.room.roster.members) >= MAX_MEMBERS:
            admit = replace(admit, spare=await self._passers_by(live))
        await self.loop.run(live, CommandRequest(admit, id=admit.token_digest))
        return Admission(live.room.code, token)

    async def _passers_by(self, live: LiveRoom) -> tuple[MemberId, ...]:
        """Members with no screen open who have had their turn to sit: they did, or let it pass."""
        room, since = live.room, now() - _TIME_TO_SIT
        return tuple(
            [
                each.id
                for each in without_a_part(room.roster, GAMES[room.game].identities(room.state))
                if not live.is_connected(each)
                and (
                    each.arrived_at < since or await self.store.has_any_command(room.code, each.id)
                )
            ]
        )

    async def recover(
        self,
        live: LiveRoom,
        recovery_code: str,
        profile: str | None,
        sender: str | None,
        as_yourself: bool,
    ) -> Admission:
        """`sender` is the digest of the device's token, if it has already joined."""
        token, digest = keys.new_token(), keys.typed_digest(recovery_code)
        owners = await self.store.codes.find(digest, "recover", now())
        by_owner = owners is not None and owners.room == live.room.code
        recover = commands.Recover(digest, keys.digest(token), profile, as_yourself, by_owner)
        await self.loop.run(live, CommandRequest(recover, sender))
        if owners and by_owner:
            # From now on it is an ordinary recovery code, which a host can replace.
            await self.store.codes.forget(owners)
        return Admission(live.room.code, token)

    async def new_recovery_code(self, live: LiveRoom, token_digest: str, keep_others: bool) -> str:
        code = keys.new_recovery_code()
        command = commands.SetRecoveryCode(keys.typed_digest(code), keep_others)
        await self.loop.run(live, CommandRequest(command, token_digest))
        return code

    async def recall(
        self, live: LiveRoom, token_digest: str, player: PlayerId, results: Sequence[Record]
    ) -> None:
        room = live.room
        game = GAMES[room.game]
        if any(each.player == player for each in game.identities(room.state)):
            return
        for each in game.absentees(room.state, results):
            if each.player == player:
                await self.loop.run(live, CommandRequest(Recall(player, each.name), token_digest))
                return
        raise NotFound("This season has had no such player.", code="no_such_player")

    async def again(self, live: LiveRoom, token_digest: str) -> str:
        """Opens the season's next game with the same members and tokens, and gives its code."""
        again = GAMES[live.room.game].again
        if again is None:
            raise Refusal("Only a poker night has a next game.", code="no_next_game")
        host = live.room.roster.actor(live.member(token_digest))
        host.require_host("start the next game")
        await self.forget_missing_successor(live)
        results, code = await self.results(live.room), await self.unused_code()
        context = _opening_context(host)

        def successor(room: Room[Any]) -> Room[Any]:
            members = tuple(replace(each, arrived_at=0) for each in room.roster.members)
            roster = replace(room.roster, members=members, locked=False, claims=(), departed=())
            state = again(room.state, context, results)
            return Room(code, room.game, room.season, 1, 1, context.now, roster, state)

        request = CommandRequest(commands.LinkSuccessor(code), token_digest, opens=successor)
        with suppress(AlreadyFollowed):  # Two taps, or two hosts, open one game.
            await self.loop.run(live, request)
        return live.room.successor or code

    async def unused_code(self) -> str:
        code = keys.new_code()
        while await self.store.version(code):
            code = keys.new_code()
        return code

    async def forget_missing_successor(self, live: LiveRoom) -> None:
        """So that "Same again" is offered again."""
        if (gone := live.room.successor) and not await self.store.version(gone):
            await self.loop.run_for_house(
                live, lambda room: commands.LinkSuccessor(None) if room.successor == gone else None
            )

    async def delete(self, code: str) -> None:
        stored = await self.store.load(code)
        await self.store.delete(code)
        self.cache.drop(code)
        # Deleting is how a full or damaged store is put right, so nothing below may fail it.
        with suppress(Refusal, StoreError):
            season = codec.decode_room(stored).season if stored else code
            for earlier in await self.store.season_rooms(season):
                live = await self.cache.current(earlier)
                if live.room.successor == code:
                    await self.forget_missing_successor(live)
                    break

    async def results(self, room: Room[Any]) -> list[Record]:
        """All that its season has stored, whether or not they count in the standings."""
        stored = await self.store.results.of_season(room.season)
        return [codec.decode_record(each.kind, each.blob) for each in stored]

    async def history(
        self,
        room: Room[Any],
        *,
        limit: int,
        after: int = 0,
        before: int = NEWEST,
        milestones: bool = False,
    ) -> list[Entry]:
        """The newest `limit` log entries strictly between two versions, newest first."""
        found: list[Entry] = []
        while wanted := min(limit - len(found), _ENTRIES_A_READ):
            stored = await self.store.entries(room.code, after, before, wanted, milestones)
            found += [Entry(v, at, codec.decode_events(room.game, blob)) for v, at, blob in stored]
            if len(stored) < wanted:
                break
            before = stored[-1].version
        return found

    async def season(self, room: Room[Any]) -> tuple[list[Finished], list[Room[Any]]]:
        """The results that this room's season has stored, and its games that are not finished."""
        unfinished = await self.store.unfinished(room.season, _MOST_UNFINISHED_GAMES)
        rooms = [codec.decode_room(stored) for stored in unfinished]
        stored = await self.store.results.of_season(room.season)
        # A game that ended between the two reads must not count twice.
        finished = {each.room for each in stored}
        return (
            [Finished(e.room, codec.decode_record(e.kind, e.blob), e.counted) for e in stored],
            [each for each in rooms if each.code not in finished],
        )
