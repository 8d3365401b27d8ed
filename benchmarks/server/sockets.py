"""A member's socket that does next to no work, since it shares the server's cores."""

import msgspec
from websockets.asyncio.client import ClientConnection, connect

from tests.support.server import Member


async def open_socket(member: Member) -> ClientConnection:
    socket = await connect(member.socket_url, proxy=None, ping_interval=None, compression=None)
    await socket.send(msgspec.json.encode({"token": member.token}), text=True)
    return socket


async def next_view(socket: ClientConnection) -> bytes:
    while not (message := await socket.recv(decode=False)).startswith(b'{"view"'):
        if message.startswith((b'{"refused"', b'{"closing"')):
            raise RuntimeError(message.decode())
    return message
