"""What keeps other sites out: the origin check, and the headers on every answer."""

import re
from typing import Final
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from feltside.refusal import Forbidden
from feltside.server.limits import address_of

_POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data: blob:; manifest-src 'self'; connect-src 'self'{sockets}; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
# What a policy can name. Nothing else in a request's Host header may reach one.
_HOST: Final = re.compile(r"[A-Za-z0-9.-]{1,253}(:[0-9]{1,5})?")
_HEADERS: Final = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]


def client_address(connection: HTTPConnection) -> str:
    """uvicorn has already put in a forwarded address, if a trusted proxy sent it."""
    client = connection.scope.get("client")
    return address_of(client[0]) if client else "unknown"


def check_origin(connection: HTTPConnection, public_url: str | None) -> None:
    """Programs send no origin. A browser's must be this server's own."""
    origin = connection.headers.get("origin")
    if origin is None:
        return
    ours = (connection.headers.get("host", "").lower(), urlsplit(public_url or "").netloc.lower())
    theirs = origin.lower().partition("://")[2]
    if not theirs or theirs not in ours:
        raise Forbidden(
            "This request seems to come from another site's page. If a proxy stands in front of "
            "Feltside, it must pass on the Host header with its port, or Feltside must be started "
            f"with --public-url. The page is at {origin[:100]}, and the Host is {ours[0][:100]}.",
            code="foreign_origin",
        )


def _policy(scope: Scope, public_url: str | None) -> bytes:
    """Safari 15 does not count a WebSocket as 'self', so a page's policy names ours."""
    if scope["path"].startswith("/api/"):
        return _POLICY.format(sockets="").encode()
    hosts = (Headers(scope=scope).get("host", ""), urlsplit(public_url or "").netloc)
    named = [host for host in dict.fromkeys(hosts) if _HOST.fullmatch(host)]
    return _POLICY.format(sockets="".join(f" ws://{host} wss://{host}" for host in named)).encode()


def with_security_headers(app: ASGIApp, public_url: str | None) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                policy = (b"content-security-policy", _policy(scope, public_url))
                message["headers"] = [*message["headers"], policy, *_HEADERS]
            await send(message)

        await app(scope, receive, send_with_headers)

    return guarded
