"""Basic strategy: for each total, the best play over the hands that make it."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import Final

import numpy as np

from feltside.blackjack.rules.hand import is_pair, total_of, value_of
from feltside.blackjack.rules.house_rules import Play, Rules
from feltside.lab.composition import VALUE_RANKS
from feltside.lab.exact.fresh_shoe import PAIRS, Column, solve_column
from feltside.lab.exact.hands import BUST, HANDS, Flags, Floats, Hands, Ints
from feltside.lab.jit import kernel
from feltside.lab.questions import CharlieRows, ChartCell, ChartRow, StrategyChart
from feltside.lab.wording import name_rules

_UPCARDS: Final = (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)
_HARD: Final = range(5, 22)
_SOFT: Final = range(13, 22)
_LETTERS: Final = {"stand": "s", "hit": "h", "double": "d", "split": "p", "surrender": "r"}
_ALWAYS: Final[tuple[Play, ...]] = ("stand", "hit")


@lru_cache(maxsize=256)
def strategy_chart(rules: Rules) -> StrategyChart:
    rules.check()
    solved = [solve_column(rules, upcard) for upcard in _UPCARDS]
    # Two cards from a Charlie, the number of cards begins to change the play.
    near = range(rules.charlie - 2, rules.charlie) if rules.charlie else range(22, 22)
    columns = [_chart_column(column, HANDS.size < near.start) for column in solved]
    names = [*map(str, _HARD), *map(str, _SOFT), *VALUE_RANKS]
    rows = tuple(ChartRow(name, tuple(cells)) for name, *cells in zip(names, *columns, strict=True))
    return StrategyChart(
        rules=rules,
        title=name_rules(rules),
        upcards=tuple(str(upcard + 1) if upcard else "A" for upcard in _UPCARDS),
        hard=rows[: len(_HARD)],
        soft=rows[len(_HARD) : -10],
        pairs=rows[-10:],
        charlie=tuple(_charlie_rows(cards, solved, rows) for cards in near),
    )


def _charlie_rows(cards: int, solved: Sequence[Column], usual: Sequence[ChartRow]) -> CharlieRows:
    def changed(soft: bool, rows: Sequence[ChartRow]) -> Iterator[ChartRow]:
        for row in rows:
            alike = (HANDS.points == int(row.hand)) & (HANDS.soft == soft) & (HANDS.size == cards)
            before = [cell.plays[-1] for cell in row.cells]
            after = [
                _hit_or_stand(column, np.flatnonzero(alike), reached, play)
                for column, reached, play in zip(solved, chances, before, strict=True)
            ]
            if after != before:
                cells = (ChartCell(_LETTERS[play].upper(), (play,)) for play in after)
                yield ChartRow(row.hand, tuple(cells))

    chances = [reached_hands(column) for column in solved]
    hard, soft = usual[: len(_HARD)], usual[len(_HARD) : -10]
    return CharlieRows(cards, tuple(changed(False, hard)), tuple(changed(True, soft)))


def total_plays(chart: StrategyChart, points: int, soft: bool, upcard: int) -> tuple[Play, ...]:
    """`upcard` is a value, from 1 for an ace."""
    rows, totals = (chart.soft, _SOFT) if soft else (chart.hard, _HARD)
    return rows[points - totals.start].cells[upcard - 2].plays


def pair_plays(chart: StrategyChart, card: int, upcard: int) -> tuple[Play, ...]:
    return chart.pairs[card - 1].cells[upcard - 2].plays


def basic_plays(chart: StrategyChart, cards: Sequence[str], upcard: str) -> tuple[Play, ...]:
    """The chart's cell for a hand: its plays, best first."""
    if is_pair(cards):
        return pair_plays(chart, value_of(cards[0]), value_of(upcard))
    points, soft = total_of(cards)
    for near in chart.charlie:
        for row in near.soft if soft else near.hard:
            if near.cards == len(cards) and int(row.hand) == points:
                return row.cells[value_of(upcard) - 2].plays
    return total_plays(chart, points, soft, value_of(upcard))


def basic_play(rules: Rules, cards: Sequence[str], upcard: str, offered: Collection[str]) -> Play:
    """What the chart says, among the plays on offer."""
    plays = basic_plays(strategy_chart(rules), cards, upcard)
    return next((play for play in plays if play in offered), "stand")


def reached_hands(column: Column) -> Floats:
    """The chance of holding each hand at some point in a round that is played best."""
    best = np.max(list(column.values.values()), axis=0)
    # A pair that is split never counts towards its total.
    dealt = np.where(column.values["split"] == best, 0.0, column.dealt)
    return _reach(HANDS, column.shoe, dealt, column.values["hit"] == best)


def _chart_column(column: Column, covered: Flags) -> list[ChartCell]:
    reached = reached_hands(column) * covered
    cells = []
    for soft, totals in ((False, _HARD), (True, _SOFT)):
        for points in totals:
            hands = np.flatnonzero((HANDS.points == points) & (HANDS.soft == soft) & (reached > 0))
            first = hands[HANDS.size[hands] == 2]
            fallback = _hit_or_stand(column, hands, reached, "stand")
            cells.append(_cell(column, first, fallback, ("double", "surrender")))
    for pair in PAIRS:
        fallback = max(_ALWAYS, key=lambda play: column.values[play][pair])
        cells.append(_cell(column, np.array([pair]), fallback, ("double", "split", "surrender")))
    return cells


def _hit_or_stand(column: Column, hands: Ints, reached: Floats, otherwise: Play) -> Play:
    """`otherwise` is for hands that are never held."""
    if not len(hands := hands[reached[hands] > 0]):
        return otherwise
    return max(_ALWAYS, key=lambda play: _sum(column, play, hands, reached))


def _sum(column: Column, play: Play, hands: Ints, chances: Floats) -> float:
    return float((column.values[play][hands] * chances[hands]).sum())


def _cell(column: Column, hands: Ints, fallback: Play, others: Sequence[Play]) -> ChartCell:
    """The plays that beat the fallback on these first hands, then the fallback."""
    worth = {play: _sum(column, play, hands, column.dealt) for play in (fallback, *others)}
    better = [play for play in others if worth[play] > worth[fallback]]
    plays = (*sorted(better, key=worth.__getitem__, reverse=True), fallback)
    # Printed charts follow a split with hit or stand only.
    shown = (*plays[: plays.index("split") + 1], fallback) if "split" in plays else plays
    return ChartCell("".join(_LETTERS[play] for play in shown).capitalize(), plays)


@kernel
def _reach(hands: Hands, shoe: Ints, dealt: Floats, hits: Flags) -> Floats:
    """The chance of holding each hand at some point in a round."""
    chance = dealt.copy()
    size = shoe.sum()
    for hand in range(len(chance)):
        if chance[hand] > 0 and hits[hand]:
            for card in range(10):
                if hands.plus[hand, card] != BUST:
                    share = (shoe[card] - hands.counts[hand, card]) / (size - hands.size[hand])
                    chance[hands.plus[hand, card]] += chance[hand] * share
    return chance
