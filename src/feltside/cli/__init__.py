"""The `feltside` command. Each subcommand's module is imported only when it is needed."""

import importlib
from typing import Any, Final

import click

from feltside.refusal import Refusal
from feltside.storage.drivers.driver import StoreError

# Each command's module, in the order that the help lists them.
_COMMANDS: Final = {
    "serve": "serve",
    "edge": "lab.edge",
    "odds": "lab.odds",
    "chart": "lab.chart",
    "simulate": "lab.simulate",
    "systems": "counting.systems",
    "indices": "counting.indices",
    "plan": "counting.plan",
    "compare": "counting.compare",
    "side-bet": "counting.side_bet",
    "verify": "verify",
    "backup": "data.backup",
    "restore": "data.restore",
    "recover": "data.recover",
    "owner-link": "data.owner_link",
}


class _Feltside(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module = importlib.import_module(f"{__name__}.{_COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, cmd_name.replace("-", "_"))
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (Refusal, StoreError) as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Feltside, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="feltside", prog_name="feltside")
def main() -> None:
    """A card room in your browser: blackjack with an exact coach, and home poker nights.

    With no command it runs `serve`, and takes its flags: try `feltside --lan`.
    """
