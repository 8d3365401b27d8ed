"""A member's socket: commands in, views out. docs/api.md describes the messages."""

import asyncio
from contextlib import suppress
from typing import Any, Final

from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from litestar.handlers import WebsocketRouteHandler

from feltside.decoding import convert, parse_json
from feltside.game import Value
from feltside.refusal import Refusal, Unauthorized
from feltside.rooms import keys
from feltside.rooms.codec import encode
from feltside.rooms.heartbeat import now
from feltside.rooms.live import LiveRoom
from feltside.server.guard import check_origin, client_address
from feltside.server.problems import problem_of
from feltside.server.screen import Screen
from feltside.server.services import Services

_HELLO_SECONDS: Final = 10


class Hello(Value, frozen=True):
    """The first message. A token in the URL would end up in logs."""

    token: str


class Conversation:
    """The receiving half: a hello, then pings and commands, one at a time."""

    def __init__(
        self, services: Services, socket: WebSocket[Any, Any, Any], screen: Screen
    ) -> None:
        self._services = services
        self._socket = socket
        self._screen = screen
        self._address = client_address(socket)

    async def _receive(self) -> bytes:
        message: Any = await self._socket.receive()
        if message["type"] != "websocket.receive":
            raise WebSocketDisconnect(detail="closed")
        text = message.get("text")
        return message.get("bytes") or b"" if text is None else text.encode()

    async def hold(self) -> None:
        limits = self._services.limits
        limits.open_socket(self._address)
        try:
            limits.requests.spend(self._address)
            live = await self._greet()
            try:
                while not self._screen.ended:
                    await self._answer(live, await self._receive())
            finally:
                live.unsubscribe(self._screen)
        finally:
            limits.close_socket(self._address)

    async def _greet(self) -> LiveRoom:
        try:
            async with asyncio.timeout(_HELLO_SECONDS):
                hello = convert(parse_json(await self._receive()), Hello)
        except TimeoutError:
            raise Unauthorized("A socket must begin by sending its token.") from None
        digest = self._screen.token_digest = keys.digest(hello.token)
        live = await self._services.find_room(
            self._address, self._socket.path_params["code"], digest
        )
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
        command_id = None
        try:
            message = parse_json(data)
            if isinstance(message, dict) and isinstance(message.get("id"), str):
                command_id = message["id"]
            await self._services.obey(live, self._screen.token_digest, message)
        except Exception as error:
            self._screen.send(encode({"refused": command_id, "problem": problem_of(error)}))
        else:
            self._screen.send(encode({"accepted": command_id, "version": live.room.version}))


async def _serve(services: Services, socket: WebSocket[Any, Any, Any]) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(None) as lifetime:
            screen = Screen(socket, lifetime)
            try:
                await Conversation(services, socket, screen).hold()
                await screen.finish_sending()
            except WebSocketDisconnect:
                pass
            except Exception as error:
                screen.end(error)
                await screen.finish_sending()
            finally:
                screen.stop_sending()


def socket_handler(services: Services) -> WebsocketRouteHandler:
    @websocket("/api/rooms/{code:str}/socket")
    async def room_socket(socket: WebSocket[Any, Any, Any]) -> None:
        try:
            check_origin(socket, services.config.public_url)
        except Refusal:
            await socket.close()
            return
        await socket.accept()
        await _serve(services, socket)

    return room_socket
