"""What keeps other sites out: the origin check, and the headers on every answer."""

from typing import Final
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from feltside.refusal import Forbidden
from feltside.server.limits import address_of

_POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data: blob:; connect-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS: Final = [
    (b"content-security-policy", _POLICY.encode()),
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


def with_security_headers(app: ASGIApp) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        await app(scope, receive, send_with_headers)

    return guarded
