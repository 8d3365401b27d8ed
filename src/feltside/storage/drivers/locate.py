"""From the operator's settings to a driver."""

import logging
import os
from contextlib import closing, suppress
from pathlib import Path
from typing import Final

from feltside.storage.drivers.driver import Driver, StoreError
from feltside.storage.drivers.sqlite import SqliteDriver

log = logging.getLogger(__name__)

DATABASE_FILE: Final = "feltside.sqlite3"
_GAMES_ARE_ELSEWHERE: Final = "games-are-in-DATABASE_URL"


def _sqlite(path: str | Path) -> SqliteDriver:
    # No shell expands a ~ inside a URL, or in a service's settings.
    return SqliteDriver(Path(os.path.expanduser(path)))  # noqa: PTH111


def driver_for(database_url: str | None, data_folder: Path) -> Driver:
    if not database_url:
        return _sqlite(data_folder / DATABASE_FILE)
    if database_url.startswith("sqlite:///"):
        return _sqlite(database_url.removeprefix("sqlite:///"))
    if database_url.startswith(("postgresql://", "postgres://")):
        try:
            from feltside.storage.drivers.postgres import PostgresDriver
        except ImportError:
            raise StoreError(
                "PostgreSQL's client library is missing. Install `psycopg[binary]`, or libpq."
            ) from None
        return PostgresDriver(database_url)
    raise StoreError("A database URL starts with postgresql:// or sqlite:///.")


def holds_games(driver: Driver) -> bool:
    if not (found := driver.stored_format()):
        return False
    tables = ("rooms", "records", "clubs") if found > 1 else ("rooms", "records")
    with closing(driver.connect()) as connection:
        return any(connection.read(f"SELECT 1 FROM {table} LIMIT 1") for table in tables)


def folder_unless_games_are_in(database_url: str, data_folder: Path) -> Driver:
    """For a DATABASE_URL that may well be meant for another program."""
    folder = _sqlite(data_folder / DATABASE_FILE)
    # Without this note, a database that is down for a minute would send games to the folder.
    note = folder.path.with_name(_GAMES_ARE_ELSEWHERE)
    try:
        database = driver_for(database_url, data_folder)
        if note.exists() or holds_games(database):
            with suppress(OSError):
                note.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
                note.touch()
            return database
        cause = f"{database.name} holds no Feltside games."
    except StoreError as error:
        if note.exists():
            raise
        cause = str(error)
    log.warning("FELTSIDE_DATA is used, and DATABASE_URL is not", extra={"cause": cause})
    return folder
