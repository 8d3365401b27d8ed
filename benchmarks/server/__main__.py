"""`python -m benchmarks.server [NAME ...]` prints the tables in docs/benchmarks/server.md."""

import tempfile
from pathlib import Path

import click

from benchmarks.server import age, club, cpu, load, phones, stall, start

BENCHMARKS = {
    "cpu": cpu.run,
    "load": load.run,
    "postgresql": load.run_on_postgresql,
    "phones": phones.run,
    "age": age.run,
    "club": club.run,
    "start": start.run,
    "stall": stall.run,
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(BENCHMARKS)))
def main(names: tuple[str, ...]) -> None:
    """Runs the named server benchmarks, or all of them. Data goes in TMPDIR: use a real disk."""
    for name in names or BENCHMARKS:
        print(f"\n## {name}\n", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            BENCHMARKS[name](Path(folder))


if __name__ == "__main__":
    main()
