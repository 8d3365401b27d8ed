"""The ASGI application."""

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Receive, Scope, Send

from feltside.refusal import Refusal
from feltside.server.pages import pages
from feltside.server.problems import problem_response
from feltside.server.routes import all_routes
from feltside.server.routing import bind
from feltside.server.security import with_security_headers
from feltside.server.socket.receiver import serve_socket
from feltside.server.state import ServerState


def create_app(server: ServerState) -> ASGIApp:
    starlette = Starlette(
        routes=bind(all_routes(), server),
        lifespan=lambda _app: server.running(),
        exception_handlers=dict.fromkeys((Refusal, HTTPException, Exception), problem_response),
    )
    # Mounted at "/", the pages would also take the API's wrong methods, which should get a 405.
    starlette.router.default = pages()
    serve_http = with_security_headers(starlette, server.config.public_url)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            return await serve_socket(server, scope, receive, send)
        if scope["type"] == "http":
            # Starlette would answer a trailing slash with a redirect, which curl does not follow.
            scope["path"] = "/" + scope["path"].strip("/")
        return await serve_http(scope, receive, send)

    return app
