"""Dollars in a flag, as people type them. A command receives cents."""

import re
from decimal import Decimal
from typing import Any, Final

import click

from feltside.blackjack.counting.strategy import LARGEST_BET
from feltside.blackjack.counting.systems import LARGEST_COUNT
from feltside.lab.counting.plans import MOST_OWN_BETS
from feltside.lab.counting.words import number_in
from feltside.money import MAX_AMOUNT, show_dollars

# 1.000 is left out, since it could be a dollar or a thousand.
_AMOUNT: Final = re.compile(r"\$?(\d{1,3}(?:,\d{3}){1,4}|\d{1,12})(\.\d\d?)?([km]?)")
_CENTS: Final = {"": 100, "k": 100_000, "m": 100_000_000}


def _cents(text: str, most: int) -> int:
    if not (found := _AMOUNT.fullmatch(text.lower().replace(" ", ""))):
        raise click.BadParameter(f"{text[:30]!r} is not an amount. Write 25, 7.50, 10,000 or 10k.")
    cents = int(Decimal(found[1].replace(",", "") + (found[2] or "")) * _CENTS[found[3]])
    if not 0 < cents <= most:
        raise click.BadParameter(f"It must be above 0, and at most {show_dollars(most)}.")
    return cents


class _Dollars(click.ParamType[int]):
    name = "dollars"

    def __init__(self, most: int) -> None:
        self._most = most

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        return _cents(str(value), self._most)


class _OwnBets(click.ParamType[dict[int, int]]):
    name = "count:dollars,..."

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> dict[int, int]:
        bets: dict[int, int] = {}
        # A comma or a space ends a bet only if another count follows: 4:1,000 is one bet.
        for step in re.split(r"[\s,;]+(?=[^\s,;:]+\s*:)", value.strip()):
            typed, colon, amount = step.partition(":")
            count = number_in(typed)
            if not colon or count is None or count % 1 or abs(count) > LARGEST_COUNT:
                self.fail(f"{step[:30]!r} is not a count and its bet. Write 1:10,2:25,4:100.")
            if count in bets:
                self.fail(f"There are two bets at a count of {count:g}.")
            bets[int(count)] = _cents(amount, LARGEST_BET)
        if len(bets) > MOST_OWN_BETS:
            self.fail(f"Give at most {MOST_OWN_BETS} bets.")
        return bets


BANKROLL: Final = _Dollars(MAX_AMOUNT)
BET: Final = _Dollars(LARGEST_BET)
OWN_BETS: Final = _OwnBets()
