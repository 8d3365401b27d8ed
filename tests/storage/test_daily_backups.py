from datetime import date

from feltside.storage.backups.daily import back_up_for
from feltside.storage.drivers.sqlite import SqliteDriver
from tests.support.clubs import empty_club
from tests.support.games import kings_against_17
from tests.support.server import eventually, feltside
from tests.support.stores import sql


def test_a_server_backs_up_as_it_starts_once_there_is_something_to_keep(own_server, tmp_path):
    kings_against_17(own_server)
    assert not (own_server.data / "backups").exists()
    own_server.restart()
    (backup,) = eventually(lambda: list(own_server.data.glob("backups/feltside-*")))
    assert "Restored 1 room" in feltside("restore", backup, "--data", tmp_path / "new").stdout


def test_five_days_of_play_are_kept_however_many_quiet_days_follow(own_server):
    kings_against_17(own_server)
    own_server.stop()
    driver = SqliteDriver(own_server.data / "feltside.sqlite3")
    (folder := own_server.data / "backups").mkdir()
    (folder / "mine.sqlite3").touch()
    for day in range(1, 20):
        if day <= 7:
            sql(f"sqlite:///{driver.path}", "UPDATE rooms SET changed_at = changed_at + 1")
        back_up_for(date(2030, 1, day), driver)
    kept = [f"feltside-2030-01-0{day}.sqlite3" for day in range(3, 8)]
    assert sorted(file.name for file in folder.iterdir()) == [*kept, "mine.sqlite3"]


def test_a_day_of_only_a_clubs_books_or_a_profiles_notes_is_backed_up(own_server):
    driver, club = SqliteDriver(own_server.data / "feltside.sqlite3"), empty_club(own_server)
    pupil = {"Authorization": f"Bearer {'p' * 32}"}
    back_up_for(date(2030, 1, 1), driver)
    club.add_night("2026-03-06", Ann=20, Ben=-20)
    back_up_for(date(2030, 1, 2), driver)
    back_up_for(date(2030, 1, 3), driver)
    own_server.http.post("/api/profile/strategy", json={"strategy": None}, headers=pupil)
    back_up_for(date(2030, 1, 4), driver)
    kept = sorted(file.name for file in own_server.data.glob("backups/*.sqlite3"))
    assert kept == [f"feltside-2030-01-0{day}.sqlite3" for day in (1, 2, 4)]
