"""SQLite: one file, one server."""

import os
import sqlite3
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import Any, Final
from urllib.parse import quote

from feltside.storage.drivers import disk
from feltside.storage.drivers.driver import (
    Conflict,
    DiskFull,
    FileGone,
    InUse,
    ReadOnly,
    Row,
    Statement,
    StoreError,
)

# Checking reads the whole file. Past this size, damage is found room by room instead.
_CHECK_UP_TO: Final = 100 * 2**20


def read_only_uri(path: PurePath) -> str:
    """`as_uri` would put a Windows share's server where SQLite allows no host."""
    return f"file:{quote(os.fsencode(path), safe='')}?mode=ro"


def _explain(path: Path, error: sqlite3.Error, name: str | None = None) -> StoreError:
    kind = getattr(error, "sqlite_errorname", "")
    if kind.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return _damaged(name or path, str(error))
    about_files = kind.startswith(("SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_READONLY"))
    if about_files and disk.is_read_only(path):
        return ReadOnly(f"{path} cannot be used: {ReadOnly.cause}.")
    if kind == "SQLITE_FULL" or (about_files and disk.is_full(path.parent)):
        return DiskFull(f"{path} cannot be used: {DiskFull.cause}.")
    return StoreError(f"{path} cannot be used: {error}.")


def _damaged(path: Path | str, cause: str) -> StoreError:
    return StoreError(
        f"{path} is damaged ({cause}) and was left as it is. "
        "Move it away to start afresh or to restore a backup."
    )


class SqliteConnection:
    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            self._db.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                "PRAGMA cache_size = -32000; PRAGMA journal_size_limit = 16000000;"
                # On macOS a plain sync leaves a commit in the drive's own cache.
                "PRAGMA fullfsync = ON;"
            )
        except sqlite3.Error as error:
            raise _explain(path, error) from None
        self._file = path.stat()

    def read(self, sql: str, values: Sequence[Any] = ()) -> list[Row]:
        try:
            return self._db.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            raise _explain(self._path, error) from None

    def check_in_place(self) -> None:
        """SQLite would go on writing to a deleted file, and every such write would be lost."""
        try:
            in_place = os.path.samestat(self._file, self._path.stat())
        except OSError:
            raise FileGone(f"{self._path} was moved or deleted. Put it back.") from None
        if not in_place:
            raise FileGone(
                f"{self._path} was replaced by another file, as a program that syncs folders "
                "does. Stop the server, and keep its data in a folder that is not synced."
            )

    def write(self, statements: Iterable[Statement]) -> None:
        self.check_in_place()
        try:
            self._transact(statements)
        except DiskFull:
            if not isinstance(statements, Sequence):
                raise
            self._write_on_full_disk(statements)

    def _write_on_full_disk(self, statements: Sequence[Statement]) -> None:
        """A merged write-ahead log can be written over, and a deletion may use the reserve too."""
        reserve = disk.Reserve(self._path)
        released = all(sql.startswith("DELETE") for sql, _ in statements) and reserve.release()
        [(wiping,)] = self.read("PRAGMA secure_delete")
        try:
            # Wiping a deleted room would take as much space as the room does.
            self.read("PRAGMA secure_delete = FAST")
            self.read("PRAGMA wal_checkpoint(RESTART)")
            self._transact(statements)
        finally:
            self.read(f"PRAGMA secure_delete = {('OFF', 'ON', 'FAST')[wiping]}")
            if released:
                reserve.fill()

    def _transact(self, statements: Iterable[Statement]) -> None:
        execute = self._db.execute
        try:
            execute("BEGIN IMMEDIATE")
            for sql, values in statements:
                execute(sql, values)
            execute("COMMIT")
        except sqlite3.IntegrityError:
            raise Conflict from None
        except sqlite3.Error as error:
            raise _explain(self._path, error) from None
        finally:
            if self._db.in_transaction:
                with suppress(sqlite3.Error):
                    execute("ROLLBACK")

    def scan(self, queries: Sequence[str]) -> Iterator[tuple[int, Row]]:
        try:
            self._db.execute("BEGIN")
            for index, query in enumerate(queries):
                for row in self._db.execute(query):
                    yield index, row
            self._db.execute("COMMIT")
        except sqlite3.Error as error:
            raise _explain(self._path, error) from None

    def close(self) -> None:
        self._db.close()


