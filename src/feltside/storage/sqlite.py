"""SQLite: one file, one server."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Final

from feltside.storage.driver import Conflict, Row, Statement, StoreError

# Checking reads the whole file. Past this size, damage is found room by room instead.
_CHECK_UP_TO: Final = 100 * 2**20


def _explain(path: Path, error: sqlite3.Error) -> StoreError:
    if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return _damaged(path, str(error))
    return StoreError(f"{path} cannot be used: {error}.")


def _damaged(path: Path, cause: str) -> StoreError:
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
        with suppress(OSError):
            if os.path.samestat(self._file, self._path.stat()):
                return
        raise StoreError(f"{self._path} was moved or deleted.")

    def write(self, statements: Iterable[Statement]) -> None:
        self.check_in_place()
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
        except (FileNotFoundError, NotADirectoryError):
            return 0
        except OSError as error:
            raise StoreError(f"{self.path} cannot be read: {error.strerror}.") from None
        try:
            with closing(sqlite3.connect(f"{self.path.as_uri()}?mode=ro", uri=True)) as db:
                return self._format_in(db, thorough=size <= _CHECK_UP_TO)
        except sqlite3.Error as error:
            raise _explain(self.path, error) from None

    def _format_in(self, db: sqlite3.Connection, thorough: bool) -> int:
        tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master")]
        if not tables:
            return 0
        if "feltside_format" not in tables:
            raise StoreError(f"{self.path} is not a Feltside database, and was left as it is.")
        if thorough and (verdict := db.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise _damaged(self.path, verdict.splitlines()[-1])
        found = db.execute("SELECT max(version) FROM feltside_format").fetchone()[0]
        if not isinstance(found, int):
            raise _damaged(self.path, "it names no format")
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
                raise StoreError(f"Another Feltside server is using {self.path}.") from None
            raise StoreError(f"Cannot write to the folder {folder}: {error}.") from None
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

    def connect(self) -> SqliteConnection:
        return SqliteConnection(self.path)

    def watch(self, changed: Callable[[str | None, int], None]) -> None:
        """No other server can commit here, so there is nothing to report."""

    def close(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None
