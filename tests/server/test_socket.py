import json
import socket as sockets
from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from feltside.rooms.games import GAMES
from tests.support.games import kings_against_17, three_at_holdem, two_at_blackjack
from tests.support.server import Member


def test_each_member_is_pushed_their_own_view_and_the_senders_carries_the_answer(server):
    host, guest = two_at_blackjack(server)
    host.do("stand")
    with host.socket() as hosts, guest.socket() as guests:
        assert hosts.next("view")["events"] == guests.next("view")["events"] == []
        guests.send("stand", id="mine")
        update = hosts.next("view")
        assert guests.next("view") == {**update, "view": guest.view, "accepted": "mine"}
        assert update == {"view": host.view, "events": update["events"]}
        assert "hole_turned" in [event["type"] for event in update["events"]]
        guests.send("stand", id="mine")
        assert guests.next("view") == {"view": guest.view, "events": [], "accepted": "mine"}


def test_a_member_who_leaves_by_socket_is_told_so(server):
    guest = server.open("holdem").invite("Ben")
    with guest.socket() as socket:
        socket.send("remove_member", member=socket.next("view")["view"]["room"]["you"])
        assert socket.next("closing")["closing"]["status"] == 401
    assert "Traceback" not in server.log


def test_only_rooms_have_sockets(server):
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://127.0.0.1:{server.port}/api/casinos", proxy=None)


def test_a_refusal_goes_to_its_sender_and_the_socket_lives_on(server):
    with kings_against_17(server).socket() as socket:
        socket.next("view")
        socket.send("insure", id="bad")
        answer = socket.next("refused")
        assert (answer["refused"], answer["problem"]["status"]) == ("bad", 422)
        socket.raw.send("ping")
        assert socket.next("now")["now"] > 1.6e12


def test_a_wrong_token_is_told_why(server):
    with Member(server, server.open("holdem").code, "wrong").socket() as socket:
        assert socket.next("closing", "view")["closing"]["status"] == 401


def test_another_sites_page_cannot_open_a_socket(server):
    host = server.open("holdem")
    with pytest.raises(InvalidStatus, match="403"):
        connect(host.socket_url, origin="https://elsewhere.example", proxy=None)
    with host.socket(origin=server.url) as socket:
        assert socket.next("view")


def test_an_oversized_message_closes_the_socket(server):
    with server.open("holdem").socket() as socket:
        socket.next("view")
        socket.raw.send("x" * 70_000)
        with pytest.raises(ConnectionClosed, match="1009"):
            socket.next("view")


@pytest.mark.slow
def test_a_screen_that_stops_reading_is_dropped_and_holds_up_nobody(server):
    host = server.open("holdem")
    for number in range(38):
        host.invite("🂡" * 30 + str(number))
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", server.port))
    with host.socket(sock=narrow, max_queue=1) as stalled, host.socket() as reading:
        last = stalled.next("view")["view"]["version"]
        reading.next("view")
        for number in range(1500):
            reading.send("lock_room", locked=number % 2 == 0)
            final = reading.next("accepted")["view"]["version"]
        try:
            while last < final:
                last = stalled.next("view")["view"]["version"]
        except ConnectionClosed:
            pass
    assert last < final


junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=9),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=6,
)


def nearly_commands(game):
    def with_junk_fields(command_type):
        fields = dict.fromkeys((*command_type.__struct_fields__, "seen"), junk)
        known = {"id": st.uuids().map(str), "type": st.just(command_type.__struct_config__.tag)}
        return st.fixed_dictionaries(known, optional=fields)

    return st.sampled_from(GAMES[game].command_types).flatmap(with_junk_fields)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "set_up"), [("blackjack", kings_against_17), ("holdem", three_at_holdem)]
)
def test_any_message_is_answered_and_a_refused_one_changes_nothing(server, game, set_up):
    host = set_up(server)
    messages = (nearly_commands(game) | junk).map(json.dumps) | st.text() | st.binary()
    outcomes = Counter()

    @settings(max_examples=400, suppress_health_check=list(HealthCheck))
    @given(messages.filter(lambda message: message not in ("ping", b"ping")))
    def check(message):
        before = host.view
        socket.raw.send(message)
        answer = socket.next("accepted", "refused")
        outcomes[answer["problem"]["code"] if "refused" in answer else "accepted"] += 1
        if "refused" in answer:
            assert 400 <= answer["problem"]["status"] < 500
            assert host.view == before

    with host.socket() as socket:
        check()
    assert {"accepted", "invalid_json", "wrong_type", "missing_field"} <= set(outcomes)


def test_hundreds_of_messages_in_one_write_are_answered_in_order(server):
    with server.open("holdem").socket() as socket:
        ids = [str(number) for number in range(300)]
        frames = (Frame(Opcode.TEXT, b'{"id": "%b"}' % each.encode()) for each in ids)
        socket.raw.socket.sendall(b"".join(frame.serialize(mask=True) for frame in frames))
        assert [socket.next("refused")["refused"] for _ in ids] == ids
