"""A blocking driver made usable from the event loop, with writes committed in groups."""

import asyncio
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue
from typing import Any, Final, NamedTuple

from feltside.storage.drivers.driver import Conflict, Connection, DiskFull, Driver, Row, Statement

_READERS: Final = 3
ROWS_DELETED_AT_ONCE: Final = 2000


class _Write(NamedTuple):
    key: str
    statements: Sequence[Statement]
    done: asyncio.Future[None]


def _finish(outcomes: list[tuple[_Write, Exception | None]]) -> None:
    for write, error in outcomes:
        if write.done.cancelled():
            continue
        if error is None:
            write.done.set_result(None)
        else:
            write.done.set_exception(error)


class Database:
    def __init__(self, driver: Driver) -> None:
        self._writing = driver.connect(for_play=True)
        self._idle_readers: SimpleQueue[Connection] = SimpleQueue()
        for _ in range(_READERS):
            self._idle_readers.put(driver.connect(for_play=True))
        self._readers = ThreadPoolExecutor(_READERS, "reader")
        self._waiting: SimpleQueue[list[_Write] | None] = SimpleQueue()
        self._gathered: list[_Write] = []
        self._writer = threading.Thread(target=self._keep_writing, name="writer", daemon=True)
        self._writer.start()

    async def read(self, sql: str, *values: Any) -> list[Row]:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._readers, self._read, sql, values)

    def _read(self, sql: str, values: Sequence[Any]) -> list[Row]:
        connection = self._idle_readers.get()
        try:
            return connection.read(sql, values)
        finally:
            self._idle_readers.put(connection)

    async def write(self, statements: Sequence[Statement], key: str = "") -> None:
        """All or none, and durable on return. `key` names the room that the write locks."""
        loop = asyncio.get_running_loop()
        if not self._gathered:
            loop.call_soon(self._hand_over)
        done = loop.create_future()
        self._gathered.append(_Write(key, statements, done))
        await done

    async def delete_in_steps(self, table: str, column: str, key: str, order: str) -> None:
        """Deletes rows in this order until few are left: all at once would hold up every write."""
        rows, by = f"FROM {table} WHERE {column} = ?", order.split()[0]
        ordered = f"SELECT {by} {rows} ORDER BY {order}"
        step = f"DELETE {rows} AND {by} IN ({ordered} LIMIT {ROWS_DELETED_AT_ONCE})"
        while await self.read(f"{ordered} LIMIT 1 OFFSET {ROWS_DELETED_AT_ONCE}", key):
            await self.write([(step, (key, key))], key)

    def _hand_over(self) -> None:
        """Once a turn of the event loop, since waking the writer costs as much as a small write."""
        self._waiting.put(self._gathered)
        self._gathered = []

    def _keep_writing(self) -> None:
        """Whatever queued up during the last sync shares the next one."""
        while True:
            taken = [self._waiting.get()]
            while not self._waiting.empty():
                taken.append(self._waiting.get())
            # Servers that lock rooms in the same order cannot deadlock.
            group = sorted(
                (w for writes in taken for w in writes or ()), key=lambda write: write.key
            )
            if group:
                group[0].done.get_loop().call_soon_threadsafe(_finish, self._commit(group))
            if None in taken:
                return

    def _commit(self, group: list[_Write]) -> list[tuple[_Write, Exception | None]]:
        try:
            self._writing.write([statement for write in group for statement in write.statements])
        except (Conflict, DiskFull) as failure:  # A deletion may fit where the rest does not.
            if len(group) == 1:
                return [(group[0], failure)]
            half = len(group) // 2
            return self._commit(group[:half]) + self._commit(group[half:])
        except Exception as error:
            return [(write, error) for write in group]
        return [(write, None) for write in group]

    def close(self) -> None:
        self._waiting.put(None)
        self._writer.join()
        self._readers.shutdown()
        while not self._idle_readers.empty():
            self._idle_readers.get().close()
        self._writing.close()
