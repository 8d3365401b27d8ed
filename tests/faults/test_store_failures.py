import resource
import sys

import pytest

from tests.support.games import kings_against_17, two_at_blackjack
from tests.support.server import Server, eventually, refusal
from tests.support.stores import sql


def is_refused_then_recovers(server, lose_store, bring_back):
    host = kings_against_17(server)
    with host.socket() as socket:
        before = socket.next("view")["view"]
        lose_store()
        try:
            assert refusal(host.attempt("stand", id="stand"), 503) == "storage_unavailable"
            eventually(lambda: server.http.get("/healthz").status_code == 503)
        finally:
            bring_back()
        eventually(lambda: server.http.get("/healthz").is_success)
        assert host.view == before
        after = host.do("stand", id="stand")
        assert socket.next("view")["view"] == after
    server.restart()
    assert host.view["bankroll"] == 11_000


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process.")
def test_a_full_disk(own_server):
    def let_files_grow_to(size):
        limits = (size, resource.RLIM_INFINITY)
        return lambda: resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, limits)

    is_refused_then_recovers(
        own_server, let_files_grow_to(4096), let_files_grow_to(resource.RLIM_INFINITY)
    )


def test_a_sqlite_file_that_is_taken_away(own_server, tmp_path):
    here, away = own_server.data, tmp_path / "away"
    is_refused_then_recovers(own_server, lambda: here.rename(away), lambda: away.rename(here))


def test_a_lost_postgresql(tmp_path, postgres):
    with Server(tmp_path, database=postgres.new_database()) as server:
        is_refused_then_recovers(server, postgres.stop, postgres.start)


def test_one_damaged_room_does_not_stop_the_others(tmp_path, database):
    with Server(tmp_path, database=database) as server:
        damaged, _ = two_at_blackjack(server, act_seconds=600)
        sound, _ = two_at_blackjack(server, act_seconds=1)
        server.kill()
        wreck = "UPDATE rooms SET snapshot = ?, due_at = 1 WHERE code = ?"
        sql(database, wreck, b'{"half": ', damaged.code)
        server.start()
        assert refusal(damaged.request("GET"), 503) == "damaged"
        eventually(lambda: sound.view["turn"] is None)
        assert server.http.get("/healthz").is_success
    kept = sql(database, "SELECT snapshot FROM rooms WHERE code = ?", damaged.code)
    assert kept == [(b'{"half": ',)]
