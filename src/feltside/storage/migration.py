"""Bringing a database to a later format, all or nothing."""

from collections.abc import Callable, Iterable
from contextlib import closing

from feltside.storage.drivers.driver import Conflict, Connection, Driver, Statement, StoreError
from feltside.storage.schema import FORMAT, MIGRATIONS

Backfill = Callable[[Connection, int], Iterable[Statement]]
"""The part of a migration that must look inside blobs, which storage cannot.

It reads the database as it was, in the given format, and its statements run on today's tables.
"""


def readable_format(driver: Driver) -> int:
    found = driver.stored_format()
    if found > FORMAT:
        raise StoreError(
            f"{driver.name} has format {found}, and this Feltside reads up to {FORMAT}. "
            "Upgrade Feltside; nothing was changed."
        )
    return found


def _table_changes(driver: Driver, found: int, wanted: int) -> list[Statement]:
    statements: list[Statement] = [
        (driver.dialect["one_at_a_time"], ()),
        ("CREATE TABLE IF NOT EXISTS feltside_format (version INTEGER PRIMARY KEY)", ()),
    ]
    for number, migration in enumerate(MIGRATIONS[found:wanted], start=found + 1):
        statements.append(("INSERT INTO feltside_format VALUES (?)", (number,)))
        statements += [(sql.format_map(driver.dialect), ()) for sql in migration]
    return statements


def create_tables(driver: Driver, format_: int) -> None:
    """In an empty database."""
    with closing(driver.connect()) as connection:
        connection.write(_table_changes(driver, 0, format_))


def migrate(driver: Driver, backfill: Backfill, *, keep_copy: bool = True) -> None:
    """Brings the database to the current format in one transaction."""
    found = readable_format(driver)
    if found == FORMAT:
        return
    if found and keep_copy:
        driver.keep_copy(found)
    with closing(driver.connect()) as connection:
        filled = list(backfill(connection, found)) if found else []
        try:
            connection.write([*_table_changes(driver, found, FORMAT), *filled])
        except Conflict:
            # Another server, starting at the same moment, may have got there first.
            if readable_format(driver) != FORMAT:
                raise StoreError(
                    f"{driver.name} could not be upgraded, and is unchanged."
                ) from None
