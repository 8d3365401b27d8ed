"""What many commands share: adding a list of flags, and answering in JSON."""

from collections.abc import Callable, Sequence
from typing import Any, Final

import click
import msgspec

json_flag: Final = click.option("--json", "as_json", is_flag=True, help="Print JSON for programs.")


def with_flags(
    command: Callable[..., None], flags: Sequence[Callable[[Any], Any]]
) -> Callable[..., None]:
    """The help lists them in this order."""
    for flag in reversed(flags):
        command = flag(command)
    return command


def print_json(answer: object) -> None:
    click.echo(msgspec.json.encode(answer).decode())
