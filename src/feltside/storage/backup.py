"""Backups. A backup is itself a SQLite database, whichever kind of store it came from."""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from feltside.storage.driver import Conflict, Driver, StoreError
from feltside.storage.migration import Backfill, create_tables, migrate, readable_format
from feltside.storage.schema import COLUMNS, FORMAT, insert_into
from feltside.storage.sqlite import SqliteDriver


def _check_empty(target: Driver) -> None:
    with closing(target.connect()) as connection:
        if connection.read("SELECT 1 FROM rooms UNION ALL SELECT 1 FROM records LIMIT 1"):
            raise StoreError(f"{target.name} already holds games. Restore into an empty store.")


def _copy(source: Driver, target: Driver, format_: int) -> int:
    """Copies one moment of the source in one transaction, and counts the rooms."""
    queries = [f"SELECT {columns} FROM {table}" for table, columns in COLUMNS[format_].items()]
    inserts = [insert_into(table, format_) for table in COLUMNS[format_]]
    with closing(source.connect()) as reading, closing(target.connect()) as writing:
        writing.write([("DELETE FROM heartbeat", ()), ("DELETE FROM outages", ())])
        try:
            writing.write((inserts[index], row) for index, row in reading.scan(queries))
        except Conflict:
            raise StoreError(f"The rows do not fit {target.name}; none was copied.") from None
        return int(writing.read("SELECT count(*) FROM rooms")[0][0])


def back_up(source: Driver, file: Path) -> int:
    """Safe while a server runs. The file appears whole or not at all, in the source's format."""
    found = readable_format(source)
    if found == 0:
        raise StoreError(f"{source.name} holds no Feltside data to back up.")
    if file.exists():
        raise StoreError(f"{file} already exists, and was left as it is. Choose another name.")
    try:
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".feltside-") as scratch:
            copy = SqliteDriver(Path(scratch, "backup"))
            create_tables(copy, found)
            rooms = _copy(source, copy, found)
            with closing(copy.connect()) as connection:
                # Without a write-ahead log it can be read from read-only media.
                connection.read("PRAGMA journal_mode = DELETE")
            copy.path.chmod(0o600)
            copy.path.rename(file)
    except OSError as error:
        raise StoreError(f"Cannot write {file}: {error.strerror}.") from None
    return rooms


def restore(file: Path, target: Driver, backfill: Backfill) -> int:
    if readable_format(SqliteDriver(file)) == 0:
        raise StoreError(f"{file} is not a Feltside backup.")
    with tempfile.TemporaryDirectory() as scratch, closing(target):
        # An older backup is migrated as a copy, so that the backup itself never changes.
        source = SqliteDriver(Path(shutil.copyfile(file, Path(scratch, "backup"))))
        if (unmerged := Path(f"{file}-wal")).exists():
            shutil.copyfile(unmerged, f"{source.path}-wal")
        migrate(source, backfill, keep_copy=False)
        in_use = readable_format(target)
        if not target.claim():
            raise StoreError(f"A Feltside server is using {target.name}. Stop it first.")
        if in_use:
            _check_empty(target)
        migrate(target, backfill, keep_copy=False)
        return _copy(source, target, FORMAT)
