"""Where games are saved, and what is said about it."""

import sqlite3
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath
from types import SimpleNamespace

import psutil
import pytest
from click.testing import CliRunner

from feltside.cli import main
from feltside.storage.drivers import disk
from feltside.storage.drivers.driver import StoreError
from feltside.storage.drivers.locate import driver_for, folder_unless_games_are_in
from feltside.storage.drivers.sqlite import SqliteDriver, read_only_uri
from tests.support.games import kings_against_17
from tests.support.server import Server
from tests.support.stores import sql

NOBODY_HOME = "postgresql://me:hunter2@127.0.0.1:1/shop"


@pytest.mark.parametrize("url", [NOBODY_HOME, f"{NOBODY_HOME}?schema=public", "mysql://shop"])
def test_feltside_data_wins_over_another_programs_database(server, tmp_path, url):
    environment = {"FELTSIDE_DATA": str(server.data), "DATABASE_URL": url}
    result = CliRunner().invoke(main, ["backup", str(tmp_path / "backup")], env=environment)
    assert result.stdout.startswith("Backed up")


def test_a_database_wins_only_once_it_holds_games_and_then_even_while_it_is_down(
    tmp_path, postgres
):
    url, folder = postgres.new_database(), tmp_path / "folder"
    assert not folder_unless_games_are_in(url, folder).shared
    assert sql(url, "SELECT to_regclass('feltside_format')") == [(None,)]
    with Server(tmp_path, database=url) as server:
        assert "Games are saved in PostgreSQL database feltside_" in server.log
        assert not folder_unless_games_are_in(url, folder).shared
        server.open("holdem")
    assert folder_unless_games_are_in(url, folder).shared
    assert folder_unless_games_are_in(NOBODY_HOME, folder).shared


def test_a_sql_ascii_database_works(tmp_path, postgres):
    url = postgres.new_database("ENCODING 'SQL_ASCII' LOCALE 'C' TEMPLATE template0")
    with Server(tmp_path, database=url) as server:
        host = kings_against_17(server)
        host.do("rename", name="Zoë")
        server.restart()
        assert host.do("stand")["bankroll"] == 11_000


def test_a_tilde_is_the_home_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert driver_for("sqlite:///~/f.db", Path()).name == str(tmp_path / "f.db")
    assert driver_for(None, Path("~/games")).name == str(tmp_path / "games" / "feltside.sqlite3")


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("me:hun/ter2@127.0.0.1/x", "%2F"),
        ("me:55/hunter2@127.0.0.1/x", "%2F"),
        ("me:a@hunter2@127.0.0.1/x", "%40"),
        ("me:a/b?hunter2=c@127.0.0.1/x", "%3F"),
        ("me:%hunter2@127.0.0.1/x", "%25"),
        ("127.0.0.1/x?password=a&hunter2", "parameter"),
        ("me:hunter2@127.0.0.1/x?sslmode=require&schema=public", "`schema`"),
    ],
)
def test_a_bad_url_is_refused_with_its_cause_and_no_piece_of_its_password(url, cause):
    with pytest.raises(StoreError, match=cause) as refused:
        driver_for(f"postgresql://{url}", Path())
    assert "hun" not in str(refused.value)
    assert "ter2" not in str(refused.value)


@pytest.mark.parametrize(
    "url", ["me:a%2Fb@127.0.0.1/x", "127.0.0.1/x?user=me@there&ssl=true", "/x?host=/tmp"]
)
def test_an_unusual_url_is_still_read(url):
    assert driver_for(f"postgres://{url}", Path()).name.startswith("PostgreSQL database x on ")


def test_a_path_that_begins_like_a_windows_share_opens(tmp_path):
    sql(f"sqlite:///{tmp_path}/50% #1?.db", "CREATE TABLE here (x)")
    uri = read_only_uri(PurePosixPath(f"/{tmp_path}/50% #1?.db"))
    with closing(sqlite3.connect(uri, uri=True)) as db:
        assert db.execute("SELECT name FROM sqlite_master").fetchall() == [("here",)]
    share = read_only_uri(PureWindowsPath(r"\\nas\games\f.db"))
    assert share == "file:%5C%5Cnas%5Cgames%5Cf.db?mode=ro"


def test_a_commit_asks_macos_for_a_full_sync(tmp_path):
    with closing(SqliteDriver(tmp_path / "f.db").connect()) as connection:
        assert connection.read("PRAGMA fullfsync") == [(1,)]


@pytest.mark.parametrize(
    ("folder", "kind"),
    [
        (PurePosixPath("/home/ann/Dropbox/poker"), "synced"),
        (PurePosixPath("/Users/ann/Library/Mobile Documents/poker"), "synced"),
        (PureWindowsPath(r"C:\Users\ann\OneDrive - Work\poker"), "synced"),
        (PureWindowsPath(r"\\nas\games\poker"), "network"),
        (PurePosixPath("/mnt/nas/poker"), "network"),
        (PurePosixPath("/mnt/nas/local/poker"), None),
        (PurePosixPath("/home/dropboxer/poker"), None),
    ],
    ids=str,
)
def test_synced_and_network_folders_are_warned_of(monkeypatch, folder, kind):
    mounts = {"/": "ext4", "/mnt/nas": "nfs4", "/mnt/nas/local": "ext4"}
    found = [SimpleNamespace(mountpoint=at, fstype=type_) for at, type_ in mounts.items()]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: found)
    warning = disk.warning_about(folder)
    assert f"a {kind} folder" in warning if kind else warning is None


@pytest.mark.slow
def test_the_warning_comes_at_the_start(tmp_path):
    (tmp_path / ".stfolder").mkdir()
    with Server(tmp_path) as server:
        assert "a synced folder" in server.log
