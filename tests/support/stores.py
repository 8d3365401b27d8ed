"""Looking into a store from a test."""

import asyncio
from contextlib import closing
from pathlib import Path

from feltside.club.hosting.founding import backfill
from feltside.storage.drivers.locate import driver_for
from feltside.storage.store import Store


def sql(database, query, *values):
    """Runs one statement behind the server's back."""
    with closing(driver_for(database, Path()).connect()) as connection:
        if query.startswith("SELECT"):
            return connection.read(query, values)
        return connection.write([(query, values)])


def with_store(database, work):
    """Runs `async def work(store)` with the store to itself."""
    with closing(Store(driver_for(database, Path()), backfill)) as store:
        return asyncio.run(work(store))
