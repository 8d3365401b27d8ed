"""Figures from Eric Farmer's analyser 7.6; without a hole card, from a separate calculation."""

import pytest

from feltside.lab.exact.fresh_shoe import house_edge
from feltside.lab.exact.odds import odds
from feltside.lab.questions import OddsQuestion
from tests.lab.notation import house

EDGES = {
    "6D S17": 0.40287,
    "6D H17": 0.615389,
    "6D S17 LS RSA": 0.261401,
    "2D H17": 0.380445,
    "2D H17 LS": 0.314283,
    "8D H17 LS": 0.553002,
    "8D S17 LS": 0.354763,
    "8D H17 NDAS LS": 0.697208,
    "8D H17 LS SP2": 0.607615,
    "8D H17 LS RSA": 0.482827,
    "8D H17 ENHC": 0.755966,
    "8D H17 LS 6:5": 1.910986,
    "1D H17": 0.008735,
    "1D S17 LS": -0.203982,
    "1D H17 LS 6:5": 1.365498,
}

# The hand, then stand, hit, double and split, then the unseen cards if the shoe is not full.
HANDS = {
    "6D S17 LS": """
        6T  v T  -0.540954  -0.534676  -1.069351          -
        79  v T  -0.536809  -0.535392  -1.070784          -
        457 v T  -0.539167  -0.545943          -          -
        5T  v T  -0.540055  -0.503907  -1.007815          -
        2T  v 2  -0.295821  -0.251852  -0.503704          -
        2T  v 4  -0.211115  -0.210364  -0.420729          -
        3T  v 2  -0.295769  -0.307135  -0.614270          -
        56  v A  -0.661883   0.147596   0.129710          -
        46  v T  -0.542043   0.026796  -0.005603          -
        45  v 2  -0.289477   0.077895   0.070195          -
        A7  v 2   0.124001   0.063289   0.120980          -
        A7  v 9  -0.182640  -0.098469  -0.284825          -
        A2  v 5  -0.159409   0.137333   0.139852          -
        A24 v 3  -0.115160   0.024063          -          -
        88  v T  -0.536853  -0.535361  -1.070722  -0.474894
        88  v A  -0.663258  -0.513551  -1.027102  -0.364252
        AA  v 6  -0.145699   0.187974   0.190709   0.682366
        AA  v A  -0.666458  -0.022206  -0.620239   0.127144
        22  v 2  -0.292530  -0.114739  -0.585060  -0.077656
        44  v 5  -0.156310   0.083624   0.027678   0.111389
        99  v 7   0.399576  -0.587176  -1.174353   0.363848
        TT  v 6   0.702826  -0.852263  -1.704526   0.449060
        6T  v T  -0.589951  -0.648675  -1.297350          -   14 9 10 8 9 10 12 13 13 55
        2T  v 3  -0.152324  -0.232449  -0.464898          -   14 8 9 8 9 11 12 13 13 56
        TT  v 6   0.746424  -0.824893  -1.649786   0.982138   14 9 10 8 9 10 12 13 13 55
        88  v T  -0.580366  -0.649248  -1.298495  -0.574426   14 9 10 8 9 11 12 11 13 56
        22  v 6  -0.011372   0.128057  -0.022745   0.652838   14 7 10 8 9 10 12 13 13 57
    """,
    "8D H17 LS": """
        7T  v A  -0.514228  -0.579048  -1.158097          -
        5T  v A  -0.598606  -0.508878  -1.025780          -
        56  v A  -0.595987   0.107162   0.118807          -
        A8  v 6   0.452450   0.230918   0.461836          -
        88  v A  -0.595796  -0.539453  -1.078906  -0.516566
        33  v 7  -0.474314  -0.153324  -0.891195  -0.051624
    """,
    "2D H17": """
        45  v 2  -0.276760   0.082575   0.086204          -
        A3  v 4  -0.185697   0.086531   0.087059          -
        66  v 7  -0.483194  -0.237102  -0.549126  -0.229000
        77  v 8  -0.525781  -0.389533  -0.810925  -0.387069
    """,
    "1D H17 LS": """
        77  v T  -0.509739  -0.514818  -1.034724  -0.622462
        TT  v 9   0.743970  -0.842055  -1.684111  -0.255830
        88  v T  -0.518291  -0.511755  -1.023510  -0.446869
        AA  v T  -0.530674  -0.046842  -0.468319   0.194251
        236 v 9  -0.541969   0.167563          -          -
    """,
    "6D H17 NDAS SP2": """
        22  v 3  -0.245684  -0.080126  -0.491369  -0.094600
        88  v 6  -0.124862  -0.437540  -0.875080   0.207053
    """,
    "6D H17 RSA": """
        AA  v 6  -0.115159   0.189536   0.206312   0.807204
    """,
    "8D H17 ENHC": """
        56  v T  -0.577075   0.032111   0.009954          -
        88  v T  -0.573568  -0.572399  -1.144798  -0.617148
        AA  v A  -0.722480  -0.354395  -1.024545  -0.539428
    """,
    "6D H17": """
        3T  v 2  -0.405660  -0.232903  -0.507702          -   6 10 9 11 10 10 8 8 7 22
        56  v T  -0.520857   0.062802  -0.043774          -   6 11 10 11 9 9 8 8 7 22
        A7  v A  -0.309379  -0.125667  -0.537385          -   4 11 10 11 10 10 7 8 7 23
        99  v 4   0.074512  -0.553352  -1.106704  -0.010023   6 11 10 10 10 10 8 8 5 23
    """,
    "1D H17": """
        6T  v T  -0.578932  -0.542460  -1.084919          -   2 1 3 2 1 1 2 3 2 6
        88  v 9  -0.481380  -0.508625  -1.017251  -0.321519   2 1 3 2 1 2 2 1 1 8
        A7  v 6   0.249813   0.246675   0.493350          -   1 1 3 2 1 1 1 3 2 8
    """,
}


