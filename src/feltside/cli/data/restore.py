"""`feltside restore`."""

from pathlib import Path

import click

from feltside.cli.data.store_options import chosen_driver, store_options
from feltside.club.hosting.founding import backfill
from feltside.storage.backups.backup import restore as restore_backup


@click.command(short_help="Load a backup into an empty store.")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@store_options
def restore(file: Path, data: Path | None, database: str | None) -> None:
    """Load a backup into an empty store of either kind, with no server running on it."""
    driver = chosen_driver(data, database)
    rooms = restore_backup(file, driver, backfill)
    click.echo(f"Restored {rooms} room{'s' * (rooms != 1)} to {driver.name}.")
