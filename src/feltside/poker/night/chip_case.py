"""The real chips on the table: what they are worth, and what can be made of them."""

from collections.abc import Mapping
from functools import cache
from math import gcd
from typing import Annotated, Final

from msgspec import Meta

from feltside.game import Value
from feltside.poker.amounts import Chips, check_amount
from feltside.refusal import Refusal
from feltside.text import clean_name

MAX_COLOURS: Final = 8
MAX_COUNT: Final = 100_000
# About eight of a colour is what people can count at a glance, and enough to make change.
_LIKED_COUNTS: Final = sorted(range(21), key=lambda count: (abs(count - 8), -count))
_MOST_TRIES: Final = 3000


class ChipColour(Value, frozen=True):
    colour: Annotated[str, Meta(max_length=128)]
    value: Chips
    count: int


ChipCase = Annotated[tuple[ChipColour, ...], Meta(max_length=MAX_COLOURS)]


def check_case(case: ChipCase) -> None:
    for chip in case:
        if clean_name(chip.colour) != chip.colour:
            raise Refusal(f"The colour “{chip.colour}” has stray spaces.", code="stray_spaces")
        check_amount(f"The value of {chip.colour}", chip.value, 1, 10**9)
        check_amount(f"The number of {chip.colour} chips", chip.count, 1, MAX_COUNT)
    if len({chip.colour.casefold() for chip in case}) < len(case):
        raise Refusal("A colour is in the chip case twice.", code="colour_twice")


def worth(case: ChipCase, counts: Mapping[str, int]) -> Chips:
    """Of so many chips of each colour."""
    by_colour = {chip.colour: chip for chip in case}
    for colour, count in counts.items():
        if colour not in by_colour:
            raise Refusal(f"The chip case has no {colour[:32]!r} chips.", code="no_such_colour")
        check_amount(f"The count of {colour} chips", count, 0, by_colour[colour].count)
    return sum(by_colour[colour].value * count for colour, count in counts.items())


def make_stack(case: ChipCase, stack: Chips, entries: int) -> list[ChipColour] | None:
    """What to give each entry so that the case lasts for all of them, or None if it cannot."""
    chips = sorted(case, key=lambda chip: chip.value)
    share = [chip.count // entries for chip in chips]
    tries = 0

    @cache
    def counts_from(index: int, left: Chips) -> tuple[int, ...] | None:
        nonlocal tries
        tries += 1
        rest = list(zip(chips[index:], share[index:], strict=True))
        if not left:
            return (0,) * len(rest)
        most = sum(chip.value * count for chip, count in rest)
        if left > most or left % gcd(*(chip.value for chip, _ in rest)) or tries > _MOST_TRIES:
            return None
        value, available = chips[index].value, min(share[index], left // chips[index].value)
        # With few large chips, more of this colour than anyone would like must do.
        least = max(-(-(left - (most - value * share[index])) // value), 0)
        for count in (*_LIKED_COUNTS, *range(least, least + 20)):
            if least <= count <= available:
                larger = counts_from(index + 1, left - count * value)
                if larger is not None:
                    return (count, *larger)
        return None

    if (counts := counts_from(0, stack)) is None:
        return None
    return [ChipColour(c.colour, c.value, n) for c, n in zip(chips, counts, strict=True) if n]
