"""The default rules as anyone would first write them for Numba: the twin of plain.c."""

import numpy as np
from numpy.typing import NDArray

from feltside.blackjack.counting.indices import ILLUSTRIOUS_18, INSURANCE
from feltside.blackjack.counting.systems import RANK_NAMES
from feltside.blackjack.rules.house_rules import Rules
from feltside.lab.exact.chart import strategy_chart
from feltside.lab.jit import kernel

SIZE, CUT = 312, 234
HARD, SOFT, PAIR = 0, 22, 44
HIT, STAND, SPLIT, DOUBLE_OR_STAND = b"HSPd"


def chart_letters() -> str:
    """Ten letters, ace first, for each hard total, soft total and pair."""
    chart, rows = strategy_chart(Rules()), ["H" * 10] * 55
    for start, section in (
        (HARD + 5, chart.hard),
        (SOFT + 13, chart.soft),
        (PAIR + 1, chart.pairs),
    ):
        for index, row in enumerate(section):
            letters = ["d" if cell.code == "Ds" else cell.code[0] for cell in row.cells]
            rows[start + index] = "".join(letters[-1:] + letters[:-1])
    return "".join(rows)


def index_arguments() -> list[str]:
    """The Illustrious 18, as counting.c takes them."""
    letters = {"hit": "H", "stand": "S", "double": "D", "split": "P", "insure": "I", "decline": "N"}
    arguments: list[str] = []
    for row in ILLUSTRIOUS_18:
        kind, _, total = row.hand.partition(" ")
        hand = 0 if kind == INSURANCE else int(total) + (PAIR if kind == "pair" else HARD)
        cell = 10 * hand + RANK_NAMES.index(row.upcard)
        arguments += str(cell), str(row.index), letters[row.at_or_above] + letters[row.below]
    return arguments


@kernel
def _points(hard: int, ace: bool) -> int:
    return hard + 10 if ace and hard <= 11 else hard


@kernel
def plain_loop(rounds: int, chart: NDArray[np.uint8]) -> float:
    """The house edge in percent."""
    shoe = np.minimum(np.arange(SIZE) % 13 + 1, 10)
    totals, stakes = np.zeros(4, np.int64), np.zeros(4, np.int64)
    dealt, counter, won = 0, np.uint64(0), 0.0

    def draw() -> int:
        nonlocal dealt, counter
        counter += np.uint64(0x9E3779B97F4A7C15)
        bits = (counter ^ counter >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
        bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
        picked = dealt + (np.int64(bits >> np.uint64(32)) * (SIZE - dealt) >> 32)
        card: int = shoe[picked]
        shoe[picked], shoe[dealt] = shoe[dealt], card
        dealt += 1
        return card

    for _ in range(rounds):
        if dealt >= CUT:
            dealt = 0
        first, up, second, hole = draw(), draw(), draw(), draw()
        natural = _points(first + second, first == 1 or second == 1) == 21
        dealer, dealer_ace = up + hole, up == 1 or hole == 1
        if _points(dealer, dealer_ace) == 21:
            won -= not natural
            continue
        if natural:
            won += 1.5
            continue
        hand, hands, live = 0, 1, False
        while hand < hands:
            if hand:
                second = draw()
            most = 2 if first == 1 else 4
            while second == first and hands < most and chart[(PAIR + first) * 10 + up - 1] == SPLIT:
                hands += 1
                second = draw()
            hard, ace, cards, stake = first + second, first == 1 or second == 1, 2, 1
            while stake == 1 and hard < 21 and not (first == 1 and hands > 1):
                total = _points(hard, ace)
                play = chart[((SOFT if total > hard else HARD) + total) * 10 + up - 1]
                if play == STAND or (play == DOUBLE_OR_STAND and cards > 2):
                    break
                if play != HIT and cards == 2:
                    stake = 2
                card = draw()
                hard, ace, cards = hard + card, ace or card == 1, cards + 1
            totals[hand], stakes[hand], live = _points(hard, ace), stake, live or hard <= 21
            hand += 1
        while live and _points(dealer, dealer_ace) < 17:
            card = draw()
            dealer, dealer_ace = dealer + card, dealer_ace or card == 1
        to_beat = 0 if dealer > 21 else _points(dealer, dealer_ace)
        for hand in range(hands):
            if totals[hand] > 21 or totals[hand] < to_beat:
                won -= stakes[hand]
            elif totals[hand] > to_beat:
                won += stakes[hand]
    return -100 * won / rounds
