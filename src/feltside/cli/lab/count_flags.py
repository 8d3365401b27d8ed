"""What the counting commands share: a system from flags, and index plays from a file or the lab."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final

import click

from feltside import library
from feltside.blackjack.counting.indices import MOST_ROWS, IndexRow
from feltside.blackjack.counting.systems import LARGEST_COUNT, TAGS, Count
from feltside.blackjack.rules.house_rules import Rules
from feltside.cli.flags import with_flags
from feltside.cli.lab.numbers import IntRange
from feltside.lab.counting.words import read_system
from feltside.refusal import Refusal, naming

A_COUNT: Final = IntRange(-LARGEST_COUNT, LARGEST_COUNT)

_OPTIONS: Final = (
    click.option(
        "--system",
        default="hi-lo",
        show_default=True,
        metavar="NAME|TAGS",
        help=f"{', '.join(TAGS)}; or ten tags, for A, 2 to 9 and the tens.",
    ),
    click.option(
        "--start",
        type=A_COUNT,
        help="An unbalanced system's count after a shuffle. Default: as KO's 4 - 4 x decks.",
    ),
    click.option(
        "--deck-estimate",
        type=click.Choice(["exact", "half", "whole"]),
        default="exact",
        show_default=True,
        help="How closely the decks left are judged.",
    ),
    click.option(
        "--rounding",
        type=click.Choice(["floor", "truncate"]),
        default="floor",
        show_default=True,
        help="Of the true count: down, or towards zero.",
    ),
    click.option("--ace-side-count", is_flag=True, help="For bets, where the ace has no tag."),
)


def with_count(command: Callable[..., None]) -> Callable[..., None]:
    """Add the flags for a counting system. The command receives `count`."""

    @functools.wraps(command)
    def run(**options: Any) -> None:
        options["system"] = read_system(options["system"])
        count = Count(**{name: options.pop(name) for name in Count.__struct_fields__})
        count.check()
        command(count=count, **options)

    return with_flags(run, _OPTIONS)


def with_indices(command: Callable[..., None]) -> Callable[..., None]:
    """The command receives `indices_file` and `top`, for `chosen_indices`."""
    from_file = click.option(
        "--indices",
        "indices_file",
        type=click.Path(dir_okay=False, path_type=Path),
        help="A file of index plays, as `feltside indices --csv` writes.",
    )
    top = click.option(
        "--top",
        type=IntRange(0, MOST_ROWS),
        metavar="N",
        help="The N most valuable index plays for this game, or the file's first N.",
    )
    return from_file(top(command))


def chosen_indices(
    count: Count, rules: Rules, indices_file: Path | None, top: int | None
) -> tuple[IndexRow, ...]:
    """None, unless a file or a number of them is asked for."""
    if indices_file is None:
        return library.indices(rules, count)[:top] if top else ()
    try:
        with naming(f"In {indices_file}"):
            return library.read_indices(indices_file)[:top]
    except OSError as error:
        raise Refusal(
            f"Cannot read {indices_file}: {error.strerror}.", code="unreadable_file"
        ) from None
