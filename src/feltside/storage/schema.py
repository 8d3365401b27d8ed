"""The stored format, as numbered migrations. A released migration is never edited."""

from typing import Final

_FORMAT_1: Final = (
    """CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        season TEXT NOT NULL,
        created_at BIGINT NOT NULL,
        changed_at BIGINT NOT NULL,
        due_at BIGINT,
        played SMALLINT NOT NULL,
        version BIGINT NOT NULL,
        snapshot {blob} NOT NULL
    )""",
    "CREATE INDEX rooms_due ON rooms (due_at) WHERE due_at IS NOT NULL",
    "CREATE INDEX rooms_season ON rooms (season)",
    # The primary key is what makes a commit conditional on the version that was read.
    """CREATE TABLE log (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        version BIGINT NOT NULL,
        at BIGINT NOT NULL,
        member INTEGER NOT NULL,
        command_id {blob},
        milestone SMALLINT NOT NULL,
        input {blob} NOT NULL,
        events {blob} NOT NULL,
        PRIMARY KEY (room, version)
    ) {clustered}""",
    "CREATE UNIQUE INDEX log_commands ON log (room, member, command_id)",
    "CREATE INDEX log_milestones ON log (room, milestone, version) WHERE milestone = 1",
    """CREATE TABLE checkpoints (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        version BIGINT NOT NULL,
        data {blob} NOT NULL,
        PRIMARY KEY (room, version)
    )""",
    """CREATE TABLE records (
        profile TEXT NOT NULL,
        number BIGINT NOT NULL,
        at BIGINT NOT NULL,
        data {blob} NOT NULL,
        PRIMARY KEY (profile, number)
    ) {clustered}""",
    "CREATE TABLE summaries (profile TEXT PRIMARY KEY, data {blob} NOT NULL)",
    "CREATE TABLE heartbeat (id SMALLINT PRIMARY KEY, at BIGINT NOT NULL)",
    "CREATE TABLE outages (began BIGINT PRIMARY KEY, ended BIGINT NOT NULL)",
)

