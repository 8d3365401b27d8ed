"""Rooms, inputs, events and records as the bytes that storage keeps.

Every stored blob is decoded here, so this is the one place where an older format is upgraded.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial, reduce
from operator import or_
from typing import Any, Final

import msgspec
from msgspec.structs import replace

from feltside.game import Command, Event, Record, Step, Value, WordedEvent
from feltside.rooms.advance import Input
from feltside.rooms.commands import ROOM_COMMANDS, SERVER_COMMANDS
from feltside.rooms.games import GAMES
from feltside.rooms.notices import RoomNotice, describe_notice
from feltside.rooms.room import Room
from feltside.storage.changes import Change
from feltside.storage.drivers.driver import Blob, Damaged
from feltside.storage.schema import FORMAT
from feltside.storage.store import StoredInput, StoredRoom

encode: Final = msgspec.json.Encoder().encode

_RECORD_KINDS: Final = {
    record.kind: (game, record) for game in GAMES.values() for record in game.record_types
}
Upgrade = Callable[[int, Any], Any]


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
def _decoder(wanted: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(wanted)


def _decode(
    blob: Blob, wanted: Any, upgrade: Upgrade, parse: Callable[[bytes], Any] = msgspec.json.decode
) -> Any:
    try:
        if blob.format == FORMAT:
            return _decoder(wanted).decode(blob.data)
        if not 1 <= blob.format < FORMAT:
            raise Damaged
        return _decoder(wanted).decode(encode(upgrade(blob.format, parse(blob.data))))
    except (ValueError, LookupError, TypeError, AttributeError):
        raise Damaged from None


def _roster_from_1(roster: Any, changed_at: int) -> Any:
    """A member had one token, and a room one host and one recovery code."""
    members = [
        [id_, name, [token], profile, watching, changed_at, name != "Host"]
        for id_, name, token, profile, watching in roster["members"]
    ]
    code = roster["recovery_digest"]
    return {
        "members": members,
        "hosts": [roster["host"]],
        "last_id": roster["last_id"],
        "recovery": [[code, roster["recovers"]]] if code else [],
        "locked": roster["locked"],
        "claims": roster["claims"],
    }


def decode_room(stored: StoredRoom) -> Room[Any]:
    if (game := GAMES.get(stored.game)) is None:
        raise Damaged

    def upgrade(format_: int, room: Any) -> Any:
        roster = _roster_from_1(room["roster"], room["changed_at"])
        return room | {"roster": roster, "state": game.upgrade("state", format_, room["state"])}

    room_of: Any = Room
    room: Room[Any] = _decode(stored.snapshot, room_of[game.state_type], upgrade)
    return room


def decode_checkpoint(game: str, blob: Blob) -> Value:
    upgrade = partial(GAMES[game].upgrade, "checkpoint")
    parse = msgspec.msgpack.decode if blob.format == 1 else msgspec.json.decode
    checkpoint: Value = _decode(blob, GAMES[game].checkpoint_type, upgrade, parse)
    return checkpoint


def decode_events(game: str, blob: Blob) -> Sequence[Event]:
    """With their sentences."""
    list_of: Any = list
    upgrade = partial(GAMES[game].upgrade, "events")
    return with_sentences(game, _decode(blob, list_of[game_events(game)], upgrade))


def decode_record(kind: str, blob: Blob) -> Record:
    if kind not in _RECORD_KINDS:
        raise Damaged
    game, record_type = _RECORD_KINDS[kind]
    record: Record = _decode(blob, record_type, partial(game.upgrade, kind))
    return record


def decode_input(game: str, stored: StoredInput) -> Input:
    """Without its checkpoint, which the log does not repeat."""

    def upgrade(format_: int, given: Any) -> Any:
        return [GAMES[game].upgrade("command", format_, given[0]), given[1]]

    pair_of: Any = tuple
    by_house = one_of((*SERVER_COMMANDS, *GAMES[game].house_command_types))
    wanted = pair_of[member_commands(game) | by_house, bytes]
    command: Command
    command, entropy = _decode(stored.input, wanted, upgrade)
    return Input(stored.member, stored.at, command, entropy)


def with_sentences(game: str, events: Sequence[Event]) -> list[Event]:
    def worded(event: Event) -> Event:
        if not isinstance(event, WordedEvent) or event.text:
            return event
        if isinstance(event, RoomNotice):
            return replace(event, text=describe_notice(event))
        return GAMES[game].with_words(event)

    return [worded(event) for event in events]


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
    results = game.results(room.state) if step.results_changed else None
    keeper = room.roster.find(game.keeper(room.state))
    return Change(
        code=room.code,
        version=room.version,
        at=given.at,
        snapshot=encode(room),
        due_at=game.due(room.state),
        played=game.played(room.state),
        keeper=keeper.profile if keeper else None,
        member=given.member,
        command_id=command_id,
        input=encode((given.command, given.entropy)),
        events=encode(step.events),
        milestone=step.milestone,
        checkpoint=None if step.checkpoint is None else encode(step.checkpoint),
        forget_checkpoints_before=step.forget_checkpoints_before,
        records=[(m.profile, each.kind, encode(each)) for m, each in owned if m and m.profile],
        record_copies=step.record_copies,
        results_changed=step.results_changed,
        results=None if results is None else (results.kind, encode(results)),
    )
