"""What only the server's owner may do. The token is the key in the owner's link."""

import shutil
from datetime import date
from typing import Final

from starlette.background import BackgroundTask
from starlette.responses import FileResponse

from feltside.game import Value
from feltside.refusal import Refusal, Unavailable
from feltside.server.routing import RequestContext, route
from feltside.server.slow_work.metering import in_turn
from feltside.server.slow_work.threads import on_a_thread
from feltside.storage.backups.backup import back_up_to_scratch
from feltside.storage.drivers.driver import StoreError

_SQLITE: Final = "application/vnd.sqlite3"


class ServerSettings(Value, frozen=True):
    lan: bool
    """Whether phones on the network can join."""
    lan_can_change: bool
    """False if `--host` or `--public-url` has settled how the server is reached."""


class LanWish(Value, frozen=True):
    on: bool


@route("GET", "/api/owner", token=True)
async def get_server_settings(request: RequestContext) -> ServerSettings:
    """What the owner can change from the page."""
    request.require_owner()
    return ServerSettings(request.server.config.lan, request.server.config.lan_can_change)


@route("POST", "/api/owner/lan", token=True)
async def switch_lan(request: RequestContext, body: LanWish) -> ServerSettings:
    """Lets phones on the network join, or shuts them out, now and at later starts."""
    request.require_owner()
    if not request.server.config.lan_can_change:
        raise Refusal(
            "This server was started with --host or --public-url, which say how it is reached.",
            code="address_is_fixed",
        )
    await request.server.switch_lan(body.on)
    return ServerSettings(body.on, lan_can_change=True)


@route("GET", "/api/owner/backup", token=True, answer=bytes, media_type=_SQLITE)
async def download_backup(request: RequestContext) -> FileResponse:
    """Every room and profile as they are now, as a file for `feltside restore`."""
    request.require_owner()
    try:
        async with in_turn(request):
            file = await on_a_thread(lambda: back_up_to_scratch(request.server.store.driver))
    except StoreError as error:  # The owner may read what the log would say.
        raise Unavailable(str(error), code="storage_unavailable") from None
    return FileResponse(
        file,
        media_type=_SQLITE,
        filename=f"feltside-{date.today()}.sqlite3",
        background=BackgroundTask(shutil.rmtree, file.parent, ignore_errors=True),
    )
