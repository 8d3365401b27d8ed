"""`feltside backup`."""

from pathlib import Path

import click

from feltside.cli.data.store_options import chosen_driver, store_options
from feltside.storage.backups.backup import back_up


@click.command(short_help="Copy every room, club and record to a file.")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@store_options
def backup(file: Path, data: Path | None, database: str | None) -> None:
    """Copy every room, club and record to a new FILE, even while the server runs.

    The file holds the order of shoes still in play, so keep it private.
    """
    rooms = back_up(chosen_driver(data, database), file)
    click.echo(f"Backed up {rooms} room{'s' * (rooms != 1)} to {file}.")
