"""From the operator's settings to a driver."""

from pathlib import Path
from typing import Final

from feltside.storage.driver import Driver, StoreError
from feltside.storage.sqlite import SqliteDriver

DATABASE_FILE: Final = "feltside.sqlite3"


def driver_for(database_url: str | None, data_folder: Path) -> Driver:
    if not database_url:
        return SqliteDriver(data_folder / DATABASE_FILE)
    if database_url.startswith("sqlite:///"):
        return SqliteDriver(Path(database_url.removeprefix("sqlite:///")))
    if database_url.startswith(("postgresql://", "postgres://")):
        from feltside.storage.postgres import PostgresDriver

        return PostgresDriver(database_url)
    raise StoreError("A database URL starts with postgresql:// or sqlite:///.")
