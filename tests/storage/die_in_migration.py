"""Opens a store, and is killed after so many statements of its migration: `URL COUNT`."""

import os
import signal
import sys
from pathlib import Path

from feltside.club.hosting.founding import backfill
from feltside.storage.drivers.locate import driver_for
from feltside.storage.store import Store


def dying_after(count, statements):
    yield from statements[:count]
    os.kill(os.getpid(), signal.SIGKILL)


def main(url, count):
    driver = driver_for(url, Path())
    connect = driver.connect

    def doomed():
        connection = connect()
        write = connection.write
        connection.write = lambda statements: write(dying_after(int(count), statements))
        return connection

    driver.connect = doomed
    Store(driver, backfill)


if __name__ == "__main__":
    main(*sys.argv[1:])
