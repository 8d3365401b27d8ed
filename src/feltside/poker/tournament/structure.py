"""Suggested blind structures.

A tournament is usually over once the chips in play come to about twenty big blinds, so the blinds
rise evenly from their start to that point, and a few levels beyond in case it is not.
"""

import math
from collections.abc import Sequence
from typing import Annotated, Final, Literal, NamedTuple

from msgspec import Meta

from feltside.game import Value
from feltside.poker.amounts import Chips, check_amount
from feltside.poker.tournament.prizes import usual_prize_percentages
from feltside.poker.tournament.settings import MAX_ENTRANTS, BlindLevel, LevelUnit
from feltside.refusal import Refusal

Pace = Literal["turbo", "regular", "deep"]

_BIG_BLINDS_AT_THE_END: Final = 20
_SPARE_LEVELS: Final = 3
_MINUTES_A_HAND: Final = 2
_BREAK: Final = BlindLevel(10, is_break=True)
_MINUTES_BETWEEN_BREAKS: Final = 60
_FIRST_LEVEL_WITH_ANTES: Final = 3
_ROUND_LENGTHS: Final = (*range(1, 9), 10, 12, 15, 18, *range(20, 361, 5))
_ROUND_SMALL_BLINDS: Final = (
    *(1, 2, 3, 4, 5, 10, 15, 20, 25, 30, 40, 50, 75),
    *(step * 10**power for power in range(9) for step in (100, 150, 200, 300, 400, 500, 600, 800)),
)


class _Shape(NamedTuple):
    big_blinds: int
    """In a starting stack."""
    growth: float
    minutes: int


PACES: Final[dict[Pace, _Shape]] = {
    "turbo": _Shape(50, 1.6, 10),
    "regular": _Shape(100, 1.5, 15),
    "deep": _Shape(200, 1.4, 20),
}


class StructureWish(Value, frozen=True):
    """Give `minutes` for the evening's length, or a `pace`. With neither, the pace is regular."""

    players: int = 6
    starting_stack: Chips = 10_000
    minutes: int | None = None
    pace: Pace | None = None
    level_unit: LevelUnit = "minutes"
    antes: Literal["none", "everyone", "big_blind"] = "none"
    breaks: bool = True
    chip_values: Annotated[tuple[Chips, ...], Meta(max_length=8)] = ()
    """Those of the real chips, so that every blind can be paid with the chips still in play."""


class SuggestedStructure(Value, frozen=True):
    levels: list[BlindLevel]
    level_unit: LevelUnit
    minutes: int
    """About how long the tournament should last, with its breaks."""
    prize_percentages: tuple[float, ...]


def _nearest(amount: float, above: Chips = 0) -> Chips:
    larger = (blind for blind in _ROUND_SMALL_BLINDS if blind > above)
    return min(larger, key=lambda blind: abs(math.log(blind / amount)))


def _small_blinds(first: Chips, last: Chips, count: int) -> list[Chips]:
    blinds = [first]
    for level in range(1, count):
        blinds.append(_nearest(first * (last / first) ** (level / (count - 1)), blinds[-1]))
    for _ in range(_SPARE_LEVELS):
        blinds.append(_nearest(blinds[-1] * 1.5, blinds[-1]))
    return blinds


def _rows(wish: StructureWish, blinds: list[Chips], minutes: int) -> list[BlindLevel]:
    length = minutes if wish.level_unit == "minutes" else max(minutes // _MINUTES_A_HAND, 1)
    between_breaks = math.ceil(_MINUTES_BETWEEN_BREAKS / minutes)
    rows = []
    for number, small in enumerate(blinds, 1):
        antes = wish.antes if number >= _FIRST_LEVEL_WITH_ANTES else "none"
        ante = _nearest(small / 4) if antes == "everyone" else 0
        rows.append(BlindLevel(length, small, 2 * small, ante, 2 * small * (antes == "big_blind")))
        # No break comes just before the expected end, or after it.
        if (
            wish.breaks
            and number % between_breaks == 0
            and number < len(blinds) - _SPARE_LEVELS - 1
        ):
            rows.append(_BREAK)
    return rows


def _payable(rows: list[BlindLevel], values: Sequence[Chips]) -> list[BlindLevel]:
    """Rounded to the smallest chip in play. At a break, chips leave that the blinds dwarf."""
    if not values:
        return rows
    in_play, found, last = sorted(set(values)), [], 0
    for row in rows:
        if row.is_break:
            while (
                len(in_play) > 1
                and 2 * in_play[1] <= last
                and not math.gcd(*in_play[1:]) % in_play[1]
            ):
                in_play.pop(0)
            found.append(row)
            continue
        chip = in_play[0]
        last = max(round(row.small_blind / chip), last // chip + 1) * chip
        ante = max(round(row.ante / chip), 1) * chip if row.ante else 0
        found.append(
            BlindLevel(row.length, last, 2 * last, ante, 2 * last * bool(row.big_blind_ante))
        )
    return found


def _structure(wish: StructureWish, blinds: list[Chips], minutes: int) -> SuggestedStructure:
    rows = _payable(_rows(wish, blinds, minutes), wish.chip_values)
    expected = (len(blinds) - _SPARE_LEVELS) * minutes + rows.count(_BREAK) * _BREAK.length
    return SuggestedStructure(
        rows, wish.level_unit, expected, usual_prize_percentages(wish.players)
    )


def suggest_structure(wish: StructureWish) -> SuggestedStructure:
    check_amount("The number of players", wish.players, 2, MAX_ENTRANTS)
    check_amount("The starting stack", wish.starting_stack, 50, 10**8)
    for value in wish.chip_values:
        check_amount("A chip’s value", value, 1, 10**9)
    if wish.minutes is not None:
        check_amount("The evening’s length in minutes", wish.minutes, 20, 720)
        if wish.pace:
            raise Refusal(
                "Choose either the evening’s length or a pace, not both.", code="length_and_pace"
            )
    evening = wish.minutes or 0
    pace = wish.pace or ("turbo" if 0 < evening < 100 else "deep" if evening > 270 else "regular")
    shape = PACES[pace]
    first = _nearest(
        max(wish.starting_stack / shape.big_blinds / 2, min(wish.chip_values, default=0))
    )
    last = _nearest(wish.players * wish.starting_stack / _BIG_BLINDS_AT_THE_END / 2, first)
    steps = sum(first <= blind <= last for blind in _ROUND_SMALL_BLINDS)
    count = min(round(math.log(last / first, shape.growth)) + 1, steps)
    if not evening:
        return _structure(wish, _small_blinds(first, last, max(count, 2)), shape.minutes)

    # A level more or fewer lets the evening be filled with levels of a round length.
    counts = [each for each in (count, count - 1, count + 1) if 2 <= each <= steps] or [2]
    ladders = [_small_blinds(first, last, each) for each in counts]
    options = [_structure(wish, blinds, length) for blinds in ladders for length in _ROUND_LENGTHS]
    return min(options, key=lambda option: abs(option.minutes - evening))
