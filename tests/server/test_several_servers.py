"""Two processes on one PostgreSQL, with no sticky routing."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.games import kings_against_17, three_at_holdem, two_at_blackjack
from tests.support.server import Server, eventually, refusal


@pytest.fixture(scope="module")
def servers(postgres, tmp_path_factory):
    folder, url = tmp_path_factory.mktemp("pair"), postgres.new_database()
    one, other = Server(folder, database=url), Server(folder, database=url)
    # Together, so that they also race to create the tables.
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(Server.start, (one, other)))
    yield one, other
    one.stop(), other.stop()


def test_a_command_to_one_is_seen_at_once_by_a_read_on_the_other(servers):
    here = three_at_holdem(servers[0])
    there = here.on(servers[1])
    for action in ["call", "call", *["check"] * 8]:
        assert here.do(action) == there.view
        here, there = there, here


def test_a_socket_on_one_is_pushed_the_events_of_the_other(servers):
    host = kings_against_17(servers[0])
    with host.on(servers[1]).socket() as socket:
        socket.next("view")
        after = host.do("stand")
        update = socket.next("view")
        assert update["view"] == after
        assert update["events"] == host.get("/log")["entries"][0]["events"]
        host.request("DELETE")
        assert socket.next("closing")["closing"]["status"] == 404


def test_racing_commands_each_land_exactly_once(servers):
    host = servers[0].open("holdem")

    def rename(number):
        host.on(servers[number % 2]).do("rename", name=f"N{number // 2}", id=f"id{number // 2}")

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(rename, range(60)))
    assert host.view["version"] == 31


def test_two_taps_on_one_decision_make_one_action(servers):
    host = three_at_holdem(servers[0])
    seen = host.on(servers[1]).view["version"]
    with ThreadPoolExecutor(2) as pool:
        answers = pool.map(lambda server: host.on(server).attempt("call", seen=seen), servers)
    assert sorted(answer.status_code for answer in answers) == [200, 409]


def test_joining_and_removal_hold_on_both(servers):
    host = servers[0].open("holdem")
    assert host.on(servers[1]).view
    guest = host.invite("Ben").on(servers[1])
    host.do("remove_member", member=guest.view["room"]["you"])
    assert refusal(guest.attempt("rename", name="Still here"), 401) == "not_a_member"


def test_a_timer_fires_once(servers):
    host, guest = two_at_blackjack(servers[0], act_seconds=1)
    eventually(lambda: guest.on(servers[1]).view["turn"] is None)
    entries = host.get("/log")["entries"]
    timed_out = [e["seat"] for entry in entries for e in entry["events"] if e.get("timed_out")]
    assert (timed_out, len(entries)) == ([2, 1], 8)


def test_killing_one_loses_nothing_and_is_no_outage(servers):
    host, guest = two_at_blackjack(servers[0], act_seconds=600)
    before = host.do("stand", id="stood")
    servers[0].kill()
    assert host.on(servers[1]).do("stand", id="stood") == before
    servers[0].start()
    assert host.view["timer"] == before["timer"]
    assert guest.do("stand")["bankroll"] == 11_000
