"""Charts computed with hhoppe/blackjack and checked with Eric Farmer's analyser."""

import pytest

from feltside.lab.exact.chart import basic_play, strategy_chart
from tests.lab.notation import house

#            2   3   4   5   6   7   8   9   10  A
SIX_DECKS = """
    hard 5   H   H   H   H   H   H   H   H   H   H
    hard 6   H   H   H   H   H   H   H   H   H   H
    hard 7   H   H   H   H   H   H   H   H   H   H
    hard 8   H   H   H   H   H   H   H   H   H   H
    hard 9   H   Dh  Dh  Dh  Dh  H   H   H   H   H
    hard 10  Dh  Dh  Dh  Dh  Dh  Dh  Dh  Dh  H   H
    hard 11  Dh  Dh  Dh  Dh  Dh  Dh  Dh  Dh  Dh  H
    hard 12  H   H   S   S   S   H   H   H   H   H
    hard 13  S   S   S   S   S   H   H   H   H   H
    hard 14  S   S   S   S   S   H   H   H   H   H
    hard 15  S   S   S   S   S   H   H   H   H   H
    hard 16  S   S   S   S   S   H   H   H   H   H
    hard 17  S   S   S   S   S   S   S   S   S   S
    hard 18  S   S   S   S   S   S   S   S   S   S
    hard 19  S   S   S   S   S   S   S   S   S   S
    hard 20  S   S   S   S   S   S   S   S   S   S
    hard 21  S   S   S   S   S   S   S   S   S   S
    soft 13  H   H   H   Dh  Dh  H   H   H   H   H
    soft 14  H   H   H   Dh  Dh  H   H   H   H   H
    soft 15  H   H   Dh  Dh  Dh  H   H   H   H   H
    soft 16  H   H   Dh  Dh  Dh  H   H   H   H   H
    soft 17  H   Dh  Dh  Dh  Dh  H   H   H   H   H
    soft 18  S   Ds  Ds  Ds  Ds  S   S   H   H   H
    soft 19  S   S   S   S   S   S   S   S   S   S
    soft 20  S   S   S   S   S   S   S   S   S   S
    soft 21  S   S   S   S   S   S   S   S   S   S
    pairs A  Ph  Ph  Ph  Ph  Ph  Ph  Ph  Ph  Ph  Ph
    pairs 2  Ph  Ph  Ph  Ph  Ph  Ph  H   H   H   H
    pairs 3  Ph  Ph  Ph  Ph  Ph  Ph  H   H   H   H
    pairs 4  H   H   H   Ph  Ph  H   H   H   H   H
    pairs 5  Dh  Dh  Dh  Dh  Dh  Dh  Dh  Dh  H   H
    pairs 6  Ph  Ph  Ps  Ps  Ps  H   H   H   H   H
    pairs 7  Ps  Ps  Ps  Ps  Ps  Ph  H   H   H   H
    pairs 8  Ps  Ps  Ps  Ps  Ps  Ph  Ph  Ph  Ph  Ph
    pairs 9  Ps  Ps  Ps  Ps  Ps  S   Ps  Ps  S   S
    pairs T  S   S   S   S   S   S   S   S   S   S
"""

DIFFERENCES = {
    "6D S17": "",
    "8D H17 LS": """
        hard 11  Dh  Dh  Dh  Dh  Dh  Dh  Dh  Dh  Dh  Dh
        hard 15  S   S   S   S   S   H   H   H   Rh  Rh
        hard 16  S   S   S   S   S   H   H   Rh  Rh  Rh
        hard 17  S   S   S   S   S   S   S   S   S   Rs
        soft 18  Ds  Ds  Ds  Ds  Ds  S   S   H   H   H
        soft 19  S   S   S   S   Ds  S   S   S   S   S
        pairs 8  Ps  Ps  Ps  Ps  Ps  Ph  Ph  Ph  Ph  Rph
    """,
    "2D H17": """
        hard 9   Dh  Dh  Dh  Dh  Dh  H   H   H   H   H
        hard 11  Dh  Dh  Dh  Dh  Dh  Dh  Dh  Dh  Dh  Dh
        soft 14  H   H   Dh  Dh  Dh  H   H   H   H   H
        soft 18  Ds  Ds  Ds  Ds  Ds  S   S   H   H   H
        soft 19  S   S   S   S   Ds  S   S   S   S   S
        pairs 6  Ph  Ps  Ps  Ps  Ps  Ph  H   H   H   H
        pairs 7  Ps  Ps  Ps  Ps  Ps  Ph  Ph  H   H   H
    """,
}


def read(text):
    lines = map(str.split, text.strip().splitlines())
    return {(section, hand): codes for section, hand, *codes in lines}


@pytest.mark.parametrize(("rules", "differences"), DIFFERENCES.items(), ids=DIFFERENCES)
def test_the_chart_is_the_published_one(rules, differences):
    chart = strategy_chart(house(rules))
    computed = {
        (section, row.hand): [cell.code for cell in row.cells]
        for section in ("hard", "soft", "pairs")
        for row in getattr(chart, section)
    }
    assert computed == read(SIX_DECKS) | read(differences)


@pytest.mark.parametrize(
    ("rules", "hand", "upcard", "offered", "play"),
    [
        ("6D", "A7", "4", "hit stand double", "double"),
        ("6D", "A25", "4", "hit stand", "stand"),
        ("6D", "A24", "4", "hit stand", "hit"),
        ("6D LS", "88", "T", "hit stand split surrender", "split"),
        ("6D LS", "88", "T", "hit stand surrender", "surrender"),
        ("6D ENHC", "88", "T", "hit stand double split", "hit"),
        ("6D ENHC", "56", "T", "hit stand double", "hit"),
        ("6D D10", "45", "5", "hit stand", "hit"),
        ("6D", "22", "8", "hit stand", "hit"),
    ],
)
def test_the_chart_falls_back_to_what_is_offered(rules, hand, upcard, offered, play):
    assert basic_play(house(rules), hand, upcard, offered.split()) == play
