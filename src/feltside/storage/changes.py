"""One change to a room, as the statements that store it."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from feltside.storage.drivers.driver import Statement
from feltside.storage.packing import pack
from feltside.storage.profiles import add_record, copy_records
from feltside.storage.results import add_results, remove_results, tell_club
from feltside.storage.schema import FORMAT, insert_into

_ADD_ROOM: Final = insert_into("rooms")
_ADD_ENTRY: Final = insert_into("log")
_ADD_CHECKPOINT: Final = insert_into("checkpoints")
_UPDATE_ROOM: Final = (
    "UPDATE rooms SET changed_at = ?, due_at = ?, played = ?, version = ?, snapshot = ?,"
    f" format = {FORMAT}, keeper = ? WHERE code = ?"
)


class Change(Struct, frozen=True, kw_only=True):
    """One log entry and the snapshot it leads to. They are stored together or not at all."""

    code: str
    version: int
    at: int
    snapshot: bytes
    due_at: int | None
    played: bool
    member: int
    command_id: str | None
    input: bytes
    events: bytes
    keeper: str | None = None
    """The profile that keeps the room."""
    milestone: bool = False
    checkpoint: bytes | None = None
    forget_checkpoints_before: int | None = None
    records: Sequence[tuple[str, str, bytes]] = ()
    """Each one's profile, kind and data."""
    record_copies: Sequence[tuple[str, str]] = ()
    """Pairs of profiles: the first one's records from this room go to the second too."""
    results_changed: bool = False
    results: tuple[str, bytes] | None = None
    """Their kind and data, unless the change is that there are none any more."""


def _entry_of(change: Change) -> Statement:
    command_id = None if change.command_id is None else change.command_id.encode()
    head = (change.code, change.version, change.at, change.member, command_id)
    blobs = (pack(change.input), pack(change.events), FORMAT)
    return _ADD_ENTRY, (*head, int(change.milestone), *blobs)


def new_room(change: Change, game: str, season: str) -> list[Statement]:
    times = (change.at, change.at, change.due_at)
    row = (change.code, game, season, *times, int(change.played), change.version, change.snapshot)
    return [(_ADD_ROOM, (*row, FORMAT, change.keeper)), _entry_of(change)]


def next_version(change: Change) -> list[Statement]:
    code, version = change.code, change.version
    room = (change.at, change.due_at, int(change.played), version, change.snapshot)
    update = (_UPDATE_ROOM, (*room, change.keeper, code))
    statements = [_entry_of(change), update]
    if change.forget_checkpoints_before is not None:
        forget = "DELETE FROM checkpoints WHERE room = ? AND version < ?"
        statements.append((forget, (code, change.forget_checkpoints_before)))
    if change.checkpoint is not None:
        statements.append((_ADD_CHECKPOINT, (code, version, change.checkpoint, FORMAT)))
    for source, target in change.record_copies:
        statements.append(copy_records(source, target, code))
    for profile, kind, data in change.records:
        statements.append(add_record(profile, code, change.at, kind, data))
    if change.results:
        statements.append(add_results(code, *change.results))
    elif change.results_changed:
        statements.append(remove_results(code))
    if change.results_changed:
        statements.append(tell_club(code))
    return statements
