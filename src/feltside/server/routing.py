"""How a route is declared. One typed function gives its decoding, its answer and its schema."""

import asyncio
import hmac
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Final, Literal, get_type_hints

from msgspec import Meta
from starlette import routing
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from feltside.decoding import convert, parse_json
from feltside.refusal import Forbidden, NotFound, Refusal, Unauthorized
from feltside.rooms import keys
from feltside.rooms.codec import encode
from feltside.rooms.room import Member
from feltside.rooms.running.live import LiveRoom
from feltside.server.limits import LARGE_MESSAGE_BYTES, MAX_MESSAGE_BYTES, MAX_QUERY_BYTES
from feltside.server.problems import problem_response
from feltside.server.security import check_origin, client_address
from feltside.server.state import ServerState
from feltside.sheets.files.sheet import in_units

Method = Literal["GET", "POST", "DELETE"]
Handler = Callable[..., Awaitable[Any]]

JSON: Final = "application/json"
SHORTEST_PROFILE_TOKEN: Final = 22
_BODY_SECONDS: Final = 20

ProfileToken = Annotated[str, Meta(min_length=SHORTEST_PROFILE_TOKEN, max_length=128)]


class TooLarge(Refusal):
    status = 413


class RequestContext:
    """One request, and who is making it."""

    def __init__(self, http: Request, server: ServerState, route: "Route") -> None:
        self.http = http
        self.server = server
        self.address = client_address(http)
        self.lane = f"{self.address} {route.method} {route.path}"
        """Requests are counted, and wait their turn, with those of the same address and route."""

    @property
    def room_code(self) -> str:
        return str(self.http.path_params["code"])

    def _token(self) -> str:
        scheme, _, token = self.http.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not token.strip():
            raise Unauthorized(
                "Send your token as `Authorization: Bearer TOKEN`.", code="token_needed"
            )
        return token.strip()

    def token_digest(self) -> str:
        return keys.digest(self._token())

    def derived_token(self, purpose: str) -> str:
        """Another token, which follows from the one that was sent."""
        return keys.derived_token(self._token(), purpose)

    async def profile(self) -> str:
        """The stored name of the profile whose token was sent."""
        if len(token := self._token()) < SHORTEST_PROFILE_TOKEN:
            raise Unauthorized("That is too short to be a profile's token.", code="token_too_short")
        return await self.server.store.people.profile_opened_by(keys.digest(token))

    async def profile_of(self, token: str | None) -> str | None:
        """The same for a token in the body, if there is one."""
        return token and await self.server.store.people.profile_opened_by(keys.digest(token))

    def require_owner(self) -> None:
        """By the key alone: a proxy's requests come from this machine too."""
        if not hmac.compare_digest(
            self.token_digest(), keys.digest(self.server.remembered.owner_key)
        ):
            raise Forbidden(
                "Only this server's owner can do that. `feltside owner-link` prints their link.",
                code="owner_only",
            )

    async def room(self) -> LiveRoom:
        """The room named in the path, for someone who is not yet a member."""
        return await self.server.find_room(self.address, self.room_code, None)

    async def member(self) -> tuple[LiveRoom, Member]:
        """The room named in the path, and the member whose token was sent."""
        digest = self.token_digest()
        live = await self.server.find_room(self.address, self.room_code, digest)
        return live, live.member(digest)

    async def body(self, most: int = MAX_MESSAGE_BYTES) -> bytes:
        body = bytearray()
        try:
            async with asyncio.timeout(_BODY_SECONDS):
                async for chunk in self.http.stream():
                    body += chunk
                    if len(body) > most:
                        size = f"{most // 1024} KB" if most == MAX_MESSAGE_BYTES else in_units(most)
                        raise TooLarge(f"A request can be at most {size}.", code="too_large")
        except (TimeoutError, ClientDisconnect):
            raise Refusal(
                f"The request did not arrive whole in {_BODY_SECONDS} s.", code="incomplete_request"
            ) from None
        if len(body) > LARGE_MESSAGE_BYTES:
            await self.server.limits.wait_with_large_message()
        return bytes(body)

    async def json(self) -> Any:
        return parse_json(await self.body())

    async def argument(self, name: str, wanted: Any) -> Any:
        """What a handler's parameter of this name and type is given."""
        if name == "body":
            return await self.body() if wanted is bytes else convert(await self.json(), wanted)
        if name == "query":
            if len(self.http.scope["query_string"]) > MAX_QUERY_BYTES:
                raise TooLarge(
                    f"A query can be at most {MAX_QUERY_BYTES // 1024} KB.", code="too_large"
                )
            # Of a repeated key, the first counts.
            given = dict(reversed(self.http.query_params.multi_items()))
            return convert(given, wanted, strict=False)
        try:
            return convert(self.http.path_params[name], wanted, strict=False)
        except Refusal:
            raise NotFound(f"There is no such `{name}`.", code="not_found") from None


@dataclass(frozen=True)
class Route:
    method: Method
    path: str
    handler: Handler
    token: bool
    takes: dict[str, Any]
    """The types of the handler's `body`, `query` and path parameters."""
    body: Any
    answers: dict[int, Any]
    """Each status of success and its type, the usual one first."""
    media_type: str

    async def respond(self, request: RequestContext) -> Response:
        request.server.limits.requests.spend(request.lane)
        check_origin(request.http, request.server.config.public_url)
        arguments = {
            name: await request.argument(name, type_) for name, type_ in self.takes.items()
        }
        answer = await self.handler(request, **arguments)
        if not isinstance(answer, Response):
            content = answer if answer is None or isinstance(answer, bytes) else encode(answer)
            answer = Response(content, next(iter(self.answers)), media_type=self.media_type)
        answer.headers["Cache-Control"] = "no-store"
        return answer


def route(
    method: Method,
    path: str,
    *,
    token: bool = False,
    body: Any = None,
    answer: Any = None,
    media_type: str = JSON,
    status: int = 200,
    may_be_empty: bool = False,
) -> Callable[[Handler], Route]:
    """Declares ``async def name(request, body: Type, query: Type) -> Answer``, both optional.

    Any other parameter is read from the path. A `bytes` body is passed as it came. The answer is
    encoded as JSON, unless it is `bytes` or a Starlette response; then, as for a handler that reads
    its own body, `answer` and `body` here give the types for the schema. `token` says that the
    handler asks for one, and `may_be_empty` that it may answer 204 instead.
    """

    def declare(handler: Handler) -> Route:
        takes = get_type_hints(handler, include_extras=True)
        returns, _ = takes.pop("return"), takes.pop("request")
        if body and "body" in takes:
            takes["body"] = body
        answers = {status: answer or returns} | ({204: None} if may_be_empty else {})
        return Route(
            method, path, handler, token, takes, body or takes.get("body"), answers, media_type
        )

    return declare


def bind(routes: Sequence[Route], server: ServerState) -> list[routing.Route]:
    """One Starlette route a path, so that a 405 lists all the methods that the path takes."""

    def bound(path: str) -> routing.Route:
        methods: dict[str, Route] = {each.method: each for each in routes if each.path == path}

        async def endpoint(http: Request) -> Response:
            try:
                chosen = methods["GET" if http.method == "HEAD" else http.method]
                return await chosen.respond(RequestContext(http, server, chosen))
            except Exception as error:  # Starlette would also drop the connection.
                return await problem_response(http, error)

        return routing.Route(path, endpoint, methods=list(methods))

    return [bound(path) for path in dict.fromkeys(each.path for each in routes)]
