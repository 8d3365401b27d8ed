"""Backups. A backup is itself a SQLite database, whichever kind of store it came from."""

import os
import shutil
import tempfile
import threading
from contextlib import closing
from pathlib import Path
from typing import Final

from feltside.storage.drivers.driver import Conflict, DiskFull, Driver, ReadOnly, StoreError
from feltside.storage.drivers.locate import holds_games
from feltside.storage.drivers.sqlite import SqliteDriver
from feltside.storage.migration import Backfill, create_tables, migrate, readable_format
from feltside.storage.schema import COLUMNS, FORMAT, insert_into

SCRATCH_PREFIX: Final = ".feltside-"


def _copy(source: Driver, target: Driver, format_: int) -> int:
    """Copies one moment of the source in one transaction, and counts the rooms."""
    queries = [f"SELECT {columns} FROM {table}" for table, columns in COLUMNS[format_].items()]
    inserts = [insert_into(table, format_) for table in COLUMNS[format_]]
    with closing(source.connect()) as reading, closing(target.connect()) as writing:
        # What a server leaves behind even if nobody plays.
        idle = ("heartbeat", "outages", "people", "short_codes")
        writing.write([(f"DELETE FROM {name}", ()) for name in idle if name in COLUMNS[format_]])
        try:
            writing.write((inserts[index], row) for index, row in reading.scan(queries))
        except Conflict:
            raise StoreError(f"The rows do not fit {target.name}; none was copied.") from None
        return int(writing.read("SELECT count(*) FROM rooms")[0][0])


def _copy_files(database: Path, folder: str) -> SqliteDriver:
    """Whole only while no server is writing to it."""
    copy = SqliteDriver(Path(shutil.copyfile(database, Path(folder, "copy"))))
    if (unmerged := Path(f"{database}-wal")).exists():
        shutil.copyfile(unmerged, f"{copy.path}-wal")
    return copy


def _write_backup(source: Driver, scratch: str, stop: threading.Event | None) -> SqliteDriver:
    try:
        found = readable_format(source)
    except (DiskFull, ReadOnly):
        # Reading takes side files. A running server would have made them, so none is running.
        source = _copy_files(Path(source.name), scratch)
        found = readable_format(source)
    if found == 0:
        raise StoreError(f"{source.name} holds no Feltside data to back up.")
    backup = SqliteDriver(Path(scratch, "backup"))
    if isinstance(source, SqliteDriver):
        source.copy_to(backup.path, stop)
    else:
        create_tables(backup, found)
        _copy(source, backup, found)
    return backup


def back_up(source: Driver, file: Path, stop: threading.Event | None = None) -> int:
    """Safe while a server runs. The file appears whole or not at all, in the source's format."""
    if file.exists():
        raise StoreError(f"{file} already exists, and was left as it is. Choose another name.")
    try:
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=SCRATCH_PREFIX) as scratch:
            backup = _write_backup(source, scratch, stop)
            with closing(backup.connect()) as connection:
                # Without a write-ahead log it can be read from read-only media.
                connection.read("PRAGMA journal_mode = DELETE")
                [(rooms,)] = connection.read("SELECT count(*) FROM rooms")
            with backup.path.open("rb+") as written:
                os.fsync(written.fileno())
            backup.path.chmod(0o600)
            backup.path.rename(file)
    except DiskFull:
        raise DiskFull(f"Cannot write {file}: its disk is full.") from None
    except OSError as error:
        raise StoreError(f"Cannot write {file}: {error.strerror}.") from None
    return int(rooms)


def back_up_to_scratch(source: Driver) -> Path:
    """A backup in a temporary folder of its own, which the caller removes."""
    try:
        file = Path(tempfile.mkdtemp(prefix=SCRATCH_PREFIX), "backup.sqlite3")
    except OSError as error:
        raise StoreError(f"There is no temporary space for a backup: {error.strerror}.") from None
    try:
        back_up(source, file)
    except BaseException:
        shutil.rmtree(file.parent, ignore_errors=True)
        raise
    return file


def restore(file: Path, target: Driver, backfill: Backfill) -> int:
    try:
        with tempfile.TemporaryDirectory(prefix=SCRATCH_PREFIX) as scratch, closing(target):
            # An older backup is migrated as a copy, so that the backup itself never changes.
            source = _copy_files(file, scratch)
            source.name = str(file)
            if readable_format(source) == 0:
                raise StoreError(f"{file} is not a Feltside backup.")
            migrate(source, backfill, keep_copy=False)
            readable_format(target)
            if not target.claim():
                raise StoreError(f"A Feltside server is using {target.name}. Stop it first.")
            if holds_games(target):
                raise StoreError(f"{target.name} already holds games. Restore into an empty store.")
            migrate(target, backfill, keep_copy=False)
            return _copy(source, target, FORMAT)
    except OSError as error:
        raise StoreError(
            f"Cannot copy {file} to the temporary folder: {error.strerror}. "
            "Free some space there, or name another folder in TMPDIR. Nothing was changed."
        ) from None
