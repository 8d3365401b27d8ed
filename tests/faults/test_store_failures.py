import resource
import shutil
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psutil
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


def test_a_sqlite_file_that_is_replaced_is_named_as_the_cause(own_server, tmp_path):
    host, file = kings_against_17(own_server), own_server.data / "feltside.sqlite3"
    shutil.move(shutil.copy(file, tmp_path / "synced"), file)
    assert refusal(host.attempt("stand"), 503, naming="replaced") == "storage_unavailable"
    eventually(lambda: "was replaced by another file" in own_server.log)


@contextmanager
def frozen(postgres):
    """As on a paused machine whose network still answers."""
    postmaster = psutil.Process(postgres.pid)
    postmaster.send_signal(signal.SIGSTOP)
    backends = postmaster.children()
    try:
        for backend in backends:
            backend.send_signal(signal.SIGSTOP)
        yield
    finally:
        for process in (*backends, postmaster):
            process.send_signal(signal.SIGCONT)


def test_a_frozen_postgresql_hangs_no_command_health_check_or_stop(tmp_path, postgres):
    with Server(tmp_path, database=postgres.new_database()) as server:
        host = kings_against_17(server)
        # Each waiting its own five seconds, twenty would take far longer than this.
        server.http.timeout = 25
        with frozen(postgres), ThreadPoolExecutor(21) as pool:
            health = pool.submit(server.http.get, "/healthz")
            answers = list(pool.map(lambda _: host.attempt("stand", id="stand"), range(20)))
            for answer in (health.result(), *answers):
                assert refusal(answer, 503) == "storage_unavailable"
        eventually(lambda: server.http.get("/healthz").is_success)
        assert host.do("stand", id="stand")["bankroll"] == 11_000
        with frozen(postgres):
            assert server.stop() == 0
    assert "Traceback" not in server.log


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
