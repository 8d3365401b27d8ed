"""The sending half of a socket. Showing never waits: a screen that falls behind is dropped."""

import asyncio
import types
from collections import deque
from collections.abc import Coroutine, Generator
from contextlib import suppress
from typing import Any, Final

from litestar import WebSocket
from litestar.exceptions import WebSocketDisconnect

from feltside.refusal import Busy
from feltside.rooms.codec import encode
from feltside.server.problems import problem_of

OUTBOX_SIZE: Final = 64
_FAREWELL_SECONDS: Final = 2
_CLOSED_BY_PROBLEM: Final = 4000
"""Plus the problem's HTTP status, this is the close code."""


def _start_eagerly(work: Coroutine[Any, Any, None]) -> asyncio.Future[None] | None:
    """Python 3.12's eager task, for 3.11: only work that has to wait costs a task."""
    try:
        awaited = work.send(None)
    except StopIteration:
        return None

    @types.coroutine
    def rest() -> Generator[Any, None, None]:
        yield awaited
        yield from work.__await__()

    async def resume() -> None:
        await rest()

    return asyncio.create_task(resume())


class Screen:
    def __init__(self, socket: WebSocket[Any, Any, Any], lifetime: asyncio.Timeout) -> None:
        self.token_digest = ""
        self._socket = socket
        self._lifetime = lifetime
        self._outbox: deque[bytes] = deque()
        self._sending: asyncio.Future[None] | None = None
        self._ending: int | None = None

    def send(self, message: bytes) -> None:
        if self._ending is not None:
            return
        if len(self._outbox) < OUTBOX_SIZE:
            self._post(message)
        else:
            self._outbox.clear()
            self.end(Busy("This screen fell too far behind."))

    def show(self, view: bytes, events: bytes) -> None:
        self.send(b'{"view":%b,"events":%b}' % (view, events))

    def end(self, reason: Exception) -> None:
        if self._ending is None:
            problem = problem_of(reason)
            self._ending = problem.status
            self._post(encode({"closing": problem}))
            with suppress(RuntimeError):  # It has run out already.
                self._lifetime.reschedule(asyncio.get_running_loop().time() + _FAREWELL_SECONDS)

    @property
    def ended(self) -> bool:
        return self._ending is not None

    async def finish_sending(self) -> None:
        if self._sending:
            await self._sending

    def stop_sending(self) -> None:
        if self._sending:
            self._sending.cancel()

    def _post(self, message: bytes) -> None:
        self._outbox.append(message)
        if self._sending is None:
            self._sending = _start_eagerly(self._empty_outbox())

    async def _empty_outbox(self) -> None:
        send: Any = self._socket.send
        try:
            while self._outbox:
                await send({"type": "websocket.send", "text": self._outbox.popleft().decode()})
            if self._ending is not None:
                await self._socket.close(_CLOSED_BY_PROBLEM + self._ending)
        except (OSError, RuntimeError, WebSocketDisconnect):
            pass  # The other end has gone, which the receiving half will find too.
        self._sending = None
