"""Taking a port, and finding out who has one."""

import errno
import http.client
import os
import socket
from contextlib import closing, suppress
from typing import Final

from feltside.refusal import Refusal

THIS_MACHINE: Final = "127.0.0.1"
EVERY_INTERFACE: Final = "0.0.0.0"

_NEIGHBOURS_TRIED: Final = 20


class PortTaken(Refusal):
    pass


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=4096)
    except OSError as error:
        # Windows says this of the ranges of ports that it keeps for virtual machines.
        reserved = error.errno in (errno.EACCES, getattr(errno, "WSAEACCES", None)) and port > 1023
        if error.errno == errno.EADDRINUSE or reserved:
            raise PortTaken(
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


def listen_near(host: str, wanted: int) -> socket.socket:
    """On the wanted port, or else the next one that is free."""
    for port in range(wanted, min(wanted + _NEIGHBOURS_TRIED, 65_536)):
        with suppress(PortTaken):
            if host == EVERY_INTERFACE:
                # macOS and Windows would give it, though another program answers on this machine.
                listen(THIS_MACHINE, port).close()
            return listen(host, port)
    return listen(host, 0)


def local_host(host: str) -> str:
    """Where this machine reaches a server that listens on `host`."""
    return {EVERY_INTERFACE: THIS_MACHINE, "::": "::1"}.get(host, host)


def local_url(host: str, port: int) -> str:
    host = local_host(host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def feltside_answers(host: str, port: int) -> bool:
    try:
        with closing(http.client.HTTPConnection(local_host(host), port, timeout=3)) as connection:
            connection.request("GET", "/api/analysis/limits")
            return b'"max_simulation_rounds"' in connection.getresponse().read(200)
    except (OSError, http.client.HTTPException):
        return False
