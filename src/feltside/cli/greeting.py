"""What the owner sees when the server starts."""

import os
import sys
import threading
import webbrowser
from contextlib import suppress

import click
import segno

from feltside.server.config import Config
from feltside.server.process.lan import lan_addresses


def greet(url: str, config: Config, store_name: str, opens_browser: bool) -> None:
    click.echo(f"Feltside is open at {url}")
    click.echo(f"Games are saved in {store_name}. Press Ctrl+C to stop.")
    if not config.lan:
        if config.lan_can_change:
            # Only the owner's browser has the switch, and that is the one which is opened here.
            switch = "choose Invite friends at a table, or " if opens_browser else ""
            click.echo(f"To let phones join, {switch}start it with --lan.")
    elif addresses := lan_addresses():
        links = [f"http://{address}:{config.port}" for address in addresses]
        click.echo(f"\nOn the same Wi-Fi, open {' or '.join(links)}\n")
        with suppress(UnicodeEncodeError):  # A console without block characters gets the link.
            segno.make(links[0], micro=False).terminal(compact=True, border=2)
    else:
        click.echo("This machine has no network address, so phones cannot join yet.")
    sys.stdout.flush()


def open_browser(url: str) -> threading.Thread:
    """On a thread, since some browsers do not return until they are closed."""

    def open_it() -> None:
        # Without a display, Python would start a text browser over the server's own output.
        if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(os.environ):
            webbrowser.open(url)

    opening = threading.Thread(target=open_it, daemon=True)
    opening.start()
    return opening
