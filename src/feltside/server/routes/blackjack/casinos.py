"""Blackjack's casinos and receipts."""

from feltside.blackjack.casino.casinos import CASINOS, Casino
from feltside.blackjack.shoe.receipt import Receipt, verify
from feltside.game import Value
from feltside.server.routing import RequestContext, route
from feltside.server.slow_work.metering import run_in_thread


class Confirmation(Value, frozen=True):
    text: str


@route("GET", "/api/casinos")
async def list_casinos(request: RequestContext) -> list[Casino]:
    """The casinos, the default first."""
    return list(CASINOS.values())


@route("POST", "/api/receipts/verify")
async def verify_receipt(request: RequestContext, body: Receipt) -> Confirmation:
    """What `feltside verify` would say. Someone who doubts this server should run that instead."""
    return Confirmation(await run_in_thread(request, lambda: verify(body)))
