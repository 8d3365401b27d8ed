"""Accepting connections, within limits.

asyncio's own server will not do: on Windows it closes the port for good when one client drops
during the accept (CPython's issue 93821).
"""

import asyncio
import ipaddress
import socket
import sys
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from typing import Final

from feltside.refusal import Busy, Refusal
from feltside.server.limits import MAX_CONNECTIONS_AN_ADDRESS, address_of
from feltside.server.process.connection import Backlog, Connection, last_answer
from feltside.server.process.ports import EVERY_INTERFACE, THIS_MACHINE, listen

_ACCEPTED_A_TURN: Final = 16
_MOST_FILES: Final = 10_240 if sys.platform == "darwin" else 65_536
_FILES_FOR_THE_REST: Final = 100


def _most_connections() -> int:
    """Raises the limit on open files as far as it goes."""
    if sys.platform == "win32":
        return _MOST_FILES - _FILES_FOR_THE_REST
    import resource

    soft, hard = (
        _MOST_FILES if limit == resource.RLIM_INFINITY else limit
        for limit in resource.getrlimit(resource.RLIMIT_NOFILE)
    )
    files = max(soft, min(hard, _MOST_FILES))
    resource.setrlimit(resource.RLIMIT_NOFILE, (files, max(files, hard)))
    return files - _FILES_FOR_THE_REST


class Listener:
    def __init__(self, port: socket.socket, limited: bool, proxies: Sequence[str]) -> None:
        self._socket = port
        self._limited = limited
        self._proxies = [ipaddress.ip_network(proxy) for proxy in proxies]
        self._most = _most_connections()
        # However few files the system allows, one address cannot take them all.
        self._most_an_address = min(MAX_CONNECTIONS_AN_ADDRESS, self._most * 3 // 4)
        self._backlog = Backlog()
        self._count = 0
        self._open: defaultdict[str, dict[Connection, None]] = defaultdict(dict)
        self._idle: dict[Connection, asyncio.TimerHandle] = {}
        """Those with no request under way, the longest idle first."""
        self._opening: set[asyncio.Task[None]] = set()
        self._switching = asyncio.Lock()

    def start(self, new_protocol: Callable[[Connection], asyncio.Protocol]) -> None:
        self._new_protocol = new_protocol
        self._socket.setblocking(False)
        self._accepting = asyncio.create_task(self._accept())

    async def stop(self) -> None:
        """Open connections stay."""
        self._accepting.cancel()
        await asyncio.wait([self._accepting])
        self._socket.close()

    def hang_up(self, but: Collection[str] = ()) -> None:
        for address in self._open.keys() - but:
            for connection in list(self._open[address]):
                connection.abort()

    async def let_phones_join(self, wanted: bool) -> None:
        async with self._switching:
            host, port = self._socket.getsockname()
            await self.stop()
            try:
                self._socket = listen(EVERY_INTERFACE if wanted else THIS_MACHINE, port)
            except Refusal:
                self._socket = listen(host, port)
                raise
            finally:
                self.start(self._new_protocol)
            if not wanted:
                self.hang_up(but={THIS_MACHINE})

    async def _accept(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            try:
                client, peer = await loop.sock_accept(self._socket)
                self._admit(client, peer[0])
                for _ in range(_ACCEPTED_A_TURN):
                    client, peer = self._socket.accept()
                    self._admit(client, peer[0])
                await asyncio.sleep(0)
            except BlockingIOError:
                pass
            except OSError:  # That client has gone, or the system has no files to spare.
                await asyncio.sleep(0.01)

    def _admit(self, client: socket.socket, host: str) -> None:
        client.setblocking(False)
        address = address_of(host)
        try:
            self._make_room(host, address)
        except Busy as refusal:
            with client, suppress(OSError):
                client.send(last_answer(refusal))
            return
        connection = Connection(address, self._backlog, self._idle, self._forget)
        connection.set_protocol(self._new_protocol(connection))
        self._open[address][connection] = None
        self._count += 1
        task = asyncio.create_task(self._connect(connection, client))
        self._opening.add(task)
        task.add_done_callback(self._opening.discard)

    def _make_room(self, host: str, address: str) -> None:
        """At a limit, a connection that is doing nothing gives way to the new one."""
        own = self._open.get(address, {})
        if self._limited and len(own) >= self._most_an_address and not self._is_proxy(host):
            idle = (connection for connection in own if connection in self._idle)
            full = f"This address already has {self._most_an_address:,} connections open."
        elif self._count >= self._most:
            idle = (connection for connection in self._idle)
            full = f"This server already has {self._most:,} connections open."
        else:
            return
        if (oldest := next(idle, None)) is None:
            raise Busy(full, code="too_many_connections")
        oldest.abort()

    def _is_proxy(self, host: str) -> bool:
        return any(ipaddress.ip_address(host) in network for network in self._proxies)

    async def _connect(self, connection: Connection, client: socket.socket) -> None:
        try:
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            await asyncio.get_running_loop().connect_accepted_socket(lambda: connection, client)
        except OSError:
            client.close()
            self._forget(connection)

    def _forget(self, connection: Connection) -> None:
        own = self._open[connection.address]
        if connection in own:
            del own[connection]
            self._count -= 1
        if not own:
            del self._open[connection.address]
