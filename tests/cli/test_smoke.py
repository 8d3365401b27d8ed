"""A whole first evening, with nothing that only Linux has. CI runs it on Windows and macOS too."""

from tests.support.games import kings_against_17
from tests.support.server import Server, accepted, feltside


def test_starting_playing_asking_the_coach_crashing_and_restoring(own_server, tmp_path):
    assert "<title>" in own_server.http.get("/").text
    host = kings_against_17(own_server)
    with host.socket() as socket:
        socket.send("stand")
        assert socket.next("accepted")["view"]["bankroll"] == 11_000
    assert accepted(own_server.http.post("/api/analysis/edge", json={}))

    own_server.restart()
    assert host.view["bankroll"] == 11_000

    backup, elsewhere = tmp_path / "backup.sqlite3", Server(tmp_path / "Zoë's 100% #1")
    assert "1 room" in feltside("backup", backup, "--data", own_server.data).stdout
    assert feltside("restore", backup, "--data", elsewhere.data).returncode == 0
    with elsewhere:
        assert host.on(elsewhere).view["bankroll"] == 11_000
