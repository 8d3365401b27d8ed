"""What stands between a client and uvicorn, which would read any amount, and wait for ever."""

import asyncio
import sys
import time
from collections import deque
from collections.abc import Callable
from typing import Any, Final, cast

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from feltside.refusal import Refusal
from feltside.rooms.codec import encode
from feltside.server.problems import PROBLEM_JSON, problem_of

MAX_HEAD_BYTES: Final = 16 * 1024
HEAD_SECONDS: Final = 10

_SECONDS_TO_TAKE_AN_ANSWER: Final = 60
_SLICE: Final = 512
"""How many bytes are parsed at once. Enough for a command."""
_SECONDS_A_TURN: Final = 0.001
_SECONDS_A_PIPELINED_REQUEST: Final = 0.002


class _HeadTooLarge(Refusal):
    status = 431


class _NotHttp(Refusal):
    status = 400


def last_answer(refusal: Refusal) -> bytes:
    """A whole HTTP response, for a connection that never reaches the application."""
    problem = problem_of(refusal)
    body = encode(problem)
    return (
        f"HTTP/1.1 {problem.status} {problem.title}\r\ncontent-type: {PROBLEM_JSON}\r\n"
        f"content-length: {len(body)}\r\nconnection: close\r\n\r\n"
    ).encode() + body


class Http(H11Protocol):
    """Unlike httptools, h11 limits a request's head, and keeps the body of an `Upgrade: h2c`."""

    def send_400_response(self, msg: str) -> None:
        refusal: Refusal = _NotHttp("That is not an HTTP request.", code="bad_request")
        if getattr(sys.exception(), "error_status_hint", None) == _HeadTooLarge.status:
            refusal = _HeadTooLarge(
                f"A request's address and headers can be at most {MAX_HEAD_BYTES // 1024} KB.",
                code="headers_too_large",
            )
        self.transport.write(last_answer(refusal))
        self.transport.close()


class Backlog:
    """Connections with much to parse take turns, and get at most half of the event loop's time.

    One read can hold 40,000 frames or chunks, and parsing them all would stop every table.
    """

    def __init__(self) -> None:
        self._waiting: deque[Connection] = deque()
        self._working = False

    def add(self, connection: "Connection") -> None:
        self._waiting.append(connection)
        if not self._working:
            self._working = True
            asyncio.get_running_loop().call_soon(self._work)

    def _work(self) -> None:
        began = time.perf_counter()
        while self._waiting:
            self._waiting.popleft().parse_slice()
            if (spent := time.perf_counter() - began) > _SECONDS_A_TURN:
                asyncio.get_running_loop().call_later(min(spent, 0.05), self._work)
                return
        self._working = False


class Connection(asyncio.Protocol):
    """The real transport's protocol, and the transport of uvicorn's HTTP or WebSocket protocol."""

    def __init__(
        self,
        address: str,
        backlog: Backlog,
        idle: dict["Connection", asyncio.TimerHandle],
        on_gone: Callable[["Connection"], None],
    ) -> None:
        self.address = address
        self._backlog = backlog
        self._idle = idle
        self._on_gone = on_gone
        self._transport: asyncio.Transport | None = None
        self._unread = bytearray()
        self._requests = 0
        self._queued = self._paused = self._cannot_write = self._gone = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = transport = cast(asyncio.Transport, transport)
        self.write, self.close = transport.write, transport.close
        self.is_closing, self.get_extra_info = transport.is_closing, transport.get_extra_info
        self._protocol.connection_made(cast(asyncio.Transport, self))
        self._wait_for_request()

    def connection_lost(self, exc: Exception | None) -> None:
        self._forget()
        self._protocol.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if len(data) > _SLICE or self._paused or self._unread or self._cannot_write:
            assert self._transport
            self._transport.pause_reading()
            self._unread += data
            self._queue()
        else:
            self._protocol.data_received(data)

    def pause_writing(self) -> None:
        # A client that sends and never reads would otherwise pile up its own answers here.
        self._cannot_write = True
        self._protocol.pause_writing()

    def resume_writing(self) -> None:
        self._cannot_write = False
        self._protocol.resume_writing()
        self._queue()

    def set_protocol(self, protocol: asyncio.Protocol) -> None:
        self._protocol = protocol

    def pause_reading(self) -> None:
        """uvicorn asks after every message, so the socket is only paused if more does arrive."""
        self._paused = True

    def resume_reading(self) -> None:
        self._paused = False
        if self._unread:
            self._queue()

    def abort(self) -> None:
        if self._transport:
            self._forget()
            self._transport.abort()

    def _queue(self) -> None:
        if self._unread and not (self._queued or self._paused or self._cannot_write):
            self._queued = True
            self._backlog.add(self)

    def parse_slice(self) -> None:
        assert self._transport
        self._queued = False
        if self._paused or self._transport.is_closing():
            return
        data = bytes(self._unread[:_SLICE])
        del self._unread[:_SLICE]
        try:
            self._protocol.data_received(data)
        except Exception as error:  # As a transport would: one client must not end the backlog.
            self.abort()
            context = {"message": "A connection failed", "exception": error}
            asyncio.get_running_loop().call_exception_handler(context)
        if self._unread:
            self._queue()
        elif not self._transport.is_closing():
            self._transport.resume_reading()

    def _forget(self) -> None:
        self._stop_waiting()
        if not self._gone:
            self._gone = True
            self._on_gone(self)

    def _wait_for_request(self) -> None:
        self._idle[self] = asyncio.get_running_loop().call_later(HEAD_SECONDS, self._give_up)

    def _give_up(self) -> None:
        self.close()
        loop = asyncio.get_running_loop()
        self._idle[self] = loop.call_later(_SECONDS_TO_TAKE_AN_ANSWER, self.abort)

    def _stop_waiting(self) -> None:
        if timer := self._idle.pop(self, None):
            timer.cancel()

    async def serve(self, app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
        self._requests += 1
        self._stop_waiting()
        try:
            if self._unread:
                # Pipelined requests would keep the loop so busy that the store's thread starves.
                await asyncio.sleep(_SECONDS_A_PIPELINED_REQUEST)
            await app(scope, receive, send)
        except asyncio.CancelledError:
            self.abort()  # The server is stopping, and uvicorn would print a traceback.
        finally:
            self._requests -= 1
            if not (self._requests or self._gone):
                self._wait_for_request()


def through_connections(app: ASGIApp) -> ASGIApp:
    """Lets each `Connection` know when it is in use. The listener puts it in the scope's state."""

    async def tracked(scope: Scope, receive: Receive, send: Send) -> Any:
        if scope["type"] == "lifespan":
            return await app(scope, receive, send)
        return await scope["state"]["connection"].serve(app, scope, receive, send)

    return tracked
