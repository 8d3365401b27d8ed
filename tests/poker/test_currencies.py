import pytest

from feltside.poker.night.currency import currency_of
from feltside.text import decode_file

RELEASED = (
    "USD EUR GBP AUD BRL CAD CHF CLP CNY CZK DKK HKD HUF ILS INR ISK JPY KRW MXN NOK NZD PHP PLN "
    "RON SEK SGD THB TRY TWD UAH VND ZAR"
)


def test_every_released_currency_keeps_its_smallest_unit():
    decimals = {code: currency_of(code).decimals for code in RELEASED.split()}
    assert [code for code in decimals if decimals[code] != 2] == ["CLP", "ISK", "JPY", "KRW", "VND"]


@pytest.mark.parametrize(
    ("code", "amount", "shown", "number"),
    [
        ("USD", 2000, "$20", "20.00"),
        ("EUR", -123_450, "−€1,234.50", "-1234.50"),
        ("CHF", 5, "CHF 0.05", "0.05"),
        ("JPY", 2000, "¥2,000", "2000"),
        ("KES", 0, "KES 0", "0.00"),
    ],
)
def test_money_is_written_one_way(code, amount, shown, number):
    assert (currency_of(code).show(amount), str(currency_of(code).decimal(amount))) == (
        shown,
        number,
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["€25/€50\n", "Blinds;Durée\n25/50;15\n", "25/50\n", "£1–£2\n"])
def test_a_file_reads_the_same_however_it_was_saved(text, encoding):
    assert decode_file(text.replace("\n", "\r\n").encode(encoding)) == text
