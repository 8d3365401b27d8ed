"""The links and QR codes that bring a phone to this server."""

import ipaddress
from functools import lru_cache
from typing import Literal
from urllib.parse import urlsplit

import segno

from feltside.game import Value
from feltside.refusal import Refusal
from feltside.server.process.lan import lan_addresses
from feltside.server.routing import RequestContext
from feltside.server.slow_work.metering import run_for_play

Reach = Literal["this_machine", "lan", "public"]


class InvitationLink(Value, frozen=True):
    url: str
    qr: str
    """An SVG image, as a data URL."""


class Invitation(Value, frozen=True):
    reach: Reach
    links: list[InvitationLink]
    """The likeliest to work first."""


@lru_cache(maxsize=256)
def _link(url: str) -> InvitationLink:
    return InvitationLink(url, segno.make(url, micro=False).svg_data_uri(light="#fff", border=3))


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _addresses(request: RequestContext) -> tuple[Reach, list[str]]:
    config = request.server.config
    if config.public_url:
        return "public", [config.public_url]
    asked = f"{request.http.scope['scheme']}://{request.http.headers.get('host', '')[:260]}"
    if config.lan and (found := [f"http://{ip}:{config.port}" for ip in lan_addresses()]):
        return "lan", sorted(found, key=lambda base: base != asked)
    try:
        local = _is_loopback(urlsplit(asked).hostname or "localhost")
    except ValueError:
        raise Refusal("The request's Host header is not an address.", code="bad_host") from None
    return "this_machine" if local else "public", [asked]


async def invitation_to(request: RequestContext, path: str) -> Invitation:
    def invite() -> Invitation:
        reach, bases = _addresses(request)
        return Invitation(reach, [_link(base + path) for base in bases])

    return await run_for_play(request, invite)
