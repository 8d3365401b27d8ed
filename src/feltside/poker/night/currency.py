"""The currencies a night can be settled in. Amounts count the smallest unit: cents, or yen."""

from decimal import Decimal
from functools import cache
from typing import Final

from babel import numbers
from babel.core import get_global

from feltside.game import Value
from feltside.money import show_money
from feltside.poker.amounts import Unit
from feltside.refusal import Refusal

_COMMONEST: Final = ("USD", "EUR", "GBP", "CAD", "AUD")
# Babel's data has since dropped these decimals, but the API was released with them.
_RELEASED_DECIMALS: Final = {"HUF": 2}


class Currency(Value, frozen=True):
    """A night stores its own, so that new data about a currency never reprices it."""

    code: str
    symbol: str
    decimals: int
    name: str

    @property
    def unit(self) -> Unit:
        return Unit(self.symbol, self.decimals)

    def decimal(self, amount: int) -> Decimal:
        """``-1234.50``, as a spreadsheet reads it."""
        return Decimal(amount).scaleb(-self.decimals)

    def show(self, amount: int, *, signed: bool = False) -> str:
        return show_money(amount, self.symbol, self.decimals, signed=signed)


def _currency(code: str) -> Currency:
    symbol = numbers.get_currency_symbol(code, "en")
    decimals = _RELEASED_DECIMALS.get(code, numbers.get_currency_precision(code))
    name = numbers.get_currency_name(code, locale="en")
    return Currency(code, f"{symbol} " if symbol.isalpha() else symbol, decimals, name)


@cache
def currencies() -> list[Currency]:
    """Those in use somewhere today, the commonest first."""
    in_use = {
        code
        for history in get_global("territory_currencies").values()
        for code, _began, ended, is_tender in history
        if is_tender and ended is None
    }
    found = map(_currency, [*_COMMONEST, *sorted(in_use - set(_COMMONEST))])
    return [each for each in found if each.decimals in (0, 2)]


def currency_of(code: str) -> Currency:
    for currency in currencies():
        if currency.code == code:
            return currency
    message = f"{code[:12]!r} is not a currency here. Give its code, such as USD or EUR."
    raise Refusal(message, code="no_such_currency")
