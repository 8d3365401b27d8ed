"""The ASGI application."""

from litestar import Litestar
from litestar.types import ASGIApp

from feltside.server.guard import with_security_headers
from feltside.server.pages import page_handler
from feltside.server.problems import answer_problem
from feltside.server.routes import all_routes
from feltside.server.services import Services
from feltside.server.socket import socket_handler


def create_app(services: Services) -> ASGIApp:
    routes = [route.bind(services) for route in all_routes()]
    app = Litestar(
        [*routes, socket_handler(services), page_handler()],
        lifespan=[lambda _app: services.running()],
        exception_handlers={Exception: answer_problem},
        # Litestar's own schema pages load from the internet. Ours is /api/openapi.json.
        openapi_config=None,
        logging_config=None,
    )
    return with_security_headers(app)
