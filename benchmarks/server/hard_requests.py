"""The stall benchmark's requests as bytes, and the large rooms that they are aimed at."""

import random
import re
from collections.abc import Iterator
from typing import NamedTuple

from websockets.frames import Frame, Opcode

from benchmarks.server.club import old_club
from benchmarks.server.worst_inputs import NOT_TYPED, Inputs, Json, as_bytes
from feltside.poker.night.payments import EXACT_UP_TO
from tests.support.games import blackjack_move, kings_against_17, three_at_holdem
from tests.support.server import Member, Server, accepted

HANDS = 500
PROFILE = "p" * 32
_DEVICE = f"Feltside-Device: 1\r\nCookie: feltside_device={'d' * 32}\r\n"
_FLOOD_BYTES = 256 * 1024
"""The most that the event loop reads at once."""


class Trouble(NamedTuple):
    label: str
    first: bytes
    then: bytes = b""
    """Sent once the first has been answered."""
    until: bytes = b"the connection closes"


def _request(method: str, target: str, headers: str = "", body: bytes = b"") -> bytes:
    head = f"{method} {target} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n{headers}"
    return f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body


def _to_showdown(host: Member) -> None:
    view = host.do("start_hand")
    while turn := view["turn"]:
        view = host.do("call" if turn["to_call"] else "check")


def _long_night(server: Server, hands: int) -> Member:
    """Sixteen results, no two of which cancel: the settle-up's longest search."""
    host = server.open("holdem", seats=10)
    for seat in range(1, 11):
        host.do("sit", seat=seat, name=f"Player {seat}")
    for number in range(6):
        _to_showdown(host)
        host.do("award", ranking=[[1]])
        host.do("transfer_chips", seat=10, to=1, chips=101 + 7 * number)
        host.do("leave", seat=10)
        host.do("sit", seat=10, name=f"Latecomer {number}")
    for seat in range(2, 11):
        host.do("transfer_chips", seat=seat, to=1, chips=200 + 31 * seat)
    for _ in range(hands):
        view = host.do("start_hand")
        while view["turn"]:
            view = host.do("fold")
    host.do("start_hand")
    for number in range(min(4 * hands, 1980)):  # About the longest hand that is replayed.
        host.do("rename", name=f"Host {number}")
    while host.view["turn"]:
        host.do("fold")
    _to_showdown(host)
    results = [line["result"] for line in host.get("/holdem/settlement")["lines"]]
    assert len({abs(result) for result in results} - {0}) == EXACT_UP_TO, results
    return host


def _final_table(server: Server) -> Member:
    levels = [{"length": 600, "small_blind": 5, "big_blind": 10}]
    terms = {"levels": levels, "prize_percentages": [10] * 10}
    host = server.open("holdem", seats=10, tournament=terms)
    for seat in range(1, 11):
        host.do("sit", seat=seat, name=f"Player {seat}")
    _to_showdown(host)
    host.do("award", ranking=[[1]])
    return host


def _play_blackjack(server: Server, commands: int) -> None:
    host, dice = server.open("blackjack", profile=PROFILE, starting_cash=10**8), random.Random(1)
    view = host.do("sit", seat=4)
    for _ in range(commands):
        move = blackjack_move(view, dice)
        view = host.do(move.pop("type"), **move)


def _small_rooms(server: Server) -> list[Member]:
    """One of each game, for requests that may change it."""
    poker = three_at_holdem(server)
    while turn := poker.view["turn"]:
        poker.do("call" if turn["to_call"] else "check")
    return [poker, kings_against_17(server)]


def _on_socket(member: Member, label: str, frames: bytes) -> Trouble:
    handshake = (
        f"GET {member.path}/socket HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\n"
        f"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
    )
    hello, last = _frame(as_bytes({"token": member.token})), _frame(b'{"id":"the last"}')
    return Trouble(label, handshake.encode(), hello + frames + last, until=b"the last")


def _frame(data: bytes, opcode: Opcode = Opcode.TEXT, fin: bool = True) -> bytes:
    return Frame(opcode, data, fin).serialize(mask=True)


