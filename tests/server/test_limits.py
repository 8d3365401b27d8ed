import json
import random
import re
from contextlib import ExitStack
from pathlib import Path
from socket import create_connection

import pytest
from websockets.sync.client import connect

from feltside.decoding import parse_json
from feltside.refusal import Refusal
from feltside.server.limits import address_of
from tests.support.games import holdem_move, kings_against_17
from tests.support.server import Member, Server, accepted, eventually, refusal


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    """Behind a proxy, which lets each test come from an address of its own."""
    flags = ("--trusted-proxies", "127.0.0.1", "--public-url", "https://cards.example")
    with Server(tmp_path_factory.mktemp("guarded"), *flags, rate_limits=True) as running:
        yield running


def coming_from(server, address):
    server.http.headers["X-Forwarded-For"] = address
    return server


def first_refusal(attempt, tries):
    """How many succeeded, and the code that stopped them."""
    for count in range(tries):
        if (response := attempt()).status_code == 429:
            return count, refusal(response)
    raise AssertionError(f"{tries} tries met no limit.")


def open_room(server, **fields):
    return server.http.post("/api/rooms", json={"game": "holdem", **fields})


def test_a_party_behind_one_address_meets_no_limit(guarded):
    host, dice = coming_from(guarded, "192.0.2.1").open("holdem", seats=10), random.Random(1)
    guests = [host.invite(f"Guest {number}") for number in range(20)]
    with ExitStack() as stack:
        for guest in guests:
            assert stack.enter_context(guest.socket()).next("view")
            assert refusal(guarded.http.get("/api/rooms/BBBBBB/door"), 404) == "no_such_room"
        for _ in range(50):
            move = holdem_move(host.view, dice)
            host.do(move.pop("type"), **move)


def test_rooms_opened_are_limited_by_address(guarded):
    stopped = first_refusal(lambda: open_room(coming_from(guarded, "192.0.2.2")), 70)
    assert stopped == (60, "too_many_rooms")
    accepted(open_room(coming_from(guarded, "192.0.2.3")))


def test_guessing_codes_ends_in_learning_nothing_while_members_play_on(guarded):
    host = kings_against_17(coming_from(guarded, "192.0.2.4"))
    guesses = (f"/api/rooms/BBB{number}/door" for number in range(222, 999))
    _, code = first_refusal(lambda: guarded.http.get(next(guesses)), 70)
    assert code == "too_many_wrong_codes"
    first_refusal(lambda: Member(guarded, host.code, next(guesses)).request("GET"), 2)
    assert refusal(guarded.http.get(f"{host.path}/door"), 429) == "too_many_wrong_codes"
    assert host.do("stand")["bankroll"] == 11_000


def test_screens_that_ask_after_a_deleted_room_or_seat_block_no_join(guarded):
    deleted, kept = (coming_from(guarded, "192.0.2.7").open("holdem") for _ in range(2))
    deleted.request("DELETE")
    for _ in range(70):
        assert refusal(deleted.request("GET"), 404) == "no_such_room"
        assert refusal(Member(guarded, kept.code, "stale").request("GET"), 401) == "not_a_member"
    assert kept.invite("Ben").view


@pytest.mark.slow
def test_using_up_a_route_leaves_play_alone(guarded):
    host = kings_against_17(coming_from(guarded, "192.0.2.8"))
    asking = b"GET /api/analysis/limits HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: 192.0.2.8\r\n\r\n"
    with host.socket() as socket, create_connection(("127.0.0.1", guarded.port), 30) as flood:
        for _ in range(200):
            flood.sendall(asking * 50)
            answers = b""
            while answers.count(b"HTTP/1.1 ") < 50:
                answers += flood.recv(65_536)
            if b"too_many_requests" in answers:
                break
        assert b"too_many_requests" in answers
        for _ in range(30):
            socket.raw.send("ping")
        socket.send("stand")
        assert socket.next("accepted", "closing")["view"]["bankroll"] == 11_000


def test_a_members_commands_are_limited(guarded):
    host = coming_from(guarded, "192.0.2.5").open("holdem")
    count, code = first_refusal(lambda: host.attempt("dance"), 900)
    assert count >= 60
    assert code == "too_many_commands"


@pytest.mark.slow
def test_a_forwarded_address_is_believed_only_from_a_trusted_proxy(tmp_path):
    addresses = (f"192.0.2.{number}" for number in range(1, 99))
    with Server(tmp_path, rate_limits=True) as server:
        assert first_refusal(lambda: open_room(coming_from(server, next(addresses))), 70)[0] == 60


@pytest.mark.slow
def test_visitors_who_reach_render_through_one_cdn_hop_have_limits_of_their_own(tmp_path):
    blueprint = Path(__file__).parents[2].joinpath("render.yaml").read_text()
    proxies = re.search(r"TRUSTED_PROXIES\s+value: >-([^#]+)", blueprint)[1]

    def open_as(visitor):
        return open_room(coming_from(server, f"{visitor}, 172.70.247.28, 10.19.6.53"))

    with Server(tmp_path, "--trusted-proxies", proxies, rate_limits=True) as server:
        assert first_refusal(lambda: open_as("192.0.2.1"), 70)[0] == 60
        assert refusal(open_as("192.0.2.99, 192.0.2.1"), 429) == "too_many_rooms"
        assert accepted(open_as("192.0.2.2"))


