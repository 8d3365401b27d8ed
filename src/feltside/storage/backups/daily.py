"""A few rolling backups of a SQLite store, in a folder beside it."""

import glob
import logging
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from operator import le
from pathlib import Path
from typing import Final

from feltside.storage.backups.backup import SCRATCH_PREFIX, back_up
from feltside.storage.drivers.driver import StoreError
from feltside.storage.drivers.sqlite import SqliteDriver

log = logging.getLogger(__name__)

KEPT: Final = 5
_CHECK_EVERY_SECONDS: Final = 3600
_LEFT_FOR_GAMES: Final = 50 * 2**20
_PROGRESS: Final = (
    "SELECT max(changed_at) FROM rooms",
    "SELECT sum(version) FROM clubs",
    "SELECT max(at) FROM notes",
)
"""Each rises with use: by play, by a change to a club's books, and by lessons and daily shoes."""


def back_up_for(day: date, driver: SqliteDriver, stop: threading.Event | None = None) -> None:
    """Only if something has changed since the last, so that quiet days push no backup out."""
    folder, stem = driver.path.with_name("backups"), driver.path.stem
    file = folder / f"{stem}-{day}.sqlite3"
    earlier = sorted(folder.glob(f"{glob.escape(stem)}-????-??-??.sqlite3"))
    if file in earlier or all(map(le, _progress(driver), _backed_up_to(earlier))):
        return
    if shutil.disk_usage(folder.parent).free < 2 * driver.path.stat().st_size + _LEFT_FOR_GAMES:
        raise StoreError("The disk is nearly full, and games need the space.")
    folder.mkdir(exist_ok=True, mode=0o700)
    back_up(driver, file, stop)
    for old in earlier[: 1 - KEPT]:
        old.unlink()


def _progress(driver: SqliteDriver) -> tuple[int, ...]:
    with driver.reading() as db:
        return tuple(db.execute(query).fetchone()[0] or 0 for query in _PROGRESS)


def _backed_up_to(backups: list[Path]) -> tuple[int, ...]:
    nothing = (0,) * len(_PROGRESS)
    try:
        return _progress(SqliteDriver(backups[-1])) if backups else nothing
    except StoreError:  # A damaged backup is all the more reason for another.
        return nothing


@contextmanager
def backing_up_daily(driver: SqliteDriver) -> Iterator[None]:
    stop = threading.Event()

    def keep_backing_up() -> None:
        while not stop.is_set():
            try:
                back_up_for(date.today(), driver, stop)
            except (StoreError, OSError) as error:
                if not stop.is_set():
                    log.warning("Today's backup was not made", extra={"cause": str(error)})
            stop.wait(_CHECK_EVERY_SECONDS)

    # What a server that was killed in the middle of one left behind.
    for unfinished in driver.path.parent.glob(f"backups/{SCRATCH_PREFIX}*"):
        shutil.rmtree(unfinished, ignore_errors=True)
    thread = threading.Thread(target=keep_backing_up, name="backups")
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
