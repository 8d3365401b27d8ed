"""The sending half of a socket. Showing never waits: a screen that falls behind is dropped."""

import asyncio
import types
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Generator
from contextlib import suppress
from typing import Any, Final

from feltside.refusal import Busy
from feltside.rooms.codec import encode
from feltside.server.problems import problem_of

OUTBOX_SIZE: Final = 64
_CLOSING_SECONDS: Final = 2
_CLOSED_BY_PROBLEM: Final = 4000
"""Plus the problem's HTTP status, this is the close code."""


Send = Callable[[Any], Awaitable[None]]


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


class SocketSender:
    def __init__(self, send: Send, lifetime: asyncio.Timeout) -> None:
        self.token_digest = ""
        self._send = send
        self._lifetime = lifetime
        self._outbox: deque[bytes] = deque()
        self._sending: asyncio.Future[None] | None = None
        self._ending: int | None = None
        self._held: list[bytes] | None = None

    def send(self, message: bytes) -> None:
        if self._ending is not None:
            return
        if len(self._outbox) < OUTBOX_SIZE:
            self._post(message)
        else:
            self._outbox.clear()
            self.end(Busy("This screen fell too far behind.", code="fell_behind"))

    def show(self, view: bytes, events: bytes) -> None:
        message = b'{"view":%b,"events":%b}' % (view, events)
        if self._held is None:
            self.send(message)
        else:
            self._held.append(message)

    def hold_views(self) -> None:
        """Views now wait for `accept` or `refuse`, so that an answer can share a message."""
        self._held = []

    def accept(self, command_id: str | None, view: Callable[[], bytes]) -> None:
        if not self._held:  # A repeated command changed nothing, so no view is waiting.
            self.show(view(), b"[]")
        *earlier, last = self._release()
        for message in (*earlier, b'%b,"accepted":%b}' % (last[:-1], encode(command_id))):
            self.send(message)

    def refuse(self, command_id: str | None, reason: Exception) -> None:
        refusal = encode({"refused": command_id, "problem": problem_of(reason)})
        for message in (*self._release(), refusal):
            self.send(message)

    def _release(self) -> list[bytes]:
        held, self._held = self._held, None
        return held or []

    def end(self, reason: Exception) -> None:
        if self._ending is None:
            problem = problem_of(reason)
            self._ending = problem.status
            self._post(encode({"closing": problem}))
            with suppress(RuntimeError):  # It has run out already.
                self._lifetime.reschedule(asyncio.get_running_loop().time() + _CLOSING_SECONDS)

    @property
    def ended(self) -> bool:
        return self._ending is not None

    async def finish_sending(self) -> None:
        self.start_sending()
        if self._sending:
            await self._sending

    def stop_sending(self) -> None:
        self._outbox.clear()
        if self._sending:
            self._sending.cancel()

    def _post(self, message: bytes) -> None:
        self._outbox.append(message)
        if len(self._outbox) > 1:
            # A burst within one turn of the loop must not be taken for a slow screen.
            self.start_sending()
        elif self._sending is None:
            if not _unsent:
                asyncio.get_running_loop().call_soon(_send_all)
            _unsent.append(self)

    def start_sending(self) -> None:
        if self._sending is None and self._outbox:
            self._sending = _start_eagerly(self._empty_outbox())

    async def _empty_outbox(self) -> None:
        try:
            while self._outbox:
                text = self._outbox.popleft().decode()
                await self._send({"type": "websocket.send", "text": text})
            if self._ending is not None:
                code = _CLOSED_BY_PROBLEM + self._ending
                await self._send({"type": "websocket.close", "code": code})
        except (OSError, RuntimeError):
            pass  # The other end has gone, which the receiving half will find too.
        self._sending = None


_unsent: Final[list[SocketSender]] = []


def _send_all() -> None:
    """Once a turn of the event loop: going to the kernel between views slows building them."""
    senders = _unsent.copy()
    _unsent.clear()
    for sender in senders:
        sender.start_sending()
