"""The little that a database must provide. All SQL above this is the same for both kinds."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, Protocol

from feltside.refusal import Unavailable

Row = tuple[Any, ...]
Statement = tuple[str, Sequence[Any]]
"""SQL with ``?`` placeholders, and its values."""


class StoreError(Exception):
    """The database cannot be used. The message is one line, free of secrets."""

    cause = "its disk or its database is failing"
    """As much as a player is told."""


class DiskFull(StoreError):
    cause = "its disk is full"


class ReadOnly(StoreError):
    cause = "its disk or folder is read-only"


class FileGone(StoreError):
    cause = "its file was replaced, moved or deleted while it ran"


class InUse(StoreError):
    """Another server has a store that only one can have."""


class Conflict(Exception):
    """A key was already taken or a room is gone, and nothing was written."""


class Damaged(Unavailable):
    """One stored value cannot be read. The rest of the store is of use."""

    def __init__(self) -> None:
        message = "This saved game is damaged. It was left as it is, for repair."
        super().__init__(message, code="damaged")


class Blob(NamedTuple):
    """Stored bytes, and the format that wrote them, which may be older than the store's."""

    format: int
    data: bytes


class Connection(Protocol):
    """Blocking, and used by one thread at a time."""

    def read(self, sql: str, values: Sequence[Any] = ()) -> list[Row]: ...

    def write(self, statements: Iterable[Statement]) -> None:
        """All or none, and durable on return."""

    def scan(self, queries: Sequence[str]) -> Iterator[tuple[int, Row]]:
        """Every row of each query, with the query's index, as they stood at one moment."""

    def close(self) -> None: ...


class Driver(Protocol):
    name: str
    """Where the data is, fit for a log."""
    shared: bool
    """Whether other servers may write to it too."""
    dialect: dict[str, str]
    """What fills the blanks in the schema."""
    size_query: str

    def stored_format(self) -> int:
        """0 for an empty database. Changes nothing."""

    def claim(self) -> bool:
        """Become one of the database's servers, and say whether no other is running."""

    def keep_copy(self, old_format: int) -> None:
        """Before a migration, where the database is a file."""

    def connect(self, *, for_play: bool = False) -> Connection:
        """With `for_play`, a database that does not answer fails in seconds."""

    def watch(self, changed: Callable[[str | None, int], None]) -> None:
        """Report commits as (code, version) from a thread. None means some may have been missed."""

    def close(self) -> None: ...
