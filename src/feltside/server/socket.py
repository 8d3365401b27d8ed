"""A member's socket: commands in, views out. docs/api.md describes the messages."""

import asyncio
import re
from contextlib import suppress
from typing import Any, Final

from litestar import WebSocket
from litestar.types import Receive, Scope, Send

from feltside.decoding import convert, parse_json
from feltside.game import Value
from feltside.refusal import Refusal, Unauthorized
from feltside.rooms import keys
from feltside.rooms.heartbeat import now
from feltside.rooms.live import LiveRoom
from feltside.server.guard import check_origin, client_address
from feltside.server.screen import SocketSender
from feltside.server.services import Services

_PATH: Final = re.compile(r"/api/rooms/([^/]+)/socket")
_HELLO_SECONDS: Final = 10


class _HungUp(Exception):
    pass


class Hello(Value, frozen=True):
    """The first message. A token in the URL would end up in logs."""

    token: str


class Conversation:
    """The receiving half: a hello, then pings and commands, one at a time."""

    def __init__(
        self, services: Services, address: str, receive: Receive, screen: SocketSender
    ) -> None:
        self._services = services
        self._address = address
        self._next_message = receive
        self._screen = screen

    async def _receive(self) -> bytes:
        message: Any = await self._next_message()
        if message["type"] != "websocket.receive":
            raise _HungUp
        text = message.get("text")
        return message.get("bytes") or b"" if text is None else text.encode()

    async def hold(self, code: str) -> None:
        limits = self._services.limits
        limits.open_socket(self._address)
        try:
            limits.requests.spend(self._address)
            live = await self._greet(code)
            try:
                while not self._screen.ended:
                    await self._answer(live, await self._receive())
            finally:
                live.unsubscribe(self._screen)
        finally:
            limits.close_socket(self._address)

    async def _greet(self, code: str) -> LiveRoom:
        try:
            async with asyncio.timeout(_HELLO_SECONDS):
                hello = convert(parse_json(await self._receive()), Hello)
        except TimeoutError:
            raise Unauthorized("A socket must begin by sending its token.") from None
        digest = self._screen.token_digest = keys.digest(hello.token)
        live = await self._services.find_room(self._address, code, digest)
        self._tell_time()
        live.subscribe(self._screen)
        if self._services.store.driver.shared:
            # Another server's commit may have been announced just before this subscription.
            self._services.rooms.cache.hear(live.room.code, live.room.version + 1)
        return live

    def _tell_time(self) -> None:
        self._screen.send(b'{"now":%d}' % now())

    async def _answer(self, live: LiveRoom, data: bytes) -> None:
        # Running out of this ends the socket, so that a flood is not even parsed.
        self._services.limits.requests.spend(self._address)
        if data == b"ping":
            self._tell_time()
            return
        screen, command_id = self._screen, None
        screen.await_answer()
        try:
            message = parse_json(data)
            if isinstance(message, dict) and isinstance(message.get("id"), str):
                command_id = message["id"]
            await self._services.handle_command(live, screen.token_digest, message)
        except Exception as error:
            screen.refuse(command_id, error)
        else:
            if not screen.ended:  # The command may have been to leave the room.
                screen.accept(command_id, lambda: live.view(live.member(screen.token_digest)))


async def _admit(services: Services, socket: WebSocket[Any, Any, Any]) -> str | None:
    """The room's code, once the socket has been accepted."""
    with suppress(Refusal):
        check_origin(socket, services.config.public_url)
        if found := _PATH.fullmatch(socket.scope["path"]):
            await socket.accept()
            return found[1]
    await socket.close()
    return None


async def serve_socket(services: Services, scope: Scope, receive: Receive, send: Send) -> None:
    """Plain ASGI after the handshake: every layer on this path is paid for by every command."""
    socket: WebSocket[Any, Any, Any] = WebSocket(scope, receive, send)
    if (code := await _admit(services, socket)) is None:
        return
    with suppress(TimeoutError):
        async with asyncio.timeout(None) as lifetime:
            screen = SocketSender(send, lifetime)
            try:
                await Conversation(services, client_address(socket), receive, screen).hold(code)
                await screen.finish_sending()
            except _HungUp:
                pass
            except Exception as error:
                screen.end(error)
                await screen.finish_sending()
            finally:
                screen.stop_sending()
