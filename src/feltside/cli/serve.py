"""`feltside serve`."""

import ipaddress
import logging
import os
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click
import segno

from feltside.cli.store_options import Function, chosen_driver, store_options
from feltside.rooms.backfill import backfill
from feltside.server.config import DEFAULT_PORT, Config
from feltside.server.process.lan import lan_addresses
from feltside.server.process.logs import start_logging
from feltside.storage.store import Store

log = logging.getLogger(__name__)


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


def _greet(url: str, port: int, lan: bool, store_name: str) -> None:
    click.echo(f"Feltside is open at {url}")
    click.echo(f"Games are saved in {store_name}. Press Ctrl+C to stop.")
    if not lan:
        click.echo("To let phones join, start it with --lan.")
    elif addresses := lan_addresses():
        links = [f"http://{address}:{port}" for address in addresses]
        click.echo(f"\nOn the same Wi-Fi, open {' or '.join(links)}\n")
        with suppress(UnicodeEncodeError):  # A console without block characters gets the link.
            segno.make(links[0], micro=False).terminal(compact=True, border=2)
    else:
        click.echo("This machine has no network address, so phones cannot join yet.")
    sys.stdout.flush()


def _open_browser(url: str) -> None:
    # Without a display, Python would start a text browser over the server's own output.
    if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(os.environ):
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


@click.command()
@_setting(
    "--port",
    "The port; 0 takes any free one.",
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
    "Delete rooms and profiles left unused this long. Default: keep them.",
    type=click.IntRange(1, 36_500),
    metavar="N",
)
@_setting("--log-json", "Log JSON lines, for a hosted server.", is_flag=True)
def serve(
    port: int,
    host: str | None,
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
    from feltside.server.process.run import listen, run
    from feltside.server.state import ServerState

    start_logging(log_json)
    host = host or ("0.0.0.0" if settings["lan"] else "127.0.0.1")
    driver = chosen_driver(data, database)
    with listen(host, port) as listener, closing(Store(driver, backfill)) as store:
        port = listener.getsockname()[1]
        config = Config(
            port=port, rate_limits=not no_rate_limits, create_key=create_key or None, **settings
        )
        shown = "127.0.0.1" if host == "0.0.0.0" else "::1" if host == "::" else host
        url = f"http://[{shown}]:{port}" if ":" in shown else f"http://{shown}:{port}"

        def on_ready() -> None:
            if log_json:
                log.info("Started", extra={"url": url, "store": driver.name})
            else:
                _greet(url, port, config.lan, driver.name)
            if not no_browser:
                _open_browser(url)

        run(ServerState(config, store), listener, trusted_proxies, on_ready)
    log.info("Stopped")
