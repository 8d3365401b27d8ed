"""What the server says about itself."""

from functools import cache
from typing import Any

from feltside.game import Value
from feltside.refusal import Unavailable
from feltside.rooms.codec import encode
from feltside.server.openapi import openapi_document
from feltside.server.routes import all_routes
from feltside.server.routing import RequestContext, route
from feltside.server.slow_work.metering import in_turn
from feltside.server.slow_work.threads import on_a_thread


class Health(Value, frozen=True):
    status: str


@route("GET", "/healthz")
async def check_health(request: RequestContext) -> Health:
    """200 while the store can be read and the last heartbeat was written."""
    await request.server.store.version("")
    if not request.server.upkeep.healthy:
        raise Unavailable("The store cannot be written to.", code="storage_unavailable")
    return Health("ok")


@cache
def _schema() -> bytes:
    return encode(openapi_document(all_routes()))


@route("GET", "/api/openapi.json", answer=dict[str, Any])
async def get_schema(request: RequestContext) -> bytes:
    """This document."""
    async with in_turn(request):
        return await on_a_thread(_schema)
