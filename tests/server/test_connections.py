"""What a client can do below the level of a request."""

import asyncio
import http.client
import json
import resource
import socket
from contextlib import ExitStack

import pytest

from feltside.server.process.listener import Listener
from feltside.server.process.ports import listen
from tests.support.server import Server, accepted, refusal

HALF_A_BODY = (
    b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\nExpect: 100-continue\r\n\r\n"
)


def connect(server, sending=b""):
    client = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    client.sendall(sending)
    return client


def answer_on(client):
    response = http.client.HTTPResponse(client)
    response.begin()
    return response.status, json.loads(response.read())


@pytest.fixture
def stack():
    """For over a thousand connections."""
    _, hard = limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 4096), hard))
    with ExitStack() as stack:
        yield stack
    resource.setrlimit(resource.RLIMIT_NOFILE, limits)


def test_headers_and_addresses_are_limited_in_size(server):
    assert accepted(server.http.get("/healthz", headers={"Cookie": "a" * 15_000}))
    for too_large in ({"headers": {"Cookie": "a" * 19_000}}, {"params": {"q": "a" * 19_000}}):
        response = server.http.get("/healthz", **too_large)
        assert refusal(response, 431, naming="16 KB") == "headers_too_large"
    with connect(server, b"GET / HTTP/1.1\r\n" + b"a: b\r\n" * 3000) as client:
        assert answer_on(client)[1]["code"] == "headers_too_large"


def test_what_is_not_http_is_refused(server):
    with connect(server, b"hello there\r\n\r\n") as client:
        assert answer_on(client)[1]["code"] == "bad_request"


def test_a_post_that_offers_to_upgrade_keeps_its_body(server):
    headers = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": ""}
    for _ in range(2):
        assert accepted(server.http.post("/api/rooms", json={"game": "holdem"}, headers=headers))


def test_a_body_in_thousands_of_chunks_arrives_whole(server):
    body = b'{"game": "holdem"' + b" " * 5000 + b"}"
    head = b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n"
    chunks = b"".join(b"1\r\n%c\r\n" % byte for byte in body)
    with connect(server, head + chunks + b"0\r\n\r\n") as client:
        assert answer_on(client)[0] == 201


@pytest.mark.slow
def test_silent_and_half_sent_connections_are_closed_and_a_socket_is_not(server):
    whole = b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"
    with (
        server.open("holdem").socket() as playing,
        connect(server) as silent,
        connect(server, whole[:20]) as half_sent,
        connect(server, whole) as reused,
    ):
        assert answer_on(reused)[0] == 200
        reused.sendall(whole[:20])
        assert [client.recv(1) for client in (silent, half_sent, reused)] == [b""] * 3
        playing.send("lock_room", locked=True)
        assert playing.next("accepted")


@pytest.mark.slow
def test_an_address_has_1000_connections_and_idle_ones_give_way(tmp_path, stack):
    with Server(tmp_path, rate_limits=True) as server, stack:
        silent = [stack.enter_context(connect(server)) for _ in range(1030)]
        with connect(server, b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n") as client:
            assert answer_on(client)[0] == 200
        silent[0].settimeout(1)
        assert silent[0].recv(1) == b""
        for _ in range(1000):
            assert b"100 Continue" in stack.enter_context(connect(server, HALF_A_BODY)).recv(99)
        with connect(server) as one_more:
            assert answer_on(one_more)[1]["code"] == "too_many_connections"


def test_a_client_that_drops_during_the_accept_leaves_the_port_open():
    """Windows reports that as an error of the listening socket."""

    class Flaky(socket.socket):
        failures = 2

        def accept(self):
            if Flaky.failures:
                Flaky.failures -= 1
                raise OSError(22, "The specified network name is no longer available")
            return super().accept()

    class Greeting(asyncio.Protocol):
        def connection_made(self, transport):
            transport.write(b"hello")
            transport.close()

    async def visit():
        port = Flaky(fileno=listen("127.0.0.1", 0).detach())
        listener = Listener(port, limited=True, proxies=[])
        listener.start(lambda _connection: Greeting())
        reader, writer = await asyncio.open_connection(*port.getsockname())
        try:
            return await asyncio.wait_for(reader.read(), 30)
        finally:
            writer.close()
            await listener.stop()

    assert (asyncio.run(visit()), Flaky.failures) == (b"hello", 0)
