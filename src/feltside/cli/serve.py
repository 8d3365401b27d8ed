"""`feltside serve`."""

import ipaddress
import logging
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, Final
from urllib.parse import urlsplit

import click
from click.core import ParameterSource

from feltside.cli.data.store_options import Function, chosen_driver, store_options
from feltside.cli.greeting import greet, open_browser
from feltside.club.hosting.founding import backfill
from feltside.server.config import DEFAULT_PORT, Config
from feltside.server.process import ports
from feltside.server.process.logs import start_logging
from feltside.server.remembered import Remembered, owner_link
from feltside.storage.backups.daily import backing_up_daily
from feltside.storage.drivers import disk
from feltside.storage.drivers.driver import Driver, InUse
from feltside.storage.drivers.sqlite import SqliteDriver
from feltside.storage.store import Store

log = logging.getLogger(__name__)

_SECONDS_FOR_A_BROWSER: Final = 5


def _setting(
    flag: str, help: str, envvar: Any = None, **details: Any
) -> Callable[[Function], Function]:
    envvar = envvar or f"FELTSIDE_{flag[2:].upper().replace('-', '_')}"
    return click.option(flag, help=help, envvar=envvar, show_envvar=True, **details)


def _read_public_url(
    _context: click.Context, _option: click.Parameter, url: str | None
) -> str | None:
    if not url:
        return None
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.netloc and not parts.path.strip("/"):
            return f"{parts.scheme}://{parts.netloc}"
    raise click.BadParameter("give a scheme and a host with no path, such as https://example.org")


def _read_proxies(_context: click.Context, _option: click.Parameter, text: str | None) -> list[str]:
    try:
        return [str(ipaddress.ip_network(one)) for one in (text or "").replace(",", " ").split()]
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def _open_running_server(address: tuple[str, int], owner_key: str, no_browser: bool) -> bool:
    if not ports.feltside_answers(*address):
        return False
    url = ports.local_url(*address)
    click.echo(f"Feltside is already open at {url}")
    source = click.get_current_context().get_parameter_source
    if source("lan") is ParameterSource.COMMANDLINE:
        click.echo("To let phones join it, choose Invite friends at a table.")
    if not no_browser:
        open_browser(owner_link(url, owner_key) if owner_key else url).join(_SECONDS_FOR_A_BROWSER)
    return True


def _open_store(driver: Driver, stack: ExitStack) -> Store:
    if not isinstance(driver, SqliteDriver):
        return stack.enter_context(closing(Store(driver, backfill)))
    reserve = disk.Reserve(driver.path)
    if disk.is_full(driver.path.parent):
        reserve.release()  # Even to start takes a little space, and then tables can be deleted.
    store = stack.enter_context(closing(Store(driver, backfill)))
    reserve.fill()
    if warning := disk.warning_about(driver.path.parent):
        log.warning(warning)
    stack.enter_context(backing_up_daily(driver))
    return store


@click.command()
@_setting(
    "--port",
    "The port; 0 takes any free one. Without this, Feltside moves if its usual one is taken.",
    envvar="PORT",
    type=click.IntRange(0, 65535),
    metavar="N",
    default=DEFAULT_PORT,
    show_default=True,
)
@_setting("--host", "The address to listen on. Default: this machine only.", metavar="ADDRESS")
@_setting("--lan", "Let phones on your network join, and print a QR code.", is_flag=True)
@store_options
@_setting("--no-browser", "Do not open a browser.", is_flag=True)
@_setting("--no-rate-limits", "Lift the limits per address and per member.", is_flag=True)
@_setting(
    "--public-url",
    "The address for invitations.",
    metavar="URL",
    envvar=["FELTSIDE_PUBLIC_URL", "RENDER_EXTERNAL_URL"],
    callback=_read_public_url,
)
@_setting(
    "--trusted-proxies",
    "Addresses or networks, with commas, whose X-Forwarded-For is believed.",
    metavar="LIST",
    callback=_read_proxies,
)
@_setting("--create-key", "Ask for this key before opening a room.", metavar="KEY")
@_setting(
    "--max-storage-mb",
    "Refuse to store more than this.",
    type=click.IntRange(1),
    metavar="N",
    default=Config.max_storage_mb,
    show_default=True,
)
@_setting(
    "--max-simulation-rounds",
    "The largest simulation that the lab may ask for; 0 allows none.",
    type=click.IntRange(0),
    metavar="N",
    default=Config.max_simulation_rounds,
    show_default=True,
)
@_setting(
    "--retention-days",
    "Delete rooms and blackjack records left unused this long. Default: keep them.",
    type=click.IntRange(1, 36_500),
    metavar="N",
)
@_setting("--log-json", "Log JSON lines, for a hosted server.", is_flag=True)
def serve(
    port: int,
    host: str | None,
    lan: bool,
    data: Path | None,
    database: str | None,
    no_browser: bool,
    no_rate_limits: bool,
    trusted_proxies: list[str],
    create_key: str | None,
    log_json: bool,
    **settings: Any,
) -> None:
    """Open the card room."""
    # The web stack takes half a second to import, which `--help` should not pay.
    from feltside.server.process.run import run
    from feltside.server.state import ServerState

    start_logging(log_json)
    driver = chosen_driver(data, database)
    before = Remembered(driver).settings
    lan_can_change = not (host or settings["public_url"])
    source = click.get_current_context().get_parameter_source
    if source("lan") is ParameterSource.DEFAULT:
        lan = before.lan and lan_can_change
    host = host or (ports.EVERY_INTERFACE if lan else ports.THIS_MACHINE)
    any_port = source("port") is ParameterSource.DEFAULT
    wanted = (before.port or port) if any_port else port

    with ExitStack() as stack:
        listener = stack.enter_context(
            (ports.listen_near if any_port else ports.listen)(host, wanted)
        )
        port = listener.getsockname()[1]
        moved = any_port and port != wanted
        try:
            store = _open_store(driver, stack)
        except InUse:
            listener.close()
            address = before.last_address or (host, wanted)
            if any_port and _open_running_server(address, before.owner_key, no_browser):
                return
            raise
        if (
            moved
            and not store.started_alone
            and _open_running_server((host, wanted), "", no_browser)
        ):
            return
        config = Config(
            port=port,
            lan=lan,
            lan_can_change=lan_can_change,
            rate_limits=not no_rate_limits,
            create_key=create_key or None,
            **settings,
        )
        server, url = ServerState(config, store), ports.local_url(host, port)
        server.remembered.update(last_address=(host, port), port=port if moved else before.port)

        def on_ready() -> None:
            if moved:
                log.warning("Port %d is taken, so Feltside has moved to %d.", wanted, port)
            if log_json:
                log.info("Started", extra={"url": url, "store": driver.name})
            else:
                greet(url, config, driver.name, opens_browser=not no_browser)
            if not no_browser:
                open_browser(owner_link(url, server.remembered.owner_key))

        run(server, listener, trusted_proxies, on_ready)
    log.info("Stopped")
