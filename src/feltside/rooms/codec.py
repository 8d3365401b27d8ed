"""Rooms, inputs and events as the bytes that storage keeps."""

from collections.abc import Iterable, Sequence
from functools import cache, reduce
from operator import or_
from typing import Any, Final

import msgspec

from feltside.game import Command, Event, Step
from feltside.refusal import Unavailable
from feltside.rooms.advance import Input
from feltside.rooms.commands import ROOM_COMMANDS, SERVER_COMMANDS, RoomNotice
from feltside.rooms.games import GAMES
from feltside.rooms.room import Room
from feltside.storage.store import Change, StoredInput, StoredRoom

encode: Final = msgspec.json.Encoder().encode


class Damaged(Unavailable):
    def __init__(self) -> None:
        super().__init__("This room's saved game is damaged. It was left as it is, for repair.")


def one_of(types: Iterable[type]) -> Any:
    return reduce(or_, types)


@cache
def member_commands(game: str) -> Any:
    """The union of all that a member may send."""
    return one_of((*GAMES[game].command_types, *ROOM_COMMANDS))


@cache
def game_events(game: str) -> Any:
    return one_of((*GAMES[game].event_types, RoomNotice))


@cache
def _room_decoder(game: str) -> msgspec.json.Decoder[Room[Any]]:
    room: Any = Room
    return msgspec.json.Decoder(room[GAMES[game].state_type])


@cache
def _events_decoder(game: str) -> msgspec.json.Decoder[list[Event]]:
    events: Any = list
    return msgspec.json.Decoder(events[game_events(game)])


def decode_room(stored: StoredRoom) -> Room[Any]:
    try:
        return _room_decoder(stored.game).decode(stored.snapshot)
    except (ValueError, KeyError, TypeError):
        raise Damaged from None


def decode_events(game: str, events: bytes) -> Sequence[Event]:
    return _events_decoder(game).decode(events)


def decode_input(game: str, stored: StoredInput) -> Input:
    """Without its checkpoint, which the log does not repeat."""
    command_type = member_commands(game) | one_of(SERVER_COMMANDS)
    raw, entropy = msgspec.json.decode(stored.input, type=tuple[msgspec.Raw, bytes])
    command: Command = msgspec.json.decode(raw, type=command_type)
    return Input(stored.member, stored.at, command, entropy)


def opening(room: Room[Any]) -> Change:
    """A new room's first entry. Its input is the room itself, which is where a replay starts."""
    snapshot = encode(room)
    game = GAMES[room.game]
    return Change(
        code=room.code,
        version=room.version,
        at=room.changed_at,
        snapshot=snapshot,
        due_at=game.due(room.state),
        played=game.played(room.state),
        member=room.roster.host,
        command_id=None,
        input=snapshot,
        events=b"[]",
    )


def change_to(room: Room[Any], step: Step[Any], given: Input, command_id: str | None) -> Change:
    game = GAMES[room.game]
    owned = [(room.roster.find(member_id), record) for member_id, record in step.records]
    return Change(
        code=room.code,
        version=room.version,
        at=given.at,
        snapshot=encode(room),
        due_at=game.due(room.state),
        played=game.played(room.state),
        member=given.member,
        command_id=command_id,
        input=encode((given.command, given.entropy)),
        events=encode(step.events),
        milestone=step.milestone,
        checkpoint=step.checkpoint,
        forget_checkpoints_before=step.forget_checkpoints_before,
        records=[(m.profile, encode(record)) for m, record in owned if m and m.profile],
    )
