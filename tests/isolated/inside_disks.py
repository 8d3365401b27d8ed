"""A small disk that really fills, or really cannot be written to."""

import subprocess
from contextlib import suppress

import pytest

from tests.support.games import kings_against_17
from tests.support.server import Server, eventually, feltside, refusal
from tests.support.stores import sql


@pytest.fixture
def disk(tmp_path):
    (folder := tmp_path / "data").mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=12m", "tmpfs", folder], check=True)
    return folder


def fill(disk):
    with suppress(OSError), (disk / "holiday-photos").open("ab", buffering=0) as file:
        for _ in range(4000):
            file.write(bytes(4096))


def make_read_only(disk):
    subprocess.run(["mount", "-o", "remount,bind,ro", disk], check=True)


def fails_in_one_line(*arguments, **environment):
    result = feltside(*arguments, **environment)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    return line


def test_rooms_can_be_deleted_on_a_full_disk_and_then_play_goes_on(disk, tmp_path):
    with Server(tmp_path) as server:
        playing, first, second = (kings_against_17(server) for _ in range(3))
        for number in range(150):
            first.do("rename", name=f"Ann {number}")
        server.stop()
        server.start()
        fill(disk)
        answers = (playing.attempt("rename", name=f"Ben {number}") for number in range(2000))
        refused = next(answer for answer in answers if answer.is_error)
        assert refusal(refused, 503, naming="disk is full") == "storage_unavailable"
        assert first.request("DELETE").status_code == 204
        eventually(lambda: playing.attempt("stand", id="stand").is_success)

        server.stop()
        fill(disk)
        server.start()
        fill(disk)
        assert playing.view["bankroll"] == 11_000
        assert second.request("DELETE").status_code == 204


@pytest.mark.parametrize("spoil", [fill, make_read_only])
@pytest.mark.parametrize("end", [Server.stop, Server.kill])
def test_a_stopped_server_can_be_backed_up_from_a_spoilt_disk(disk, tmp_path, spoil, end):
    with Server(tmp_path) as server:
        host = kings_against_17(server)
        end(server)
    spoil(disk)
    backup = tmp_path / "backup.sqlite3"
    assert feltside("backup", backup, "--data", disk).stderr == ""
    assert sql(f"sqlite:///{backup}", "SELECT code FROM rooms") == [(host.code,)]


def test_a_full_or_read_only_disk_is_named_as_the_cause(disk, tmp_path, server):
    backup = tmp_path / "backup.sqlite3"
    feltside("backup", backup, "--data", server.data)
    feltside("restore", backup, "--data", disk)
    fill(disk)
    assert "disk is full" in fails_in_one_line("backup", disk / "b", "--data", server.data)
    with (disk / "holiday-photos").open("ab") as photos:
        photos.truncate(photos.tell() - 8192)  # Enough for Python to choose this folder.
    line = fails_in_one_line("restore", backup, "--data", tmp_path / "new", TMPDIR=str(disk))
    assert "No space left" in line
    make_read_only(disk)
    assert "read-only" in fails_in_one_line("--port", 0, "--no-browser", "--data", disk)
    assert "Read-only" in fails_in_one_line("backup", disk / "b", "--data", server.data)