@pytest.mark.parametrize(("rules", "pct"), EDGES.items())
def test_house_edge(rules, pct):
    assert 100 * house_edge(house(rules)) == pytest.approx(pct, abs=2e-6)


@pytest.mark.parametrize(("rules", "pct"), [("8D SP2 5CC", -1.0391), ("8D SP2 6CC", 0.3366)])
def test_a_charlie_is_worth_what_a_separate_calculation_found(rules, pct):
    assert 100 * house_edge(house(rules)) == pytest.approx(pct, abs=1e-4)


@pytest.mark.parametrize(
    ("rules", "line"),
    [(rules, line) for rules, lines in HANDS.items() for line in lines.strip().splitlines()],
    ids=lambda text: " ".join(text.split()[:4]),
)
def test_every_play_of_a_hand(rules, line):
    hand, _, upcard, *figures = line.split()
    plays = zip(("stand", "hit", "double", "split"), figures, strict=False)
    expected = {play: float(value) for play, value in plays if value != "-"}
    if "LS" in rules and len(hand) == 2:
        expected["surrender"] = -0.5
    unseen = tuple(map(int, figures[4:])) or None

    answer = odds(OddsQuestion(tuple(hand), upcard, house(rules), unseen))

    assert answer.ev == pytest.approx(expected, abs=2e-6)
    assert answer.best == max(expected, key=expected.get)


@pytest.mark.parametrize(
    ("rule", "pct"),
    [
        *[("ES10", 0.24), ("ES", 0.63), ("HSA", 0.19), ("6CC", 0.16), ("7CC", 0.01), ("OBO", 0)],
        *[("2:1", 2.27), ("7:5", -0.45), ("1:1", -2.27)],
    ],
)
def test_a_rule_gains_what_the_wizard_of_odds_says(rule, pct):
    gain = house_edge(house("8D")) - house_edge(house(f"8D {rule}"))
    assert 100 * gain == pytest.approx(pct, abs=0.015)
