"""The flags that say where the data is."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click
import platformdirs
from click.core import ParameterSource

from feltside.storage.drivers.driver import Driver
from feltside.storage.drivers.locate import driver_for, folder_unless_games_are_in

Function = TypeVar("Function", bound=Callable[..., Any])


def store_options(command: Function) -> Function:
    data = click.option(
        "--data",
        type=click.Path(path_type=Path),
        metavar="DIR",
        envvar="FELTSIDE_DATA",
        show_envvar=True,
        help="The folder for saved games. Default: your user data folder.",
    )
    database = click.option(
        "--database",
        metavar="URL",
        envvar="DATABASE_URL",
        show_envvar=True,
        help="A postgresql:// URL, to use instead of the folder.",
    )
    return data(database(command))


def chosen_driver(data: Path | None, database: str | None) -> Driver:
    source = click.get_current_context().get_parameter_source
    if source("data") is ParameterSource.COMMANDLINE and database:
        if source("database") is ParameterSource.COMMANDLINE:
            raise click.UsageError("Give --data or --database, not both.")
        # A flag outranks a DATABASE_URL that may well be set for some other program.
        database = None
    if data and database and source("database") is ParameterSource.ENVIRONMENT:
        return folder_unless_games_are_in(database, data)
    return driver_for(database, data or platformdirs.user_data_path("feltside", appauthor=False))
