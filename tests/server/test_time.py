"""Timers and expiry, on both stores."""

import os
import signal
import time

import pytest

from tests.support.games import kings_against_17, two_at_blackjack
from tests.support.server import Server, eventually, refusal
from tests.support.stores import sql

pytestmark = pytest.mark.slow

DAY = 86_400_000


def test_a_timer_fires_for_a_room_that_nobody_has_open(tmp_path, database):
    with Server(tmp_path, database=database) as server:
        host, _ = two_at_blackjack(server, act_seconds=1)
        server.restart()
        eventually(lambda: sql(database, "SELECT due_at FROM rooms") == [(None,)])
        assert [player["bankroll"] for player in host.view["players"]] == [9000, 11_000]


def test_time_with_no_server_counts_against_nobody(tmp_path, database):
    with Server(tmp_path, database=database) as server:
        host, _ = two_at_blackjack(server, act_seconds=600)
        ends_at = host.view["timer"]["ends_at"]
        server.kill()
        time.sleep(1)
        server.start()
        eventually(lambda: host.view["timer"]["ends_at"] >= ends_at + 1000)
        assert host.view["turn"]["seat"] == 1


def test_unplayed_rooms_expire_and_played_ones_only_under_a_retention(tmp_path, database):
    with Server(tmp_path, database=database) as server:
        played, unplayed = kings_against_17(server, profile="p" * 22), server.open("holdem")
        played.do("stand")
        sql(database, "UPDATE rooms SET changed_at = changed_at - ?", 400 * DAY)
        sql(database, "UPDATE records SET at = at - ?", 400 * DAY)
        recent = server.open("holdem")
        server.restart()
        eventually(lambda: len(sql(database, "SELECT code FROM rooms")) == 2)
        assert refusal(unplayed.request("GET"), 404) == "no_such_room"
        assert played.view["bankroll"] == 11_000

        server.flags += ["--retention-days", "365"]
        server.restart()
        eventually(lambda: sql(database, "SELECT 1 FROM records") == [])
        assert sql(database, "SELECT code FROM rooms") == [(recent.code,)]


def test_a_command_that_arrives_as_the_machine_wakes_does_not_hide_the_outage(own_server):
    host, _ = two_at_blackjack(own_server, act_seconds=600)
    ends_at = host.view["timer"]["ends_at"]
    with host.socket() as socket:
        socket.next("view")
        own_server.process.send_signal(signal.SIGSTOP)
        os.waitpid(own_server.process.pid, os.WUNTRACED)  # Until every thread has stopped.
        socket.send("rename", name="Ann")
        time.sleep(6.5)
        own_server.process.send_signal(signal.SIGCONT)
        socket.next("accepted")
    assert host.view["timer"]["ends_at"] >= ends_at + 6000


def test_an_idle_server_writes_nothing_and_its_rest_is_no_outage(tmp_path, postgres):
    database = postgres.new_database()

    def rested():
        return time.time() * 1000 - sql(database, "SELECT at FROM heartbeat")[0][0] > 6500

    with Server(tmp_path, database=database) as server:
        eventually(rested)
        assert server.http.get("/healthz").is_success
        host, _ = two_at_blackjack(server, act_seconds=600)
        before, [(beaten_at,)] = host.view, sql(database, "SELECT at FROM heartbeat")
        eventually(lambda: sql(database, "SELECT at FROM heartbeat")[0][0] > beaten_at + 1500)
        assert host.view == before
    assert sql(database, "SELECT * FROM outages") == []
