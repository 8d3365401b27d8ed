"""The stored format, as numbered migrations. A released migration is never edited."""

from typing import Final

from feltside.storage.driver import Conflict, Driver, Statement, StoreError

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

MIGRATIONS: Final = (_FORMAT_1,)
FORMAT: Final = len(MIGRATIONS)

COLUMNS: Final = {
    "rooms": "code, game, season, created_at, changed_at, due_at, played, version, snapshot",
    "log": "room, version, at, member, command_id, milestone, input, events",
    "checkpoints": "room, version, data",
    "records": "profile, number, at, data",
    "summaries": "profile, data",
    "heartbeat": "id, at",
    "outages": "began, ended",
}
"""Every table's columns, in an order that satisfies the foreign keys."""


def insert_into(table: str) -> str:
    columns = COLUMNS[table]
    return f"INSERT INTO {table} ({columns}) VALUES ({', '.join('?' * len(columns.split(',')))})"


def readable_format(driver: Driver) -> int:
    found = driver.stored_format()
    if found > FORMAT:
        raise StoreError(
            f"{driver.name} has format {found}, and this Feltside reads up to {FORMAT}. "
            "Upgrade Feltside; nothing was changed."
        )
    return found


def migrate(driver: Driver) -> None:
    """Brings the database to the current format in one transaction."""
    found = readable_format(driver)
    if found == FORMAT:
        return
    statements: list[Statement] = [
        (driver.dialect["one_at_a_time"], ()),
        ("CREATE TABLE IF NOT EXISTS feltside_format (version INTEGER PRIMARY KEY)", ()),
    ]
    for number, migration in enumerate(MIGRATIONS[found:], start=found + 1):
        statements.append(("INSERT INTO feltside_format VALUES (?)", (number,)))
        statements += [(sql.format_map(driver.dialect), ()) for sql in migration]
    connection = driver.connect()
    try:
        connection.write(statements)
    except Conflict:
        # Another server, starting at the same moment, got there first.
        readable_format(driver)
    finally:
        connection.close()
