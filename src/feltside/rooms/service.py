"""What the server can ask of rooms."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from msgspec.structs import replace

from feltside.game import Actor, Context, Event, Millis, Record, Value
from feltside.refusal import Refusal
from feltside.rooms import codec, commands, keys
from feltside.rooms.cache import RoomCache
from feltside.rooms.games import GAMES
from feltside.rooms.heartbeat import now
from feltside.rooms.live import LiveRoom
from feltside.rooms.loop import CommandLoop, CommandRequest
from feltside.rooms.room import Member, Room, Roster
from feltside.storage.driver import Conflict
from feltside.storage.store import NEWEST, Store
from feltside.text import clean_name

_MOST_UNFINISHED_GAMES: Final = 200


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

    async def open(self, game: str, settings: Any, name: str, profile: str | None) -> HostAdmission:
        token, recovery_code = keys.new_token(), keys.new_recovery_code()
        host = Member(1, clean_name(name), keys.digest(token), profile, watching=False)
        roster = Roster((host,), host.id, host.id, keys.recovery_digest(recovery_code), host.id)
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
        await self.loop.run(live, CommandRequest(admit, id=admit.token_digest))
        return Admission(live.room.code, token)

    async def recover(self, live: LiveRoom, recovery_code: str) -> Admission:
        token = keys.new_token()
        recover = commands.Recover(keys.recovery_digest(recovery_code), keys.digest(token))
        await self.loop.run(live, CommandRequest(recover))
        return Admission(live.room.code, token)

    async def new_recovery_code(self, live: LiveRoom, member: Member) -> str:
        code = keys.new_recovery_code()
        command = commands.SetRecoveryCode(keys.recovery_digest(code))
        await self.loop.run(live, CommandRequest(command, member.token_digest))
        return code

    async def again(self, live: LiveRoom, member: Member) -> str:
        """Opens the season's next game with the same members and tokens, and gives its code."""
        again = GAMES[live.room.game].again
        if again is None:
            raise Refusal("Only a poker night has a next game.", code="no_next_game")
        host = live.room.roster.actor(member)
        host.require_host("start the next game")
        if live.room.successor and await self.store.version(live.room.successor):
            return live.room.successor
        code, context = keys.new_code(), _opening_context(host)
        while await self.store.version(code):
            code = keys.new_code()

        def successor(room: Room[Any]) -> Room[Any]:
            roster = replace(room.roster, locked=False, claims=())
            state = again(room.state, context)
            return Room(code, room.game, room.season, 1, 1, context.now, roster, state)

        # Two taps at once carry the same id, so they open one game.
        once = f"again after {live.room.successor}"
        request = CommandRequest(
            commands.LinkSuccessor(code), member.token_digest, once, opens=successor
        )
        await self.loop.run(live, request)
        return live.room.successor or code

    async def delete(self, code: str) -> None:
        await self.store.delete(code)
        self.cache.drop(code)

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
        stored = await self.store.entries(room.code, after, before, limit, milestones)
        return [Entry(e.version, e.at, codec.decode_events(room.game, e.events)) for e in stored]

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