class SqliteDriver:
    shared = False
    size_query = (
        "SELECT (page_count - freelist_count) * page_size"
        " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
    )

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.name = str(self.path)
        self.dialect = {"blob": "BLOB", "clustered": "WITHOUT ROWID", "one_at_a_time": "SELECT 1"}
        self._lock: sqlite3.Connection | None = None

    def stored_format(self) -> int:
        try:
            size = self.path.stat().st_size
            if not os.access(self.path, os.R_OK):
                raise StoreError(f"{self.path} cannot be read: Permission denied.")
        except (FileNotFoundError, NotADirectoryError):
            return 0
        except OSError as error:
            raise StoreError(f"{self.path} cannot be read: {error.strerror}.") from None
        with self.reading() as db:
            return self._format_in(db, thorough=size <= _CHECK_UP_TO)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(read_only_uri(self.path), uri=True)) as db:
                yield db
        except sqlite3.Error as error:
            raise _explain(self.path, error, self.name) from None

    def copy_to(self, file: Path, stop: threading.Event | None = None) -> None:
        """One moment of the database, in a new or empty file. SQLite does it, off Python's lock."""
        with self.reading() as db:
            if stop:
                db.set_progress_handler(stop.is_set, 100_000)
            db.execute("VACUUM INTO ?", (str(file),))

    def _format_in(self, db: sqlite3.Connection, thorough: bool) -> int:
        tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master")]
        if not tables:
            return 0
        if "feltside_format" not in tables:
            raise StoreError(f"{self.name} is not a Feltside database, and was left as it is.")
        if thorough and (verdict := db.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise _damaged(self.name, verdict.splitlines()[-1])
        found = db.execute("SELECT max(version) FROM feltside_format").fetchone()[0]
        if not isinstance(found, int):
            raise _damaged(self.name, "it names no format")
        return found

    def claim(self) -> bool:
        """SQLite's own lock on a side file: it works everywhere, and dies with the process."""
        folder = self.path.parent
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._lock = sqlite3.connect(f"{self.path}-lock", timeout=1, check_same_thread=False)
            self._lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
        except OSError as error:
            raise StoreError(f"Cannot write to the folder {folder}: {error.strerror}.") from None
        except sqlite3.Error as error:
            self.close()
            if error.sqlite_errorname == "SQLITE_BUSY":
                raise InUse(f"Another Feltside server is using {self.path}.") from None
            cause = "it is read-only" if disk.is_read_only(self.path) else error
            raise StoreError(f"Cannot write to the folder {folder}: {cause}.") from None
        return True

    def keep_copy(self, old_format: int) -> None:
        """The copy appears whole or not at all, and the older Feltside can still open it."""
        copy = self.path.with_name(f"{self.path.stem}.format-{old_format}{self.path.suffix}")
        unfinished = Path(f"{copy}-unfinished")
        try:
            unfinished.unlink(missing_ok=True)
            unfinished.touch(mode=0o600)
            with closing(sqlite3.connect(self.path)) as db:
                db.execute("VACUUM INTO ?", (str(unfinished),))
            with unfinished.open("rb+") as file:
                os.fsync(file.fileno())
            unfinished.replace(copy)
        except (OSError, sqlite3.Error) as error:
            with suppress(OSError):
                unfinished.unlink()
            raise StoreError(
                f"{self.path} must be upgraded, but a copy of it could not be kept first "
                f"({error}). Nothing was changed."
            ) from None

    def connect(self, *, for_play: bool = False) -> SqliteConnection:
        return SqliteConnection(self.path)

    def watch(self, changed: Callable[[str | None, int], None]) -> None:
        """No other server can commit here, so there is nothing to report."""

    def close(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None
