"""What a server keeps from one start to the next, in a private file beside its SQLite file.

It is about this machine, so it is in no backup. With PostgreSQL nothing is kept.
"""

import logging
from pathlib import Path
from typing import Any

import msgspec

from feltside.rooms import keys
from feltside.storage.drivers.driver import Driver
from feltside.storage.drivers.sqlite import SqliteDriver

log = logging.getLogger(__name__)


class Settings(msgspec.Struct, frozen=True, omit_defaults=True):
    owner_key: str = ""
    """Whoever can read the data can read this, and so show that they are the owner."""
    port: int | None = None
    lan: bool = False
    last_address: tuple[str, int] | None = None
    """Where the latest server listened, whatever flags it had."""


class Remembered:
    def __init__(self, driver: Driver | None = None) -> None:
        is_file = isinstance(driver, SqliteDriver)
        self.file = Path(f"{driver.name}-settings.json") if driver and is_file else None
        self.settings = self._read()
        self.owner_key = self.settings.owner_key or keys.new_token()

    def _read(self) -> Settings:
        try:
            found = msgspec.json.decode(
                self.file.read_bytes() if self.file else b"{}", type=Settings
            )
        except (OSError, ValueError):
            return Settings()
        return found if 0 <= (found.port or 0) < 65_536 else Settings()

    def update(self, **changes: Any) -> None:
        """Only by the server that holds the store. A full disk must not stop it from starting."""
        before = self.settings
        self.settings = msgspec.structs.replace(before, owner_key=self.owner_key, **changes)
        if self.file is None or self.settings == before:
            return
        unfinished = self.file.with_suffix(".unfinished")
        try:
            unfinished.touch(mode=0o600)
            unfinished.write_bytes(msgspec.json.format(msgspec.json.encode(self.settings)))
            unfinished.replace(self.file)
        except OSError as error:
            log.warning("The settings could not be saved", extra={"cause": error.strerror})


def owner_link(url: str, owner_key: str) -> str:
    """A browser never sends the part after #, so no proxy logs it."""
    return f"{url}/#owner={owner_key}"