@pytest.mark.slow
def test_an_address_has_300_sockets(guarded):
    hosts = [coming_from(guarded, "192.0.2.10").open("holdem") for _ in range(38)]
    forwarded = {"additional_headers": {"X-Forwarded-For": "192.0.2.10"}}
    with ExitStack() as stack:
        for host in (hosts * 8)[:300]:
            assert stack.enter_context(host.socket(**forwarded)).next("view")
        with connect(hosts[-1].socket_url, proxy=None, **forwarded) as one_more:
            assert json.loads(one_more.recv(30))["closing"]["code"] == "too_many_sockets"


def test_an_ipv6_household_is_one_address():
    assert address_of("2001:db8::1") == address_of("2001:db8::2") != address_of("2001:db8:1::1")
    assert address_of("::ffff:192.0.2.1") == "192.0.2.1"


def test_invitations_use_the_public_url(guarded):
    host = coming_from(guarded, "192.0.2.6").open("holdem")
    assert host.get("/invitation")["links"][0]["url"] == f"https://cards.example/r/{host.code}"


@pytest.mark.parametrize(
    ("body", "code", "naming"),
    [
        (b" " * 70_000, "too_large", "64 KB"),
        (b"[" * 30_000, "too_deep", "16"),
        (b"{", "invalid_json", "JSON"),
        (b'{"name": "\xff"}', "invalid_json", "JSON"),
        (b'{"game": "holdem", "settings": {"seats": 1e999}}', "invalid_json", "JSON"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_body_is_limited_in_size_and_nesting(server, body, code, naming):
    assert refusal(server.http.post("/api/rooms", content=body), naming=naming) == code


@pytest.mark.parametrize("text", ["", "]" * 20, "\\", '\\"]]', '"[['])
@pytest.mark.parametrize("closed", [True, False])
def test_nesting_is_counted_whatever_the_strings_hold(text, closed):
    def nested(depth):
        opening = f"[{json.dumps(text)},[]," * (depth - 2) + '{"a":['
        return (opening + ("]}" + "]" * (depth - 2) if closed else "")).encode()

    if closed:
        assert parse_json(nested(16))
    with pytest.raises(Refusal) as refused:
        parse_json(nested(17 if closed else 40))
    assert refused.value.code == "too_deep"


@pytest.mark.parametrize(
    ("path", "most", "naming"),
    [("analysis/indices/read", 200_000, "200 KB"), ("holdem/structure/read", 10**6, "1 MB")],
)
def test_a_file_is_refused_by_the_size_that_the_docs_give(server, path, most, naming):
    response = server.http.post(f"/api/{path}", content=b" " * (most + 1))
    assert refusal(response, 413, naming=naming) == "too_large"


def test_a_query_is_limited_in_size(server):
    response = server.open("holdem").request("GET", "/log?" + "limit=1&" * 300)
    assert refusal(response, 413, naming="2 KB") == "too_large"


def test_brackets_in_a_name_are_not_nesting(server):
    assert accepted(open_room(server, name='"' + "[" * 31))["code"]


def test_a_room_holds_130_members_and_200_sockets(server):
    host = server.open("holdem")
    guests = [host.invite(f"Guest {number}") for number in range(129)]
    assert refusal(server.http.post(f"{host.path}/join", json={"name": "One more"})) == "room_full"
    with ExitStack() as stack:
        for guest in guests[:100] * 2:
            assert stack.enter_context(guest.socket()).next("view")
        with host.socket() as socket:
            assert socket.next("view", "closing")["closing"]["code"] == "too_many_screens"


def test_an_operator_can_ask_for_a_key(tmp_path):
    with Server(tmp_path, environment={"FELTSIDE_CREATE_KEY": "sesame"}) as server:
        assert refusal(open_room(server), 403) == "key_needed"
        assert refusal(open_room(server, key="barley"), 403) == "wrong_key"
        room = accepted(open_room(server, key="sesame"))
        assert Member(server, room["code"], room["token"]).invite("Ben").view


@pytest.mark.slow
def test_storage_has_a_limit_that_deleting_relieves(tmp_path):
    with Server(tmp_path, "--max-storage-mb", 1) as server:
        stack = [rank + suit for rank in "A23456789TJQK" for suit in "SHDC"] * 6
        hosts = [server.open("holdem")]
        hosts[0].do("lock_room", locked=True, id="early")

        def fill():
            body = {"game": "blackjack", "settings": {"stacked_cards": stack}}
            response = server.http.post("/api/rooms", json=body)
            if response.is_success:
                hosts.append(Member(server, response.json()["code"], response.json()["token"]))
            return response.status_code == 429 and response

        while server.data.joinpath("feltside.sqlite3").stat().st_size < 1.2 * 2**20 and not fill():
            pass
        assert refusal(eventually(fill), 429, naming="1 MB") == "storage_full"
        assert refusal(hosts[0].attempt("lock_room", locked=False), 429) == "storage_full"
        assert hosts[0].do("lock_room", locked=True, id="early")
        for host in hosts:
            assert host.request("DELETE").status_code == 204
        eventually(lambda: open_room(server).is_success)


def test_another_sites_page_cannot_post(server):
    headers = {"Origin": "https://elsewhere.example"}
    response = server.http.post("/api/rooms", json={"game": "holdem"}, headers=headers)
    assert refusal(response, 403) == "foreign_origin"


def test_a_proxy_that_drops_the_port_is_told_what_to_do(server, guarded):
    def through_proxy(to, origin):
        headers = {"Origin": origin, "Host": "inside.example"}
        return to.http.post("/api/rooms", json={"game": "holdem"}, headers=headers)

    response = through_proxy(server, "https://inside.example:8443")
    assert refusal(response, 403, naming="--public-url") == "foreign_origin"
    assert accepted(through_proxy(coming_from(guarded, "192.0.2.9"), "https://cards.example"))
