"""`feltside owner-link`."""

from pathlib import Path

import click

from feltside.cli.data.store_options import chosen_driver, store_options
from feltside.server import remembered
from feltside.server.process.ports import local_url
from feltside.storage.drivers.driver import StoreError


@click.command(short_help="Print the link that makes a browser the owner's.")
@store_options
def owner_link(data: Path | None, database: str | None) -> None:
    """Print the link that lets a browser switch phones on and download backups.

    The browser that `feltside` opens has it already. Keep it private. For a hosted server, put its
    public address before the #.
    """
    driver = chosen_driver(data, database)
    if driver.shared:
        raise StoreError("Only a SQLite store has an owner's link. Use `feltside backup` instead.")
    settings = remembered.Remembered(driver).settings
    if not (settings.owner_key and settings.last_address):
        raise StoreError(f"No server has left its key beside {driver.name}. Start one first.")
    click.echo(remembered.owner_link(local_url(*settings.last_address), settings.owner_key))