# Blobs are not rewritten. Each names the format that wrote it, and is upgraded as it is read.
_FORMAT_2: Final = (
    *(
        f"ALTER TABLE {table} ADD COLUMN format SMALLINT NOT NULL DEFAULT 1"
        for table in ("rooms", "log", "checkpoints", "records", "summaries")
    ),
    "ALTER TABLE records ADD COLUMN kind TEXT NOT NULL DEFAULT 'blackjack_round'",
    # No foreign key: a night's results outlive its room.
    """CREATE TABLE results (
        room TEXT NOT NULL,
        season TEXT NOT NULL,
        kind TEXT NOT NULL,
        format SMALLINT NOT NULL,
        data {blob} NOT NULL,
        counted SMALLINT NOT NULL DEFAULT 1,
        PRIMARY KEY (season, room)
    )""",
    # The profile whose career is at this table.
    "ALTER TABLE rooms ADD COLUMN keeper TEXT",
    "CREATE INDEX rooms_keeper ON rooms (keeper) WHERE keeper IS NOT NULL",
    # Null in records of format 1.
    "ALTER TABLE records ADD COLUMN room TEXT",
    # What the player said they played, as the round ended. Null is basic strategy.
    "ALTER TABLE records ADD COLUMN strategy {blob}",
    """CREATE TABLE notes (
        profile TEXT NOT NULL,
        kind TEXT NOT NULL,
        name TEXT NOT NULL,
        at BIGINT NOT NULL,
        format SMALLINT NOT NULL,
        data {blob} NOT NULL,
        PRIMARY KEY (profile, kind, name)
    )""",
    "CREATE TABLE people (id TEXT PRIMARY KEY, profile TEXT NOT NULL, name TEXT NOT NULL)",
    """CREATE TABLE devices (
        id TEXT PRIMARY KEY,
        person TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
        cookie TEXT NOT NULL UNIQUE,
        profile_token TEXT NOT NULL UNIQUE,
        label TEXT NOT NULL,
        seen_at BIGINT NOT NULL
    )""",
    "CREATE INDEX devices_person ON devices (person)",
    # By season, since a token goes on working in the next game.
    """CREATE TABLE device_tokens (
        device TEXT NOT NULL REFERENCES devices ON DELETE CASCADE,
        season TEXT NOT NULL,
        token TEXT NOT NULL,
        PRIMARY KEY (device, season, token)
    )""",
    """CREATE TABLE short_codes (
        digest TEXT PRIMARY KEY,
        purpose TEXT NOT NULL,
        device TEXT,
        room TEXT,
        expires_at BIGINT NOT NULL
    )""",
    # A club's code is its season's.
    """CREATE TABLE clubs (
        code TEXT PRIMARY KEY,
        created_at BIGINT NOT NULL,
        version BIGINT NOT NULL,
        results_version BIGINT NOT NULL,
        format SMALLINT NOT NULL,
        data {blob} NOT NULL
    )""",
    # As in a room's log, the keys turn a lost race and a repeat into conflicts.
    """CREATE TABLE club_changes (
        club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
        version BIGINT NOT NULL,
        change_id TEXT,
        PRIMARY KEY (club, version)
    )""",
    "CREATE UNIQUE INDEX club_change_ids ON club_changes (club, change_id)",
    """CREATE TABLE club_nights (
        club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
        id TEXT NOT NULL,
        format SMALLINT NOT NULL,
        data {blob} NOT NULL,
        PRIMARY KEY (club, id)
    )""",
    """CREATE TABLE club_members (
        club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
        person TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
        id TEXT NOT NULL,
        role TEXT NOT NULL,
        player BIGINT,
        name TEXT NOT NULL,
        PRIMARY KEY (club, person)
    )""",
    "CREATE INDEX club_members_person ON club_members (person)",
    """CREATE TABLE club_tokens (
        token TEXT PRIMARY KEY,
        device TEXT NOT NULL UNIQUE REFERENCES devices ON DELETE CASCADE
    )""",
)

MIGRATIONS: Final = (_FORMAT_1, _FORMAT_2)
FORMAT: Final = len(MIGRATIONS)

_COLUMNS_1: Final = {
    "rooms": "code, game, season, created_at, changed_at, due_at, played, version, snapshot",
    "log": "room, version, at, member, command_id, milestone, input, events",
    "checkpoints": "room, version, data",
    "records": "profile, number, at, data",
    "summaries": "profile, data",
    "heartbeat": "id, at",
    "outages": "began, ended",
}
_COLUMNS_2: Final = _COLUMNS_1 | {
    **{name: f"{_COLUMNS_1[name]}, format" for name in ("log", "checkpoints", "summaries")},
    "rooms": f"{_COLUMNS_1['rooms']}, format, keeper",
    "records": "profile, number, at, data, format, kind, room, strategy",
    "notes": "profile, kind, name, at, format, data",
    "results": "room, season, kind, format, data, counted",
    "people": "id, profile, name",
    "devices": "id, person, cookie, profile_token, label, seen_at",
    "device_tokens": "device, season, token",
    "short_codes": "digest, purpose, device, room, expires_at",
    "clubs": "code, created_at, version, results_version, format, data",
    "club_changes": "club, version, change_id",
    "club_nights": "club, id, format, data",
    "club_members": "club, person, id, role, player, name",
    "club_tokens": "token, device",
}
COLUMNS: Final = {1: _COLUMNS_1, 2: _COLUMNS_2}
"""For each format, every table's columns, in an order that satisfies the foreign keys."""


def insert_into(table: str, format_: int = FORMAT) -> str:
    columns = COLUMNS[format_][table]
    return f"INSERT INTO {table} ({columns}) VALUES ({', '.join('?' * len(columns.split(',')))})"
