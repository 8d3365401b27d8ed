"""Running a room's log again, to audit it. Nothing that serves a table ever does this."""

from typing import Any

from msgspec.structs import replace

from feltside.game import Value
from feltside.rooms import codec
from feltside.rooms.advance import advance
from feltside.rooms.games import GAMES
from feltside.rooms.room import Room
from feltside.storage.store import Store, StoredRoom


async def replay(store: Store, code: str, game: str) -> Room[Any]:
    """The room that its logged inputs lead to, under today's rules."""
    (first,) = await store.inputs(code, after=0, limit=1)
    room = codec.decode_room(StoredRoom(game, first.input))
    checkpoints: dict[int | None, Value] = {}
    while page := await store.inputs(code, after=room.version, limit=500):
        for stored in page:
            given = codec.decode_input(game, stored)
            needed = GAMES[game].checkpoint_needed(room.state, given.command)
            room, step = advance(room, replace(given, checkpoint=checkpoints.get(needed)))
            if step.checkpoint is not None:
                checkpoints[room.version] = step.checkpoint
    return room
