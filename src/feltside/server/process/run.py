"""Running the application until told to stop."""

import asyncio
import signal
import socket
import sys
from collections.abc import Callable, Sequence
from typing import Final

import uvicorn

from feltside.server.app import create_app
from feltside.server.limits import MAX_MESSAGE_BYTES
from feltside.server.process.connection import (
    MAX_HEAD_BYTES,
    Connection,
    Http,
    through_connections,
)
from feltside.server.process.garbage import keep_collecting
from feltside.server.process.listener import Listener
from feltside.server.state import ServerState

_SECONDS_TO_FINISH: Final = 3


class _Server(uvicorn.Server):
    def __init__(
        self, config: uvicorn.Config, listener: Listener, on_ready: Callable[[], None]
    ) -> None:
        super().__init__(config)
        self._listener = listener
        self._on_ready = on_ready

    def _new_protocol(self, connection: Connection) -> Http:
        return Http(self.config, self.server_state, {"connection": connection})

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets=[])
        self._listener.start(self._new_protocol)
        self._collecting = asyncio.create_task(keep_collecting(self.server_state.connections))
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self._listener.stop()
        asyncio.get_running_loop().call_later(_SECONDS_TO_FINISH, self._listener.hang_up)
        await super().shutdown()

    def handle_exit(self, sig: int, frame: object) -> None:
        """uvicorn's own would raise the signal again, before the store had been closed."""
        self.force_exit = self.should_exit and sig == signal.SIGINT
        self.should_exit = True


def run(
    server: ServerState,
    port: socket.socket,
    trusted_proxies: Sequence[str],
    on_ready: Callable[[], None],
) -> None:
    config = uvicorn.Config(
        through_connections(create_app(server)),
        interface="asgi3",
        lifespan="on",
        http=Http,
        h11_max_incomplete_event_size=MAX_HEAD_BYTES,
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_ping_interval=30,
        ws_ping_timeout=30,
        proxy_headers=bool(trusted_proxies),
        forwarded_allow_ips=list(trusted_proxies),
        access_log=False,
        log_config=None,
        server_header=False,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH + 1,
    )
    listener = Listener(port, server.config.rate_limits, trusted_proxies)
    if server.config.lan_can_change:
        server.let_phones_join = listener.let_phones_join
    running = _Server(config, listener, on_ready)
    # This outlasts uvicorn's own, so that a second signal cannot cut the store's closing short.
    signal.signal(signal.SIGTERM, running.handle_exit)
    # A closed terminal sends this, unless `nohup` has said to ignore it.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
        signal.signal(signal.SIGHUP, running.handle_exit)
    running.run()
