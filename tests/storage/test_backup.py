from tests.support.games import kings_against_17, three_at_holdem
from tests.support.server import Server, feltside


def test_a_live_servers_backup_restores_into_either_store(tmp_path, database, request):
    backup = tmp_path / "backup.sqlite3"
    with Server(tmp_path, database=database) as live:
        blackjack, holdem = kings_against_17(live), three_at_holdem(live)
        holdem.do("call", id="called")
        assert "Backed up 2 rooms" in feltside("backup", backup, "--database", database).stdout
        assert "is using" in feltside("restore", backup, "--database", database).stderr
        views = blackjack.view, holdem.view
    assert "already holds games" in feltside("restore", backup, "--database", database).stderr

    for target in (f"sqlite:///{tmp_path}/restored.sqlite3", None):
        target = target or request.getfixturevalue("postgres").new_database()
        assert "Restored 2 rooms" in feltside("restore", backup, "--database", target).stdout
        with Server(tmp_path, database=target) as restored:
            blackjack, holdem = blackjack.on(restored), holdem.on(restored)
            assert (blackjack.view, holdem.do("call", id="called")) == views
            assert blackjack.do("stand")["bankroll"] == 11_000
            assert holdem.do("undo")["turn"]["seat"] == 3


def test_a_backup_overwrites_nothing(server, tmp_path):
    precious = tmp_path / "precious"
    precious.write_text("keep me")
    result = feltside("backup", precious, "--data", server.data)
    assert (result.returncode, precious.read_text()) == (1, "keep me")
    assert "already exists" in result.stderr


def test_there_must_be_something_to_back_up_or_restore(tmp_path):
    assert "no Feltside data" in feltside("backup", tmp_path / "b", "--data", tmp_path).stderr
    (junk := tmp_path / "junk").write_text("not a database, at all, by any means" * 9)
    assert "is damaged" in feltside("restore", junk, "--data", tmp_path / "new").stderr
    assert [file.name for file in tmp_path.iterdir()] == ["junk"]
