"""Columns of figures, in plain text that any terminal or pipe takes."""

from collections.abc import Iterable, Sequence

import click


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]], words: int = 1) -> None:
    """The first `words` columns keep to the left, and the others to the right."""
    lines = [headings, *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = (
            cell.ljust(width) if place < words else cell.rjust(width)
            for place, (cell, width) in enumerate(zip(line, widths, strict=True))
        )
        click.secho(plain("  ".join(cells).rstrip()), bold=line is headings)


def plain(text: str) -> str:
    """Windows' code pages have no minus sign."""
    return text.replace("−", "-")
