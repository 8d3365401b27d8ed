"""The receiving half of a socket, and its life from handshake to close."""

import asyncio
import re
from contextlib import suppress
from typing import Final

from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from feltside.decoding import convert, parse_json
from feltside.game import Value
from feltside.refusal import Refusal, Unauthorized
from feltside.rooms import keys
from feltside.rooms.running.heartbeat import now
from feltside.rooms.running.live import LiveRoom
from feltside.server.limits import LARGE_MESSAGE_BYTES
from feltside.server.security import check_origin, client_address
from feltside.server.socket.sender import SocketSender
from feltside.server.state import ServerState

_PATH: Final = re.compile(r"/api/rooms/([^/]+)/socket")
_HELLO_SECONDS: Final = 10
_PAUSE_SECONDS: Final = 0.001
"""After a ping or a refusal. Neither waits for the store, so a flood would get the whole loop."""


class _Disconnected(Exception):
    pass


class Hello(Value, frozen=True):
    """The first message. A token in the URL would end up in logs."""

    token: str


class SocketReceiver:
    """A hello, then pings and commands, one at a time."""

    def __init__(
        self, server: ServerState, address: str, receive: Receive, sender: SocketSender
    ) -> None:
        self._server = server
        self._address = address
        self._next_message = receive
        self._sender = sender

    async def _receive(self) -> bytes:
        message = await self._next_message()
        if message["type"] != "websocket.receive":
            raise _Disconnected
        text = message.get("text")
        data: bytes = message.get("bytes") or b"" if text is None else text.encode()
        if len(data) > LARGE_MESSAGE_BYTES:
            await self._server.limits.wait_with_large_message()
        return data

    async def run(self, code: str) -> None:
        limits = self._server.limits
        limits.open_socket(self._address)
        try:
            limits.requests.spend(self._address)
            live = await self._authenticate(code)
            try:
                while not self._sender.ended:
                    await self._answer(live, await self._receive())
            finally:
                live.unsubscribe(self._sender)
        finally:
            limits.close_socket(self._address)

    async def _authenticate(self, code: str) -> LiveRoom:
        try:
            async with asyncio.timeout(_HELLO_SECONDS):
                hello = convert(parse_json(await self._receive()), Hello)
        except TimeoutError:
            raise Unauthorized(
                "A socket must begin by sending its token.", code="token_needed"
            ) from None
        digest = self._sender.token_digest = keys.digest(hello.token)
        live = await self._server.find_room(self._address, code, digest)
        self._send_time()
        live.subscribe(self._sender)
        if self._server.store.driver.shared:
            # Another server's commit may have been announced just before this subscription.
            self._server.rooms.cache.hear(live.room.code, live.room.version + 1)
        return live

    def _send_time(self) -> None:
        self._sender.send(b'{"now":%d}' % now())

    async def _answer(self, live: LiveRoom, data: bytes) -> None:
        # Running out of this ends the socket, so that a flood is not even parsed.
        self._server.limits.requests.spend(self._sender.token_digest)
        if data == b"ping":
            self._send_time()
            await asyncio.sleep(_PAUSE_SECONDS)
            return
        sender, command_id = self._sender, None
        sender.hold_views()
        try:
            message = parse_json(data)
            if isinstance(message, dict) and isinstance(message.get("id"), str):
                command_id = message["id"]
            await self._server.handle_command(live, sender.token_digest, message)
        except Exception as error:
            sender.refuse(command_id, error)
            await asyncio.sleep(_PAUSE_SECONDS)
        else:
            if not sender.ended:  # The command may have been to leave the room.
                sender.accept(command_id, lambda: live.view(live.member(sender.token_digest)))


async def _accept(server: ServerState, socket: WebSocket) -> str | None:
    """The room's code, once the socket has been accepted."""
    with suppress(Refusal):
        check_origin(socket, server.config.public_url)
        if found := _PATH.fullmatch(socket.scope["path"]):
            await socket.accept()
            return found[1]
    await socket.close()
    return None


async def serve_socket(server: ServerState, scope: Scope, receive: Receive, send: Send) -> None:
    """Plain ASGI after the handshake: every layer on this path is paid for by every command."""
    socket = WebSocket(scope, receive, send)
    if (code := await _accept(server, socket)) is None:
        return
    with suppress(TimeoutError):
        async with asyncio.timeout(None) as lifetime:
            sender = SocketSender(send, lifetime)
            try:
                await SocketReceiver(server, client_address(socket), receive, sender).run(code)
                await sender.finish_sending()
            except _Disconnected:
                pass
            except Exception as error:
                sender.end(error)
                await sender.finish_sending()
            finally:
                sender.stop_sending()
