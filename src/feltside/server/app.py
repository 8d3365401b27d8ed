"""The ASGI application."""

from litestar import Litestar
from litestar.enums import ScopeType
from litestar.types import ASGIApp, Receive, Scope, Send

from feltside.server.guard import with_security_headers
from feltside.server.pages import page_handler
from feltside.server.problems import answer_problem
from feltside.server.routes import all_routes
from feltside.server.services import Services
from feltside.server.socket import serve_socket


def create_app(services: Services) -> ASGIApp:
    routes = [route.bind(services) for route in all_routes()]
    litestar = Litestar(
        [*routes, page_handler()],
        lifespan=[lambda _app: services.running()],
        exception_handlers={Exception: answer_problem},
        # Litestar's own schema pages load from the internet. Ours is /api/openapi.json.
        openapi_config=None,
        logging_config=None,
    )
    serve_http = with_security_headers(litestar)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == ScopeType.WEBSOCKET:
            await serve_socket(services, scope, receive, send)
        else:
            await serve_http(scope, receive, send)

    return app
