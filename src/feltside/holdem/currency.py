"""The currencies a night can be settled in. Amounts count the smallest unit: cents, or yen."""

from typing import Final

from feltside.game import Value
from feltside.refusal import Refusal


class Currency(Value, frozen=True):
    code: str
    symbol: str
    decimals: int

    def number(self, amount: int, grouping: str = "") -> str:
        """``-1234.50``, as a spreadsheet reads it."""
        whole, part = divmod(abs(amount), 10**self.decimals)
        fraction = f".{part:0{self.decimals}}" if self.decimals else ""
        return f"{'-' if amount < 0 else ''}{whole:{grouping}}{fraction}"

    def show(self, amount: int, *, signed: bool = False) -> str:
        sign = "−" if amount < 0 else "+" if signed and amount else ""
        return f"{sign}{self.symbol}{self.number(abs(amount), ',')}"


_SYMBOLS: Final = {
    "USD": "$", "EUR": "€", "GBP": "£", "AUD": "A$", "BRL": "R$", "CAD": "C$", "CHF": "CHF ",
    "CLP": "CLP ", "CNY": "CN¥", "CZK": "Kč ", "DKK": "kr ", "HKD": "HK$", "HUF": "Ft ",
    "ILS": "₪", "INR": "₹", "ISK": "kr ", "JPY": "¥", "KRW": "₩", "MXN": "MX$", "NOK": "kr ",
    "NZD": "NZ$", "PHP": "₱", "PLN": "zł ", "RON": "lei ", "SEK": "kr ", "SGD": "S$", "THB": "฿",
    "TRY": "₺", "TWD": "NT$", "UAH": "₴", "VND": "₫", "ZAR": "R ",
}  # fmt: skip
_WITHOUT_DECIMALS: Final = frozenset({"CLP", "ISK", "JPY", "KRW", "VND"})

CURRENCIES: Final = {
    code: Currency(code, symbol, 0 if code in _WITHOUT_DECIMALS else 2)
    for code, symbol in _SYMBOLS.items()
}


def check_currency(code: str) -> None:
    if code not in CURRENCIES:
        raise Refusal(f"{code[:12]!r} is not a currency here. Choose from {', '.join(CURRENCIES)}.")
