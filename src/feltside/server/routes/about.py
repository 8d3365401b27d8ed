"""What the server says about itself."""

import asyncio
from functools import cache
from importlib.metadata import version
from typing import Any

from feltside.game import Value
from feltside.refusal import Unavailable
from feltside.rooms.codec import encode
from feltside.server.openapi import openapi_document
from feltside.server.route import Call, route
from feltside.server.routes import all_routes


class Health(Value, frozen=True):
    status: str


class About(Value, frozen=True):
    version: str
    needs_key: bool
    """Whether opening a room takes the operator's key."""


@route("GET", "/healthz")
async def check_health(call: Call) -> Health:
    """200 while the store can be read and the last heartbeat was written."""
    await call.services.store.version("")
    if not call.services.upkeep.healthy:
        raise Unavailable("The store cannot be written to.")
    return Health("ok")


@route("GET", "/api/about")
async def describe_server(call: Call) -> About:
    """The server's version, and what it asks of visitors."""
    return About(version("feltside"), needs_key=call.services.config.create_key is not None)


@cache
def _schema() -> bytes:
    return encode(openapi_document(all_routes()))


@route("GET", "/api/openapi.json", answer=dict[str, Any])
async def get_schema(call: Call) -> bytes:
    """This document."""
    return await asyncio.to_thread(_schema)
