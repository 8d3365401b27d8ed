"""Numbers in a flag, as people type them: click's ranges, reading more ways to write one."""

import math
import re
from decimal import Decimal
from typing import Any, Final

import click

# 1.000 is left out, since it could be one or a thousand.
_WHOLE: Final = re.compile(r"(\d{1,3}(?:,\d{3}){1,5})|(\d{1,6}(?:\.\d\d?)?)([kmb]|e\d\d?)")
_POWERS: Final = {"k": "e3", "m": "e6", "b": "e9"}
_PER_CENT: Final = re.compile(r"(\d{1,6}(?:\.\d{1,6})?|\.\d{1,6}) ?%")


class IntRange(click.IntRange):
    """``2000000``, ``2,000,000``, ``2m`` and ``2e6`` are the same."""

    name = "whole number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if found := _WHOLE.fullmatch(str(value).strip().lower()):
            grouped, digits, power = found.groups()
            plain = grouped.replace(",", "") if grouped else digits + _POWERS.get(power, power)
            if (number := Decimal(plain)) == int(number):
                value = int(number)
        return super().convert(value, param, ctx)


class FloatRange(click.FloatRange):
    """With `whole`, the number that stands for 100%, it reads ``75%`` too."""

    name = "number"

    def __init__(self, least: float, most: float, whole: int | None = None) -> None:
        super().__init__(least, most)
        self._whole = whole

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if self._whole and (found := _PER_CENT.fullmatch(str(value).strip())):
            value = float(Decimal(found[1]) * self._whole / 100)
        if math.isnan(number := super().convert(value, param, ctx)):
            self.fail(f"{value!r} is not a valid number.", param, ctx)
        return number