def _flood(piece: bytes) -> bytes:
    return piece * (_FLOOD_BYTES // len(piece))


def _socket_troubles(server: Server, commands: dict[str, bytes]) -> Iterator[Trouble]:
    poker, blackjack = _small_rooms(server)
    # The rate limit would end the socket after so many messages. It does not count mere frames.
    yield _on_socket(poker, "pings", _frame(b"ping") * 1000)
    yield _on_socket(poker, "empty messages", _frame(b"") * 1000)
    yield _on_socket(poker, "ping frames", _flood(_frame(b"", Opcode.PING)))
    pieces = _flood(_frame(b"", Opcode.CONT, fin=False))
    whole = _frame(b"", fin=False) + pieces + _frame(b"", Opcode.CONT)
    yield _on_socket(poker, "one message in empty pieces", whole)
    for label, command in (commands | NOT_TYPED).items():
        if len(command) > 1000:  # The rest cost the same by POST.
            yield from (_on_socket(each, label, _frame(command)) for each in (poker, blackjack))


def _http_troubles() -> Iterator[Trouble]:
    start = b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nConnection: close\r\n"
    yield Trouble("endless headers", start + _flood(b"a:\r\n"))
    yield Trouble("4,000 headers", start + b"a:\r\n" * 4000 + b"\r\n")
    chunks = _flood(b"1\r\n \r\n") + b"0\r\n\r\n"
    yield Trouble("chunks of one byte", start + b"Transfer-Encoding: chunked\r\n\r\n" + chunks)
    asking = b"GET /api/analysis/limits HTTP/1.1\r\nHost: x\r\n\r\n"
    yield Trouble("pipelined requests", asking * 1000 + _request("GET", "/healthz"))


def _page_troubles(server: Server) -> Iterator[Trouble]:
    page = server.http.get("/").text
    ranges = ",".join(f"{n}-{n}" for n in range(0, 200, 2))
    for path in ("/", *re.findall(r"/assets/[\w-]+\.js", page)[:1]):
        yield Trouble("gzipped", _request("GET", path, "Accept-Encoding: gzip\r\n"))
        yield Trouble("100 ranges", _request("GET", path, f"Range: bytes={ranges}\r\n"))
    yield Trouble("a deep path", _request("GET", "/a" * 7000 + ".js"))


def troubles(server: Server, hands: int = HANDS) -> dict[str, list[Trouble]]:
    """By route. Those that delete come last."""
    document: Json = accepted(server.http.get("/api/openapi.json"))
    inputs, night = Inputs(document), _long_night(server, hands)
    _play_blackjack(server, commands=hands)
    club = old_club(server, nights=2 * hands)
    owner_key = server.owner_link().partition("#owner=")[2]
    version = night.get("/holdem/hands")["hands"][0]["version"]

    def of_route(method: str, path: str, operation: Json) -> Iterator[Trouble]:
        members = [night]
        if path.startswith("/api/clubs"):
            members, path = [club], path.replace("{night}", "G1").replace("{person}", "1")
        elif path.endswith("/deals"):
            members = [_final_table(server)]
        elif "{code}" in path and method == "POST" and "/holdem/" not in path:
            members = _small_rooms(server)
        for member in members:
            token = member.token if "{code}" in path or member is club else PROFILE
            headers = f"Authorization: Bearer {owner_key if '/owner' in path else token}\r\n"
            headers += _DEVICE
            target = re.sub(r"{\w+}", str(version), path.replace("{code}", member.code))
            for asked, query in inputs.queries(operation).items():
                for label, body in inputs.bodies(operation).items():
                    yield Trouble(
                        asked or label, _request(method, f"{target}?{query}", headers, body)
                    )

    operations = [
        (method.upper(), path, operation)
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    ]
    commands = inputs.bodies(document["paths"]["/api/rooms/{code}/commands"]["post"])
    return {
        "the pages": list(_page_troubles(server)),
        **{
            f"{method} {path}": list(of_route(method, path, operation))
            for method, path, operation in sorted(operations, key=lambda each: each[0] == "DELETE")
        },
        "any request": list(_http_troubles()),
        "the socket": list(_socket_troubles(server, commands)),
    }
