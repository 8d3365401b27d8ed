"""How a route is declared. One typed function gives its decoding, its answer and its schema."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Final, Literal, get_type_hints

from litestar import Request, Response
from litestar.exceptions import InternalServerException
from litestar.handlers import HTTPRouteHandler

from feltside.decoding import convert, parse_json
from feltside.refusal import Refusal, Unauthorized
from feltside.rooms import keys
from feltside.rooms.codec import encode
from feltside.rooms.live import LiveRoom
from feltside.rooms.room import Member
from feltside.server.guard import check_origin, client_address
from feltside.server.limits import MAX_MESSAGE_BYTES
from feltside.server.services import Services

Method = Literal["GET", "POST", "DELETE"]
Handler = Callable[..., Awaitable[Any]]

JSON: Final = "application/json"
SHORTEST_PROFILE_TOKEN: Final = 22
_BODY_SECONDS: Final = 20


class TooLarge(Refusal):
    status = 413


class RequestContext:
    """One request, and who is making it."""

    def __init__(self, request: Request[Any, Any, Any], services: Services) -> None:
        self.request = request
        self.services = services
        self.address = client_address(request)

    def _token(self) -> str:
        scheme, _, token = self.request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not token.strip():
            raise Unauthorized("Send your token as `Authorization: Bearer TOKEN`.")
        return token.strip()

    def profile(self) -> str:
        """The stored name of the profile whose token was sent."""
        if len(token := self._token()) < SHORTEST_PROFILE_TOKEN:
            raise Unauthorized("That is too short to be a profile's token.")
        return keys.digest(token)

    async def room(self) -> LiveRoom:
        """The room named in the path, for someone who is not yet a member."""
        return await self.services.find_room(self.address, self.request.path_params["code"], None)

    async def member(self) -> tuple[LiveRoom, Member]:
        """The room named in the path, and the member whose token was sent."""
        digest = keys.digest(self._token())
        live = await self.services.find_room(self.address, self.request.path_params["code"], digest)
        return live, live.member(digest)

    async def bytes(self) -> bytes:
        body = bytearray()
        try:
            async with asyncio.timeout(_BODY_SECONDS):
                async for chunk in self.request.stream():
                    body += chunk
                    if len(body) > MAX_MESSAGE_BYTES:
                        raise TooLarge(f"A request can be at most {MAX_MESSAGE_BYTES // 1024} KB.")
        except (TimeoutError, InternalServerException):  # The second is a client that hung up.
            raise Refusal(f"The request did not arrive whole in {_BODY_SECONDS} s.") from None
        return bytes(body)

    async def json(self) -> Any:
        return parse_json(await self.bytes())


@dataclass(frozen=True)
class Route:
    method: Method
    path: str
    handler: Handler
    token: bool
    body: Any
    query: Any
    answer: Any
    media_type: str
    status: int

    def bind(self, services: Services) -> HTTPRouteHandler:
        wanted = inspect.signature(self.handler).parameters

        async def handle(request: Request[Any, Any, Any]) -> Response[Any]:
            call, arguments = RequestContext(request, services), {}
            services.limits.requests.spend(call.address)
            check_origin(request, services.config.public_url)
            if "body" in wanted:
                raw = self.body is bytes
                arguments["body"] = (
                    await call.bytes() if raw else convert(await call.json(), self.body)
                )
            if "query" in wanted:
                given = {key: request.query_params[key] for key in request.query_params}
                arguments["query"] = convert(given, self.query, strict=False)
            return self._respond(await self.handler(call, **arguments))

        path = self.path.replace("}", ":str}")
        bound = HTTPRouteHandler(
            path, http_method=self.method, status_code=200, request_max_body_size=None
        )
        return bound(handle)

    def _respond(self, answer: Any) -> Response[Any]:
        if isinstance(answer, Response):
            return answer
        content = answer if isinstance(answer, bytes) else encode(answer)
        return Response(
            b"" if self.status == 204 else content,
            status_code=self.status,
            media_type=self.media_type,
            headers={"Cache-Control": "no-store"},
        )


def route(
    method: Method,
    path: str,
    *,
    token: bool = False,
    body: Any = None,
    answer: Any = None,
    media_type: str = JSON,
    status: int = 200,
) -> Callable[[Handler], Route]:
    """Declares ``async def name(call, body: Type, query: Type) -> Answer``, both optional.

    A `bytes` body is passed as it came. The answer is encoded as JSON, unless it is `bytes` or a
    Litestar response; then, as for a handler that reads its own body, `answer` and `body` here
    give the types for the schema. `token` says that the handler asks for one.
    """

    def declare(handler: Handler) -> Route:
        hints = get_type_hints(handler, include_extras=True)
        return Route(
            method,
            path,
            handler,
            token,
            body or hints.get("body"),
            hints.get("query"),
            answer or hints["return"],
            media_type,
            status,
        )

    return declare
