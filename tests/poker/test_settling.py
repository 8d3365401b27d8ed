import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from feltside.poker.night.payments import fewest_payments
from feltside.poker.records.settlement import settle
from feltside.sheets.ledger_file import ledger_csv
from tests.poker.kitchen import table


def one_big_winner(**settings):
    game = table(3000, 3000, 3000, buy_in_chips=3000, **settings)
    game.play("deal, raise 2000, call, call, check_around, check_around, check_around")
    return game.play("award 3")


def test_money_is_rounded_once_for_the_table_with_seat_order_breaking_ties():
    settlement = settle(one_big_winner(buy_in_price=1000).play("end_night").state)
    assert settlement.text == (
        "Poker night: results\n"
        "Cy +$13.33 (in $10, out $23.33)\n"
        "Ann −$6.66 (in $10, out $3.34)\n"
        "Bo −$6.67 (in $10, out $3.33)\n"
        "\n"
        "To settle up\n"
        "Ann pays Cy $6.66\n"
        "Bo pays Cy $6.67"
    )


def test_yen_have_no_decimals():
    payments = settle(one_big_winner(buy_in_price=2000, currency="JPY").state).payments
    assert [each.text for each in payments] == ["Ann pays Cy ¥1,333", "Bo pays Cy ¥1,333"]


def test_people_are_ids_not_names():
    game = table(100, 100, 100, buy_in_price=100, buy_in_chips=1).play("deal, void")
    game.do("edit_seat", seat=2, name="Ann")
    game.do("transfer_chips", seat=2, to=1, chips=15).do("transfer_chips", seat=2, to=3, chips=10)
    assert [each.text for each in settle(game.state).payments] == [
        "Ann (seat 2) pays Ann (seat 1) $15",
        "Ann (seat 2) pays Cy $10",
    ]


def count_payments(results):
    transfers, exact = fewest_payments(dict(enumerate(results)))
    left = list(results)
    for payer, payee, amount in transfers:
        assert results[payer] < 0 < min(amount, results[payee])
        left[payer] += amount
        left[payee] -= amount
    assert not any(left)
    return len(transfers), exact


def test_largest_first_would_take_four_where_three_do():
    assert count_payments([4, 3, -2, -2, -3]) == (3, True)


def test_sixteen_people_are_exact_and_more_still_settle():
    groups = [(7, -3, -4), (25, -11, -14), (90, -41, -49), (300, -130, -170), (5, 1000, -2, -1003)]
    sixteen = sorted(result for group in groups for result in group)
    assert count_payments(sixteen) == (11, True)
    payments, exact = count_payments([*sixteen, 9000, -4000, -5000])
    assert (payments <= 18, exact) == (True, False)


def fewest_by_trying_everything(results):
    first, *rest = [result for result in results if result] or [0]
    return min(
        (
            1 + fewest_by_trying_everything([*rest[:i], other + first, *rest[i + 1 :]])
            for i, other in enumerate(rest)
            if other * first < 0
        ),
        default=0,
    )


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.integers(-9, 9), max_size=7))
def test_no_way_of_paying_takes_fewer(results):
    results = [*results, -sum(results)]
    assert count_payments(results) == (fewest_by_trying_everything(results), True)


def rows_of(game, delimiter=","):
    data = ledger_csv(game.state)
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter))


def test_the_ledger_file_has_plain_numbers():
    game = one_big_winner(buy_in_price=150_000).do("edit_seat", seat=1, name='Zoë, "Z"')
    assert rows_of(game)[1:3] == [
        ["Cy", "3000", "7000", "1500.00", "3500.00", "2000.00", "USD"],
        ['Zoë, "Z"', "3000", "1000", "1500.00", "500.00", "-1000.00", "USD"],
    ]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "＝1+1", "007", "\u200b=1"])
def test_a_name_stays_text_in_a_spreadsheet(name):
    assert rows_of(table(100).do("edit_seat", seat=1, name=name))[1][0] == f"'{name}"


def test_a_name_stays_text_where_semicolons_separate_cells():
    game = table(100).do("edit_seat", seat=1, name="Al;=1+1;")
    assert rows_of(game, ";")[1][1] == "'=1+1"
