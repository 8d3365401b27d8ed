"""PostgreSQL: any number of servers, which hear of each other's commits through NOTIFY."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from functools import cache
from typing import Any, Final, TypeVar

import psycopg

from feltside.storage.drivers.driver import Conflict, Row, Statement, StoreError
from feltside.storage.drivers.postgres_url import read_url
from feltside.storage.schema import COLUMNS, FORMAT

Result = TypeVar("Result")

_LISTENER: Final = "feltside-listener"
# A database that has vanished must fail a command in seconds, not hang it for minutes.
_TIMEOUTS: Final = {
    "connect_timeout": 5,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 10,
    "keepalives_interval": 3,
    "keepalives_count": 3,
}
_ANSWER_SECONDS: Final = 5
_SECONDS_TO_LEAVE_ALONE: Final = 1
"""After a silence. What has queued up meanwhile fails at once, and not each after its own wait."""


class _Silent(psycopg.OperationalError):
    def __init__(self) -> None:
        super().__init__(f"it did not answer in {_ANSWER_SECONDS} s")


class _Impatient(psycopg.Connection[Row]):
    """A frozen database's machine still acknowledges packets, so TCP's timeouts never notice."""

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        began = time.monotonic()
        try:
            return super().wait(gen, interval, timeout or _ANSWER_SECONDS)
        except psycopg.OperationalError:
            if time.monotonic() - began < _ANSWER_SECONDS:
                raise
            self.close()  # Or the rollback would wait too.
            raise _Silent from None


@cache
def _placeholders(sql: str) -> bytes:
    return sql.replace("?", "%s").encode()


class PostgresConnection:
    def __init__(self, driver: "PostgresDriver", for_play: bool) -> None:
        self._driver = driver
        self._for_play = for_play
        self._db: psycopg.Connection[Row] | None = None

    def _attempt(self, work: Callable[[psycopg.Connection[Row]], Result]) -> Result:
        """An idle connection may have died unseen, so a failure on one is tried once more.

        Repeating a write is safe: had the first try landed, its keys would now conflict.
        """
        if time.monotonic() < self._driver.silent_until:
            raise self._driver.explain(_Silent())
        was_idle = self._db is not None
        try:
            self._db = self._db or self._driver.open("feltside", self._for_play)
            return work(self._db)
        except (psycopg.IntegrityError, psycopg.errors.DeadlockDetected):
            raise Conflict from None
        except psycopg.Error as error:
            lost = self._db is not None and self._db.broken
            self.close()
            if isinstance(error, _Silent | psycopg.errors.ConnectionTimeout):
                self._driver.silent_until = time.monotonic() + _SECONDS_TO_LEAVE_ALONE
            elif was_idle and lost:
                return self._attempt(work)
            raise self._driver.explain(error) from None

    def read(self, sql: str, values: Sequence[Any] = ()) -> list[Row]:
        return self._attempt(lambda db: db.execute(_placeholders(sql), values).fetchall())

    def write(self, statements: Iterable[Statement]) -> None:
        def transact(db: psycopg.Connection[Row]) -> None:
            with db.transaction(), db.pipeline(), db.cursor() as cursor:
                for sql, values in statements:
                    cursor.execute(_placeholders(sql), values)

        if not isinstance(statements, Sequence):
            # A stream cannot be repeated, so it gets a fresh connection and one try.
            self.close()
        self._attempt(transact)

    def scan(self, queries: Sequence[str]) -> Iterator[tuple[int, Row]]:
        try:
            with closing(self._driver.open("feltside")) as db, db.transaction():
                db.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
                for index, query in enumerate(queries):
                    with db.cursor("scan") as cursor:
                        for row in cursor.execute(query.encode()):
                            yield index, row
        except psycopg.Error as error:
            raise self._driver.explain(error) from None

    def close(self) -> None:
        if self._db is not None:
            self._db.close()
            self._db = None


class PostgresDriver:
    shared = True
    size_query = (
        "SELECT sum(pg_total_relation_size(name::regclass))::bigint"
        f" FROM unnest(ARRAY{list(COLUMNS[FORMAT])}) AS name"
    )

    def __init__(self, url: str) -> None:
        given = read_url(url)
        # Left to a SQL_ASCII database's own encoding, text would come back as bytes.
        self._options: dict[str, Any] = {**_TIMEOUTS, **given, "client_encoding": "utf8"}
        self.name = f"PostgreSQL database {given.get('dbname', '')}".strip()
        self.name += f" on {given['host']}" if "host" in given else ""
        self.silent_until = 0.0
        self.dialect = {
            "blob": "BYTEA",
            "clustered": "",
            "one_at_a_time": "SELECT pg_advisory_xact_lock(hashtext('feltside migration'))",
        }
        self._closing = threading.Event()

    def open(self, role: str, for_play: bool = False) -> psycopg.Connection[Row]:
        kind = _Impatient if for_play else psycopg.Connection
        return kind.connect(autocommit=True, **{**self._options, "application_name": role})

    def explain(self, error: psycopg.Error) -> StoreError:
        # Only the first line: the rest can quote a row.
        cause = str(error).partition("\n")[0].rstrip(".")
        return StoreError(f"{self.name} cannot be used: {cause}.")

    def stored_format(self) -> int:
        with closing(self.connect()) as connection:
            if connection.read("SELECT to_regclass('feltside_format')")[0][0] is None:
                return 0
            return int(connection.read("SELECT max(version) FROM feltside_format")[0][0] or 0)

    def claim(self) -> bool:
        with closing(self.connect()) as connection:
            return not connection.read(
                "SELECT 1 FROM pg_stat_activity"
                " WHERE datname = current_database() AND application_name = ?",
                (_LISTENER,),
            )

    def keep_copy(self, old_format: int) -> None:
        """The database's own backups serve for that."""

    def connect(self, *, for_play: bool = False) -> PostgresConnection:
        return PostgresConnection(self, for_play)

    def watch(self, changed: Callable[[str | None, int], None]) -> None:
        threading.Thread(target=self._listen, args=(changed,), name="listener", daemon=True).start()

    def _listen(self, changed: Callable[[str | None, int], None]) -> None:
        while not self._closing.is_set():
            with suppress(psycopg.Error), closing(self.open(_LISTENER)) as db:
                db.execute("LISTEN feltside")
                changed(None, 0)
                while not self._closing.is_set():
                    for notice in db.notifies(timeout=0.5):
                        code, _, version = notice.payload.partition(" ")
                        changed(code, int(version))
            self._closing.wait(0.5)

    def close(self) -> None:
        self._closing.set()
