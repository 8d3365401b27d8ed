"""From format 1 to today's, on both kinds of store."""

import shutil
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from feltside.club.hosting.founding import backfill
from feltside.storage.backups.backup import back_up, restore
from feltside.storage.drivers.driver import StoreError
from feltside.storage.drivers.locate import driver_for
from feltside.storage.drivers.sqlite import SqliteDriver
from feltside.storage.migration import create_tables
from feltside.storage.schema import COLUMNS, FORMAT, insert_into
from tests.support.stores import sql, with_store

SAMPLE = Path(__file__).parent / "samples" / "format-1-season.sqlite3"


def rows(database, format_=1):
    return {
        table: sorted(sql(database, f"SELECT {columns} FROM {table}"))
        for table, columns in COLUMNS[format_].items()
    }


def stored_format(database):
    return driver_for(database, Path()).stored_format()


async def only_open(store):
    pass


@pytest.fixture
def sample(tmp_path):
    return f"sqlite:///{shutil.copyfile(SAMPLE, tmp_path / 'feltside.sqlite3')}"


@pytest.fixture
def old(sample, database):
    """The sample's rows, in a store of each kind that is still of format 1."""
    if database.startswith("sqlite"):
        return sample
    driver = driver_for(database, Path())
    create_tables(driver, 1)
    with closing(driver.connect()) as connection:
        found = rows(sample)
        connection.write([(insert_into(name, 1), row) for name in found for row in found[name]])
    return database


def test_a_migration_that_is_killed_leaves_format_1_whole_and_can_be_run_again(old):
    before = rows(old)
    for statements in (5, 11, -1):
        program = [sys.executable, Path(__file__).with_name("die_in_migration.py")]
        assert subprocess.run([*program, old, str(statements)]).returncode == -signal.SIGKILL
        assert (stored_format(old), rows(old)) == (1, before)
    with_store(old, only_open)
    assert (stored_format(old), rows(old)) == (FORMAT, before)
    assert sql(old, "SELECT kind, count(*) FROM results GROUP BY kind") == [("poker_night", 3)]


def test_a_sqlite_file_is_copied_first(sample, tmp_path):
    before = rows(sample)
    with_store(sample, only_open)
    copy = f"sqlite:///{tmp_path}/feltside.format-1.sqlite3"
    assert (stored_format(copy), rows(copy)) == (1, before)


def test_without_its_copy_a_file_is_not_migrated(sample, tmp_path):
    (tmp_path / "feltside.format-1.sqlite3" / "in the way").mkdir(parents=True)
    with pytest.raises(StoreError, match="a copy of it could not be kept"):
        with_store(sample, only_open)
    assert stored_format(sample) == 1


def test_a_damaged_room_holds_up_no_other(sample):
    sql(sample, "UPDATE rooms SET snapshot = ? WHERE code = season AND game = 'holdem'", b"{")
    with_store(sample, only_open)
    assert sql(sample, "SELECT count(*) FROM results") == [(2,)]


def test_format_1_is_backed_up_as_it_is_and_restored_as_todays(old, tmp_path):
    before, backup = rows(old), tmp_path / "backup.sqlite3"
    assert back_up(driver_for(old, Path()), backup) == 5
    assert (stored_format(old), stored_format(f"sqlite:///{backup}")) == (1, 1)
    assert restore(backup, SqliteDriver(tmp_path / "new" / "store"), backfill) == 5
    restored = f"sqlite:///{tmp_path}/new/store"
    assert (stored_format(restored), rows(restored)) == (FORMAT, before)
    assert len(rows(restored, FORMAT)["results"]) == 3


def test_restoring_onto_an_old_store_with_games_leaves_it_unmigrated(old, tmp_path):
    backup = shutil.copyfile(SAMPLE, tmp_path / "backup")
    with pytest.raises(StoreError, match="already holds games"):
        restore(backup, driver_for(old, Path()), backfill)
    assert stored_format(old) == 1
