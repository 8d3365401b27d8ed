"""Taking the port, and running the application on it until told to stop."""

import asyncio
import errno
import os
import socket
from collections.abc import Callable, Sequence

import uvicorn

from feltside.refusal import Refusal
from feltside.server.app import create_app
from feltside.server.limits import MAX_MESSAGE_BYTES
from feltside.server.process.garbage import keep_collecting
from feltside.server.state import ServerState


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=4096)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(
                f"Port {port} is taken, perhaps by another Feltside. Choose another with --port.",
                code="port_taken",
            ) from None
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise Refusal(
            f"Cannot listen on {host}, port {port}: {cause}.", code="cannot_listen"
        ) from None
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Otherwise a client that never reads again keeps its closed connection's buffer for good.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
    return listener


def _allow_many_sockets() -> None:
    try:
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        ceiling = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, ceiling), hard))
    except (ImportError, ValueError, OSError):
        pass  # Windows has no such limit, and elsewhere the default serves a home.


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._collecting = asyncio.create_task(keep_collecting(self.server_state.connections))
            self._on_ready()

    def handle_exit(self, sig: int, frame: object) -> None:
        """uvicorn's own would raise the signal again, before the store had been closed."""
        self.force_exit = self.should_exit
        self.should_exit = True


def run(
    server: ServerState,
    listener: socket.socket,
    trusted_proxies: Sequence[str],
    on_ready: Callable[[], None],
) -> None:
    _allow_many_sockets()
    config = uvicorn.Config(
        create_app(server),
        interface="asgi3",
        lifespan="on",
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
        backlog=4096,
        timeout_graceful_shutdown=5,
    )
    _Server(config, on_ready).run([listener])
